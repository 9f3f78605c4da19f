// The rules, said back in sentences.
#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "engine/base/joined.hpp"
#include "tools/formats/wording/goal_words.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

bool several(AmountRange fakes) { return fakes.high.grows() || fakes.high.offset > 1; }

std::string how_many(AmountRange fakes) {
  const std::string low = assay::to_text(fakes.low);
  const std::string high = assay::to_text(fakes.high);
  const std::string_view verb = fakes.high == Amount{1} ? "is" : "are";
  if (low == high || (!fakes.grows() && fakes.low.offset > fakes.high.offset))
    return fmt::format("exactly {} {}", low, verb);
  if (fakes.low == Amount{0}) return fmt::format("at most {} {}", high, verb);
  return fmt::format("{} to {} are", low, high);
}

std::string_view which_way(Kind kind, bool many) {
  switch (kind) {
    case Kind::light:
      return "lighter than a genuine coin";
    case Kind::heavy:
      return "heavier than a genuine coin";
    case Kind::opposed:
      return "as many heavy as light";
    case Kind::unknown:
      return many ? "all heavy or all light" : "either heavy or light";
    case Kind::mixed:
      break;
  }
  return many ? "each either heavy or light" : "either heavy or light";
}

std::string the_fakes(AmountRange fakes, Kind kind) {
  if (fakes.high == Amount{0}) return "none is fake";
  return fmt::format("{} fake, {}", how_many(fakes), which_way(kind, several(fakes)));
}

// What follows "coin 3".
std::string one_coin(Range fakes, Kind kind) {
  if (fakes.high == 0 || kind == Kind::opposed) return "is not fake";
  return fmt::format("{} fake, {}", fakes.low == 0 ? "may be" : "is", which_way(kind, false));
}

Kind kind_in(const Group& group, Kind of_all) {
  if (group.way != Way::either) return group.way == Way::light ? Kind::light : Kind::heavy;
  return of_all == Kind::light || of_all == Kind::heavy ? of_all : Kind::mixed;
}

std::string the_groups(const Rules& rules) {
  std::vector<std::string> clauses;
  Coins first = 1;
  for (const Group& group : rules.groups) {
    const Range fakes{group.fakes.low, std::min(group.fakes.high, group.size)};
    const Kind kind = kind_in(group, rules.kind);
    const std::string coins = to_text(CoinSet::run(first, first + group.size - 1));
    clauses.push_back(group.size == 1 ? fmt::format("coin {} {}", coins, one_coin(fakes, kind))
                                      : fmt::format("among coins {}, {}", coins,
                                                    the_fakes(AmountRange::of(fakes), kind)));
    first += group.size;
  }
  return joined(clauses, "; ");
}

// With groups, the total and the kind are told only where they add something.
std::string the_suspects(const Rules& rules, Amount coins, AmountRange fakes) {
  if (coins == Amount{1}) {
    const Group only = rules.groups.empty() ? Group{1, fakes.at(1)} : rules.groups[0];
    const Range both{std::max(only.fakes.low, fakes.at(1).low),
                     std::min(only.fakes.high, fakes.at(1).high)};
    return fmt::format("The only suspect {}.", one_coin(both, kind_in(only, rules.kind)));
  }
  const std::string suspects = counted(coins, "coin");
  if (rules.groups.empty())
    return fmt::format("Among {}, {}.", suspects, the_fakes(fakes, rules.kind));
  std::string text = fmt::format("There are {} in groups: {}.", suspects, the_groups(rules));
  if (!fakes.grows()) {
    Range implied;
    for (const Group& group : rules.groups) {
      implied = {implied.low + group.fakes.low,
                 implied.high + std::min(group.fakes.high, group.size)};
    }
    const Range total{std::max(fakes.low.offset, implied.low),
                      std::min(fakes.high.offset, implied.high)};
    if (total == implied && rules.kind == Kind::mixed) return text;
    fakes = AmountRange::of(total);
  }
  if (fakes.high != Amount{0} && rules.kind == Kind::mixed)
    return text + fmt::format(" In all, {} fake.", how_many(fakes));
  return text + fmt::format(" In all, {}.", the_fakes(fakes, rules.kind));
}

