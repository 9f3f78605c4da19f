#include "engine/rules/instrument.hpp"

#include <stdexcept>

#include "engine/rules/rule_rows.hpp"

namespace assay {

Coins tilt_of(const Case& one, const Weighing& weighing) {
  const auto excess = [&](const CoinSet& pan) {
    Coins sum = (one.heavy & pan).size() - (one.light & pan).size();
    for (const auto& [coin, amount] : one.amounts)
      if (pan.contains(coin)) sum += one.heavy.contains(coin) ? amount - 1 : 1 - amount;
    return sum;
  };
  return excess(weighing.left) - excess(weighing.right);
}

Instrument Instrument::of(const Rules& rules) {
  if (has_scale_rules(rules))
    throw BadInput("this needs one balance and single coins, with their fakes given by a range");
  const Instrument made{.pan_limit = rules.pan_limit.value_or(kNoPanLimit),
                        .weights = weights_differ(rules),
                        .uses = rules.uses.has_value(),
                        .ties = rules.ties == Ties::arbitrary,
                        .truth = rules.truth.has_value()};
  // The rules that are members; those that meets() sees in the patterns; and those that break no
  // premise.
  const auto other = rule_beyond(rules, {"pan_limit", "weights", "uses", "ties", "truth", "lies",
                                         "sizes", "fixed", "groups", "after"});
  if (other || !made.premises().has(needs::kModel))
    throw std::logic_error("a rule has not said that it keeps the premises of the model");
  return made;
}

OutcomeNames Instrument::names_of(Outcome outcome) const {
  constexpr std::array<std::string_view, 3> kWords{"left lighter", "balanced", "left heavier"};
  return {std::string_view("<=>").substr(index(outcome), 1), name(outcome),
          kWords.at(index(outcome))};
}

std::optional<Outcome> Instrument::outcome_with(std::string_view sign) const {
  for (const Outcome outcome : outcomes())
    if (names_of(outcome).sign == sign) return outcome;
  return std::nullopt;
}

std::vector<Coins> leads_by_metal(std::span<const Tag> tags, const Placement& placement) {
  std::vector<Coins> leads;
  for (std::size_t cls = 0; cls < tags.size(); ++cls) {
    const auto [metal, amount] = tags[cls].weight;
    leads.resize(std::max<std::size_t>(leads.size(), metal + 1));
    leads[metal] += amount * (placement[cls].left - placement[cls].right);
  }
  return leads;
}

bool Instrument::allows(const Placement& placement, Coins ballast,
                        std::span<const Tag> tags) const {
  if (!pans(ballast).allows(total(placement))) return false;
  for (std::size_t cls = 0; cls < tags.size(); ++cls)
    if (tags[cls].uses == 0 && placement[cls] != Cut{}) return false;
  const std::vector<Coins> leads = leads_by_metal(tags, placement);
  return std::ranges::count(leads, 0) == std::ssize(leads);
}

// The coins of each weight are a class, and the ballast is among them.
PanFaults pan_faults(const Weighing& weighing, const Rules& rules) {
  const auto& [left, right] = weighing;
  PanFaults faults{
      .unknown = (left | right) - CoinSet::run(1, rules.coins + rules.reference),
      .on_both = left & right,
      .unequal = left.size() != right.size(),
      .empty = left.empty() && right.empty(),
      .over_limit = std::max(left.size(), right.size()) > rules.pan_limit.value_or(kNoPanLimit)};
  if (!weights_differ(rules)) return faults;
  Placement placement;
  std::vector<Tag> tags;
  for (const auto& [weight, coins] : coins_by_weight(rules)) {
    placement.push_back({(coins & left).size(), (coins & right).size()});
    tags.push_back({.weight = weight});
  }
  faults.unequal = faults.unknown.empty() && !faults.empty &&
                   !Instrument{.weights = true}.allows(placement, 0, tags);
  return faults;
}

CoinSet overused(std::span<const Weighing> path, Coins uses) {
  if (std::ssize(path) <= uses) return {};
  std::vector<CoinSet> used(uses + 1);  // by n: the coins that were weighed n times before the last
  used[0] = path.back().left | path.back().right;
  for (const Weighing& earlier : path.first(path.size() - 1))
    for (Coins times = uses; times > 0; --times)
      used[times] |= used[times - 1] & (earlier.left | earlier.right);
  return used[uses];
}

}  // namespace assay
