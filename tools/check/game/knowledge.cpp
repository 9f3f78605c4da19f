#include "tools/check/game/knowledge.hpp"

#include <map>
#include <set>
#include <utility>

#include "tools/check/base/errors.hpp"
#include "tools/check/game/balance.hpp"

namespace assay::check {
namespace {

Knowledge without_cleared_classes(Position position, const std::vector<CoinSet>& members) {
  Knowledge knowledge;
  const std::vector<bool> holds = position.holds_a_fake();
  std::vector<std::uint16_t> renumbered(members.size());
  for (std::size_t cls = 0; cls < members.size(); ++cls) {
    if (!holds[cls] && (position.tags.empty() || members[cls].empty())) continue;
    if (!position.tags.empty()) knowledge.position.tags.push_back(position.tags[cls]);
    renumbered[cls] = static_cast<std::uint16_t>(knowledge.members.size());
    knowledge.members.push_back(members[cls]);
    knowledge.position.sizes.push_back(position.sizes[cls]);
  }
  for (Pattern& pattern : position.patterns) {
    for (Term& term : pattern.terms) term.cls = renumbered[term.cls];
  }
  knowledge.position.patterns = std::move(position.patterns);
  return knowledge;
}

// Extends each pattern in every way by the fakes of one more class. The groups after it hold
// `later` fakes.
void add_group(const Puzzle& puzzle, const Group& group, Range later, Position& position) {
  const std::vector<Pattern> earlier = std::exchange(position.patterns, {});
  const bool heavy_allowed = group.way != Way::light && puzzle.kind != Kind::light;
  const bool light_allowed = group.way != Way::heavy && puzzle.kind != Kind::heavy;
  for (const Pattern& pattern : earlier) {
    const Coins so_far = pattern.heavy() + pattern.light();
    const Coins least = std::max(group.fakes.low, puzzle.fakes.low - so_far - later.high);
    const Coins most =
        std::min({group.size, group.fakes.high, puzzle.fakes.high - so_far - later.low});
    for (Coins fakes = least; fakes <= most; ++fakes) {
      require<Refused>(so_far + fakes <= kMaxFakes, "the puzzle is past the limit of {} fakes",
                       kMaxFakes);
      for (Coins heavy = light_allowed ? 0 : fakes; heavy <= (heavy_allowed ? fakes : 0); ++heavy) {
        Pattern next = pattern;
        if (fakes > 0) next.terms.push_back(make_term(position.sizes.size(), heavy, fakes - heavy));
        if (puzzle.kind == Kind::unknown && next.heavy() > 0 && next.light() > 0) continue;
        if (puzzle.kind == Kind::opposed && std::abs(next.heavy() - next.light()) > later.high) {
          continue;
        }
        position.add(next.terms, next.lies);
      }
    }
  }
  position.sizes.push_back(group.size);
}

// Cuts the classes where the tags differ, and adds those of the references.
void add_tags(const Puzzle& puzzle, Position& position, std::vector<CoinSet>& members) {
  if (puzzle.reference > 0) members.push_back({{puzzle.coins + 1, puzzle.all_coins()}});
  std::map<std::pair<Coins, Coins>, CoinSet> by_weight;
  for (const WeightRun& run : puzzle.weights_differ
                                  ? puzzle.weights
                                  : std::vector<WeightRun>{{"", 0, 1, {1, puzzle.all_coins()}}})
    by_weight[{run.metal, run.weight}] =
        disjoint_union(by_weight[{run.metal, run.weight}], {run.coins});
  const auto [heavy, light] = puzzle.truth.value_or(Case{});
  Division division;
  Position tagged;
  for (const auto groups = std::exchange(members, {}); const CoinSet& group : groups) {
    division.parts.emplace_back();
    for (const auto& [weight, coins] : by_weight) {
      const CoinSet own = common(group, coins);
      const std::array states{common(own, light), without(without(own, light), heavy),
                              common(own, heavy)};
      for (int state = 0; state < 3; ++state) {
        if (states[state].empty()) continue;
        division.parts.back().push_back(members.size());
        members.push_back(states[state]);
        tagged.tags.push_back({weight.first, weight.second, kNoUseLimit, state - 1});
      }
    }
  }
  require<Refused>(members.size() <= kMaxClasses, "the puzzle is past the limit of {} classes",
                   kMaxClasses);
  tagged.sizes = division.sizes = sizes_of(members);
  for (const Pattern& pattern : position.patterns)
    division.spread(pattern.terms, [&](const Terms& terms) { tagged.add(terms, pattern.lies); });
  position = std::move(tagged);
}

// Outcomes and answers depend only on the signs of sums and differences of the amounts. Amounts up
// to 4 have every pattern of such signs that three fakes can have; this keeps the first for each.
std::vector<std::vector<int>> choices_of_amounts(int fakes) {
  std::map<std::vector<int>, std::vector<int>> by_signs;
  for (int code = 0; code < 1 << 2 * fakes; ++code) {
    std::vector<int> amounts;
    std::vector<int> sums{0};
    for (int fake = 0; fake < fakes; ++fake) {
      amounts.push_back(1 + (code >> 2 * fake & 3));
      for (const int sum : std::vector(sums))
        sums.insert(sums.end(), {sum + amounts.back(), sum - amounts.back()});
    }
    std::ranges::transform(sums, sums.begin(), outcome_of);
    by_signs.emplace(sums, amounts);
  }
  std::vector<std::vector<int>> choices;
  choices.reserve(by_signs.size());
  for (const auto& [signs, amounts] : by_signs) choices.push_back(amounts);
  return choices;
}

void add_amounts(Position& position) {
  require<Refused>(position.most_fakes() <= kMaxUnequalFakes,
                   "the puzzle is past the limit of {} fakes of unknown sizes", kMaxUnequalFakes);
  const std::array choices{choices_of_amounts(0), choices_of_amounts(1), choices_of_amounts(2),
                           choices_of_amounts(3)};
  for (const auto equal = std::exchange(position.patterns, {}); const Pattern& pattern : equal) {
    Terms fakes;
    for (const Term& term : pattern.terms) {
      fakes.insert(fakes.end(), term.heavy, make_term(term.cls, 1, 0));
      fakes.insert(fakes.end(), term.light, make_term(term.cls, 0, 1));
    }
    std::set<Terms> different;
    for (const std::vector<int>& amounts : choices.at(fakes.size())) {
      for (std::size_t at = 0; at < fakes.size(); ++at)
        fakes[at].amount = static_cast<std::uint16_t>(amounts[at]);
      different.insert(merged(fakes));
    }
    for (const Terms& terms : different) position.add(terms, pattern.lies);
  }
}

}  // namespace

Knowledge starting_knowledge(const Puzzle& puzzle) {
  std::vector<Group> groups = puzzle.groups;
  if (groups.empty()) groups.push_back({puzzle.coins, {0, puzzle.coins}, Way::either});
  Range later;
  for (const Group& group : groups) {
    later.low += group.fakes.low;
    later.high += std::min(group.size, group.fakes.high);
  }

  Position position;
  position.add({}, puzzle.lies);
  std::vector<CoinSet> members;
  for (const Group& group : groups) {
    later.low -= group.fakes.low;
    later.high -= std::min(group.size, group.fakes.high);
    members.push_back({{position.suspects() + 1, position.suspects() + group.size}});
    add_group(puzzle, group, later, position);
  }

  if (puzzle.tagged()) add_tags(puzzle, position, members);
  if (puzzle.unknown_sizes) add_amounts(position);
  Knowledge knowledge = without_cleared_classes(std::move(position), members);
  for (const Record& record : puzzle.after) {
    knowledge = weigh(puzzle, knowledge, record.weighing)[record.outcome];
  }
  require(!knowledge.position.patterns.empty(), "the rules of the puzzle leave no case");
  require(!puzzle.truth || has_the_truth(knowledge.position),
          "the truth is not a case of the puzzle");
  for (Tag& tag : knowledge.position.tags) tag.uses = puzzle.uses;  // records do not count
  return knowledge;
}

std::vector<CoinSet> parts_of(const Knowledge& knowledge, const Weighing& weighing) {
  std::vector<CoinSet> parts;
  for (const CoinSet& members : knowledge.members) {
    parts.push_back(common(members, weighing.left));
    parts.push_back(common(members, weighing.right));
    parts.push_back(without(without(members, weighing.left), weighing.right));
  }
  return parts;
}

std::vector<Coins> sizes_of(const std::vector<CoinSet>& sets) {
  std::vector<Coins> sizes(sets.size());
  std::ranges::transform(sets, sizes.begin(), size_of);
  return sizes;
}

std::array<Knowledge, 3> weigh(const Puzzle& puzzle, const Knowledge& knowledge,
                               const Weighing& weighing) {
  const std::vector<CoinSet> parts = parts_of(knowledge, weighing);
  Balance balance(puzzle, knowledge.position);
  balance.weigh(sizes_of(parts));
  const std::vector<Tag>& tags = balance.branches()[0].tags;
  for (std::size_t part = 0; part < tags.size(); ++part) {
    if (tags[part].uses < 0 && !parts[part].empty())
      throw Invalid(fmt::format("coin {} is weighed once too often", parts[part][0].low));
  }
  std::array<Knowledge, 3> known;
  for (int outcome = 0; outcome < 3; ++outcome) {
    known[outcome] = without_cleared_classes(std::move(balance.branches()[outcome]), parts);
  }
  return known;
}

void follow_plan(const Puzzle& puzzle, const Knowledge& knowledge,
                 const std::vector<Weighing>& plan, const Answered& answered,
                 const std::string& outcomes) {
  // Each weighing of a plan is made, whatever is known by then.
  if (outcomes.empty() && puzzle.uses != kNoUseLimit) {
    Knowledge coins = knowledge;
    coins.position.patterns.clear();
    for (const Weighing& weighing : plan) coins = weigh(puzzle, coins, weighing)[0];
  }
  if (knowledge.position.patterns.empty() || answered(knowledge, outcomes)) return;
  require(outcomes.size() < plan.size(), "the plan has no answer for the outcomes \"{}\"",
          outcomes);
  const std::array<Knowledge, 3> known = weigh(puzzle, knowledge, plan[outcomes.size()]);
  for (int outcome = 0; outcome < 3; ++outcome) {
    follow_plan(puzzle, known[outcome], plan, answered, outcomes + kOutcomeSymbols[outcome][0]);
  }
}

}  // namespace assay::check
