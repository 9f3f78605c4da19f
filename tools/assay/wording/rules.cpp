// The rules, said back in sentences.
#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "engine/base/joined.hpp"
#include "tools/assay/wording/goal_words.hpp"
#include "tools/assay/wording/wording.hpp"

namespace assay::cli {
namespace {

std::string how_many(Range fakes) {
  const std::string_view verb = fakes.high == 1 ? "is" : "are";
  if (fakes.low >= fakes.high) return fmt::format("exactly {} {}", fakes.low, verb);
  if (fakes.low == 0) return fmt::format("at most {} {}", fakes.high, verb);
  return fmt::format("{} to {} are", fakes.low, fakes.high);
}

std::string_view which_way(Kind kind, bool several) {
  switch (kind) {
    case Kind::light:
      return "lighter than a genuine coin";
    case Kind::heavy:
      return "heavier than a genuine coin";
    case Kind::opposed:
      return "as many heavy as light";
    case Kind::unknown:
      return several ? "all heavy or all light" : "either heavy or light";
    case Kind::mixed:
      break;
  }
  return several ? "each either heavy or light" : "either heavy or light";
}

std::string the_fakes(Range fakes, Kind kind) {
  if (fakes.high == 0) return "none is fake";
  return fmt::format("{} fake, {}", how_many(fakes), which_way(kind, fakes.high > 1));
}

std::string the_groups(const std::vector<Group>& groups) {
  std::vector<std::string> clauses;
  Coins first = 1;
  for (const Group& group : groups) {
    const Range fakes{group.fakes.low, std::min(group.fakes.high, group.size)};
    const Kind kind = group.way == Way::either  ? Kind::mixed
                      : group.way == Way::light ? Kind::light
                                                : Kind::heavy;
    const std::string coins = to_text(CoinSet::run(first, first + group.size - 1));
    clauses.push_back(group.size == 1 && fakes.high == 1
                          ? fmt::format("coin {} {} fake, {}", coins,
                                        fakes.low == 0 ? "may be" : "is", which_way(kind, false))
                          : fmt::format("among {} {}, {}", group.size == 1 ? "coin" : "coins",
                                        coins, the_fakes(fakes, kind)));
    first += group.size;
  }
  return joined(clauses, "; ");
}

// With groups, the total and the kind are told only where they add something.
std::string the_suspects(const Rules& rules, std::string_view coins, Range fakes) {
  if (rules.groups.empty())
    return fmt::format("Among {}, {}.", coins, the_fakes(fakes, rules.kind));
  std::string text = fmt::format("There are {} in groups: {}.", coins, the_groups(rules.groups));
  Range implied;
  for (const Group& group : rules.groups) {
    implied = {implied.low + group.fakes.low,
               implied.high + std::min(group.fakes.high, group.size)};
  }
  const Range total{std::max(fakes.low, implied.low), std::min(fakes.high, implied.high)};
  if (total == implied && rules.kind == Kind::mixed) return text;
  if (total.high > 0 && rules.kind == Kind::mixed)
    return text + fmt::format(" In all, {} fake.", how_many(total));
  return text + fmt::format(" In all, {}.", the_fakes(total, rules.kind));
}

std::string the_references(const Rules& rules) {
  const std::string coins = to_text(CoinSet::run(rules.coins + 1, rules.coins + rules.reference));
  return rules.reference == 1 ? fmt::format("Coin {} is an extra one, known to be genuine.", coins)
                              : fmt::format("Coins {} are extra ones, known to be genuine.", coins);
}

std::string rules_in_words(const Rules& rules, std::string_view coins, Range fakes,
                           bool with_references) {
  std::vector<std::string> sentences{the_suspects(rules, coins, fakes)};
  if (with_references && rules.reference > 0) sentences.push_back(the_references(rules));
  sentences.push_back(words_of(rules.goal).task(rules, fakes.high == 1 ? "the fake" : "each fake"));
  if (rules.fixed) sentences.emplace_back("All weighings are chosen in advance.");
  if (rules.lies > 0) {
    sentences.push_back(fmt::format("Up to {} may be false.", counted(rules.lies, "outcome")));
  }
  if (rules.pan_limit) {
    sentences.push_back(fmt::format("A pan holds at most {}.", counted(*rules.pan_limit, "coin")));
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
  return rules_in_words(rules, counted(rules.coins, "coin"), fakes, true);
}

std::string describe_family(const Rules& rules) {
  return rules_in_words(rules, "N coins", rules.fakes, false);
}

}  // namespace assay::cli
