#include "tools/check/scales/lemmas.hpp"

#include <cstdlib>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/joined.hpp"
#include "tools/check/read/fields.hpp"
#include "tools/check/scales/bounds.hpp"
#include "tools/check/scales/exhaustion.hpp"
#include "tools/check/scales/goals.hpp"
#include "tools/check/scales/rounds.hpp"
#include "tools/check/scales/words.hpp"

namespace assay::check::scales {
namespace {

Class class_in(const Json& item, const Rules& rules) {
  if (!item.is_array()) return {number_in(item, "classes", 1, rules.all_coins())};
  require(item.size() == 5, "a class needs one number, or five");
  const Coins coin = number_in(item[2], "classes", 0,
                               rules.has_ballast() || rules.shuffled ? 0 : rules.all_coins());
  const WeightRun like = coin == 0 ? WeightRun{} : rules.weight_of(coin);
  return {number_in(item[0], "classes", 1, rules.all_coins()),
          {number_in(item[1], "classes", 0, rules.uses * rules.bags), like.metal, like.weight,
           number_in(item[3], "classes", -rules.most_tilt, rules.most_tilt),
           number_in(item[4], "classes", 0, 1) == 1}};
}

// No scale can tip further than in some case of the rules.
void require_a_real_load(const Rules& rules, Count load) {
  require(times(load, rules.bags) <= static_cast<Count>(rules.most_tilt),
          "a case has more fakes or weight than the rules allow");
}

Row row_in(const Json& list, const Rules& rules, const Classes& classes) {
  require(list.is_array() && list.size() % 3 == 2,
          "a row needs a label, its lies, and three numbers for each term");
  Row row{{},
          static_cast<int>(number_in(list[0], "blocks", 0, std::ssize(rules.labels))),
          static_cast<int>(number_in(list[1], "blocks", 0, rules.lies))};
  Count load = 0;
  Coins coins = 0;
  for (std::size_t at = 2; at < list.size(); at += 3) {
    const Term& term = row.terms.emplace_back(
        Term{static_cast<std::uint32_t>(number_in(list[at], "blocks", 0, std::ssize(classes) - 1)),
             static_cast<std::int32_t>(number_in(list[at + 2], "blocks", 1, kMaxFakes)),
             number_in(list[at + 1], "blocks", -rules.most_tilt, rules.most_tilt)});
    require(rules.shuffled
                ? term.offset > 0
                : term.offset != 0 && (rules.unknown_sizes || std::abs(term.offset) == 1),
            "no coin has the offset {}", term.offset);
    load = plus(load, times(term.count, std::abs(term.offset)));
    coins += term.count;
  }
  require_a_real_load(rules, load);
  require(coins <= kMaxFakes, "a row has too many fakes");
  merge(row.terms);
  require(cases_of(classes, row.terms) > 0, "a row has more coins than its classes");
  return row;
}

// Whatever wins after a round that leaves every case wins without it.
bool is_idle(const Rules& rules, const Classes& classes, const Block& block, const Round& round) {
  Spread spread(rules);
  spread.set(round, classes.size());
  Digits shown;
  if (rules.has_truth()) shown = rules.digits_of(true_outcome(rules, classes, round));
  return std::ranges::all_of(block, [&](const Row& row) {
    return spread.all(row.terms, [&](Code tilts, Count) {
      const Digits own = rules.digits_of(rules.outcome(tilts));
      if (shown.empty()) shown = own;
      for (std::size_t scale = 0; scale < own.size(); ++scale) {
        if (rules.ties && shown[scale] == 0) shown[scale] = own[scale];
        if (own[scale] != shown[scale] && (!rules.ties || own[scale] != 0)) return false;
      }
      return true;
    });
  });
}

Budget one_less(Budget budget) { return budget ? Budget(*budget - 1) : budget; }

}  // namespace

const Lemma& Lemmas::numbered(const Json& number) const {
  return all_[number_in(number, "lemma", 0, std::ssize(all_) - 1)];
}

Position Lemmas::position_in(const Json& object) const {
  allow_keys(object, {"classes", "blocks"});
  Classes classes;
  Count suspects = 0;
  Count coins = 0;
  Count weight = 0;
  Count truth = 0;
  for (const Json& item : list_at(object, "classes")) {
    const auto& [size, tag] = classes.emplace_back(class_in(item, rules_));
    coins = plus(coins, size), suspects = plus(suspects, tag.reference ? 0 : size);
    weight = plus(weight, times(size, tag.weight)),
    truth = plus(truth, times(size, std::abs(tag.truth)));
  }
  require(suspects <= static_cast<Count>(rules_.coins) &&
              coins <= static_cast<Count>(rules_.all_coins()) &&
              times(weight, rules_.bags) <= kMaxLoad,
          "the classes have more coins than the puzzle");
  require_a_real_load(rules_, truth);
  std::vector<Block> blocks;
  for (const Json& rows : list_at(object, "blocks")) {
    require(rows.is_array() && !rows.empty(), "a block needs a list of rows");
    for (Block& block = blocks.emplace_back(); const Json& row : rows)
      block.push_back(row_in(row, rules_, classes));
  }
  require(!blocks.empty(), "a position needs a block");
  return {std::move(classes), std::move(blocks)};
}

// Its class, its size, and what each scale takes from a bag.
Part Lemmas::part_in(const Json& list, std::size_t at, const Classes& classes) const {
  require(list.is_array() && list.size() >= at + 2 + rules_.scales, "a part needs {} numbers",
          2 + rules_.scales);
  const Coins cls = number_in(list[at], "class", 0, std::ssize(classes) - 1);
  Digits takes(rules_.scales);
  for (std::size_t place = at + 2; Coins & take : takes)
    take = number_in(list[place++], "takes", rules_.two_pans() ? -rules_.bags : 0, rules_.bags);
  const Part part =
      part_of(rules_, cls, number_in(list[at + 1], "size", 1, classes[cls].size), takes);
  require(part.taken <=
              (rules_.limits_uses() ? std::min(rules_.bags, classes[cls].tag.uses) : rules_.bags),
          "a round takes more from a bag than it can give");
  return part;
}

Lemmas::Fork Lemmas::fork_in(const Json& object, const Classes& classes) const {
  Fork fork;
  Classes rest = classes;
  Loads loads(rules_, classes);
  for (const Json& list : list_at(object, "round")) {
    const Part& part = fork.round.emplace_back(part_in(list, 0, classes));
    require((rest[part.cls].size -= part.size) >= 0, "a round has more coins than their class");
    loads.place(part.cls, rules_.digits_of(part.lever), part.size);
  }
  require(std::ranges::is_sorted(fork.round, {}, &Part::cls) &&
              std::ranges::count(rest, 0, &Class::size) == std::ssize(rest),
          "a round must place all coins, class by class");
  require(loads.may_be_legal(), "the round is not legal");
  for (const Json& link : list_at(object, "next")) {
    allow_keys(link, {"shows", "lemma", "classes"});
    const Digits shows = numbers_at(link, "shows", -rules_.most_tilt, rules_.most_tilt);
    require(std::ssize(shows) == rules_.scales, "\"shows\" needs a number for each scale");
    fork.next.insert(
        {rules_.code_of(shows),
         {&numbered(member(link, "lemma")), numbers_at(link, "classes", -1, kMaxClasses)}});
  }
  return fork;
}

Round Lemmas::refuted_by(const Json& citation, const Lemma& lemma, Budget left) const {
  require(citation.is_array() && !citation.empty(), "a citation needs a lemma");
  const Lemma& cited = numbered(citation[0]);
  require(!cited.total && serves(cited.rounds, left) && (lemma.plan || !cited.plan),
          "a cited lemma is too weak");
  Round round;
  Targets targets;
  for (std::size_t at = 1; at < citation.size(); at += 3 + rules_.scales) {
    targets.push_back(number_in(citation[at], "class", -1, kMaxClasses));
    round.push_back(part_in(citation, at + 1, lemma.classes));
  }
  require(leaves_all_of(rules_, lemma, round, targets, cited),
          "no outcome leaves all that a cited lemma has");
  return round;
}

void Lemmas::check_won(const Json& line, Lemma& lemma) const {
  allow_keys(line, {"won", "round", "next"});
  const Fork fork = fork_in(line, lemma.classes);
  const Classes parts = classes_after(rules_, lemma.classes, fork.round);
  lemma.rounds = 1;
  lemma.total = cases_of(lemma.classes, lemma.blocks[0]);
  for (const auto& [outcome, left] : branches(rules_, lemma.classes, lemma.blocks[0], fork.round)) {
    const auto link = fork.next.find(outcome);
    if (link == fork.next.end()) {
      require(settled(rules_, parts, left), "the outcome \"{}\" is not settled",
              rules_.name_of(outcome, rules_.scales));
      continue;
    }
    const auto& [next, targets] = link->second;
    require(next->won && lies_within(rules_, parts, left, targets, *next),
            "the outcome \"{}\" leaves more than its lemma wins",
            rules_.name_of(outcome, rules_.scales));
    lemma.rounds = std::max(*lemma.rounds, *next->rounds + 1);
    lemma.total = plus(*lemma.total, *next->total);
  }
}

bool Lemmas::refutes_itself(const Lemma& lemma, const Round& round,
                            const std::map<Round, Fork>& forks) const {
  if (std::ranges::all_of(lemma.blocks, [&](const Block& block) {
        return is_idle(rules_, lemma.classes, block, round);
      }))
    return true;
  Round key = round;
  std::ranges::sort(key);
  const auto listed = forks.find(key);
  const Fork fork = listed == forks.end() ? Fork{round} : listed->second;
  const Classes parts = classes_after(rules_, lemma.classes, fork.round);
  Round unmoved;
  for (const Class& part : parts)
    unmoved.push_back({static_cast<std::uint32_t>(unmoved.size()), part.size});
  Count total = cases_of(lemma.classes, lemma.blocks[0]);
  for (const Block& block : lemma.blocks) {
    for (const auto& [outcome, left] : branches(rules_, lemma.classes, block, fork.round)) {
      if (settled(rules_, parts, left)) continue;
      if (lemma.rounds == 1) return true;
      const Position branch(parts, {left});
      Count least = Bounds(rules_, parts, branch.blocks).least_total();
      if (const auto link = fork.next.find(outcome); link != fork.next.end()) {
        const auto& [next, targets] = link->second;
        require(!next->won && !next->plan && next->total &&
                    serves(next->rounds, one_less(lemma.rounds)) &&
                    leaves_all_of(rules_, branch, unmoved, targets, *next),
                "a lemma does not bound the total of its outcome");
        least = std::max(least, *next->total);
      }
      total = plus(total, least);
    }
  }
  return lemma.total && total >= lemma.total;
}

void Lemmas::check_lost(const Json& line, const Lemma& lemma) const {
  allow_keys(line, {"lost", "within", "total", "plan", "words", "inside", "by", "rounds"});
  require(
      !std::ranges::all_of(
          lemma.blocks, [&](const Block& block) { return settled(rules_, lemma.classes, block); }),
      "a position that is said to be lost is settled");
  if (line.contains("inside")) {
    const Round round = refuted_by(line["inside"], lemma, lemma.rounds);
    return require(std::ranges::count(round, 0, &Part::taken) == std::ssize(round),
                   "\"inside\" weighs nothing");
  }
  if (flag_at(line, "words")) {
    require(lemma.plan && lemma.rounds && lemma.blocks.size() == 1,
            "words are for the start of a plan");
    return require_no_words(rules_, lemma.classes, lemma.blocks[0], *lemma.rounds);
  }
  const Bounds bounds(rules_, lemma.classes, lemma.blocks);
  if (lemma.rounds == 0 || (lemma.rounds && bounds.refute(*lemma.rounds)) ||
      (lemma.total && bounds.least_total() >= lemma.total))
    return;

  std::vector<Round> refuted;
  if (line.contains("by"))
    for (const Json& citation : list_at(line, "by"))
      refuted.push_back(refuted_by(citation, lemma, one_less(lemma.rounds)));
  std::map<Round, Fork> forks;
  if (line.contains("rounds")) {
    for (const Json& object : list_at(line, "rounds")) {
      allow_keys(object, {"round", "next"});
      const Fork fork = fork_in(object, lemma.classes);
      Round key = fork.round;
      std::ranges::sort(key);
      forks[key] = fork;
    }
  }
  for_each_round_left(
      rules_, lemma.classes, lemma.blocks, bounds, one_less(lemma.rounds), refuted,
      [&](const Round& round) {
        if (refutes_itself(lemma, round, forks)) return;
        std::vector<std::string> parts;
        parts.reserve(round.size());
        for (const Part& part : round)
          parts.push_back(fmt::format("[{},{},{}]", part.cls, part.size,
                                      joined(rules_.digits_of(part.lever), ",")));
        throw Invalid(fmt::format("nothing refutes the round [{}]", joined(parts, ",")));
      });
}

void Lemmas::add(const Json& line) {
  const bool won = line.contains("won");
  Lemma lemma{position_in(member(line, won ? "won" : "lost")), won, flag_at(line, "plan")};
  if (line.contains("within"))
    lemma.rounds = static_cast<int>(limited_at(line, "within", 0, kMaxBudget));
  if (line.contains("total")) lemma.total = limited_at(line, "total", 1, kMaxTotal + 1);
  require(lemma.plan ? !lemma.total : lemma.blocks.size() == 1,
          "only a plan has blocks, and it has no total");
  require(!lemma.total || rules_.has_an_average(), "these rules have no average");
  won ? check_won(line, lemma) : check_lost(line, lemma);
  all_.push_back(std::move(lemma));
}

}  // namespace assay::check::scales