std::string the_references(const Rules& rules) {
  const std::string coins = to_text(CoinSet::run(rules.coins + 1, rules.coins + rules.reference));
  return rules.reference == 1 ? fmt::format("Coin {} is an extra one, known to be genuine.", coins)
                              : fmt::format("Coins {} are extra ones, known to be genuine.", coins);
}

// "1 to 9", "gold", "silver (3 coins)".
std::string the_weights(const std::vector<WeightRun>& weights) {
  std::vector<std::string> items;
  for (auto run = weights.begin(); run != weights.end(); ++run) {
    const auto last =
        std::adjacent_find(run, weights.end(), [](const WeightRun& one, const WeightRun& next) {
          return one != WeightRun{one.weight} || next != WeightRun{one.weight + 1};
        });
    if (const auto end = last == weights.end() ? last - 1 : last; end - run > 3) {
      items.push_back(fmt::format("{} to {}", run->weight, end->weight));
      run = end;
    } else {
      items.push_back(run->metal.empty() ? std::to_string(run->weight) : run->metal);
      if (run->coins > 1) items.back() += fmt::format(" ({} coins)", run->coins);
    }
  }
  const bool metals = std::ranges::any_of(weights, [](auto& run) { return !run.metal.empty(); });
  return fmt::format("When genuine, the coins weigh, in order: {}.{}", joined(items, ", "),
                     metals ? " The weight of a metal is unrelated to any other." : "");
}

std::string rules_in_words(const Rules& rules, Amount coins, AmountRange fakes, Amount k) {
  std::vector<std::string> sentences{the_suspects(rules, coins, fakes)};
  if (!coins.grows() && rules.reference > 0) sentences.push_back(the_references(rules));
  if (!rules.weights.empty()) {
    sentences.push_back(the_weights(rules.weights));
    if (coins.grows()) sentences.emplace_back("Fewer suspects have the first of those weights.");
  }
  if (rules.sizes == Sizes::unknown)
    sentences.emplace_back("Each fake is off by its own, unknown amount.");
  sentences.push_back(
      words_of(rules.goal).task(rules, fakes.high == Amount{1} ? "the fake" : "each fake", k));
  if (rules.fixed) sentences.emplace_back("All weighings are chosen in advance.");
  if (rules.lies > 0) {
    sentences.push_back(fmt::format("Up to {} may be false.", counted(rules.lies, "outcome")));
  }
  if (rules.pan_limit) {
    sentences.push_back(fmt::format("A pan holds at most {}.", counted(*rules.pan_limit, "coin")));
  }
  if (rules.uses)
    sentences.push_back(
        fmt::format("No coin is in more than {}.", counted(*rules.uses, weighing_noun(rules))));
  if (rules.ties == Ties::arbitrary) sentences.emplace_back("Equal loads tip either way.");
  if (rules.truth) {
    sentences.push_back(fmt::format(
        "The weigher knows the case ({}), and must convince someone who knows only the rules.",
        to_text(*rules.truth)));
  }
  std::vector<std::string> records;
  records.reserve(rules.after.size());
  for (const Record& record : rules.after) records.push_back(to_text(record));
  if (!records.empty()) {
    sentences.push_back(fmt::format("Already weighed: {}.", joined(records, "; ")));
  }
  return joined(sentences, " ");
}

}  // namespace

std::string describe(const Rules& rules) {
  const Range fakes{rules.fakes.low, std::min(rules.fakes.high, rules.coins)};
  return rules_in_words(rules, {rules.coins}, AmountRange::of(fakes),
                        {row_of(rules.goal).k(rules)});
}

std::string describe_family(const Rules& rules, const Dependence& on_n) {
  return rules_in_words(rules, {.divisor = 1}, on_n.fakes_of(rules), on_n.k_of(rules));
}

}  // namespace assay::formats
