#include "engine/play/check_plan.hpp"

#include <algorithm>

namespace assay {
namespace {

// More than the size of the plan when it leaves some outcomes unsettled.
std::size_t deepest_leaf(const Knowledge& knowledge, const Plan& plan, std::size_t done,
                         const Poll& poll) {
  if (knowledge.settled()) return done;
  if (done == plan.size()) return done + 1;
  if (poll) poll();
  std::size_t deepest = 0;
  for (const Outcome outcome : kOutcomes) {
    if (const auto next = knowledge.after(plan[done], outcome, poll)) {
      deepest = std::max(deepest, deepest_leaf(*next, plan, done + 1, poll));
    }
  }
  return deepest;
}

}  // namespace

std::optional<std::size_t> weighings_needed(const Knowledge& start, const Plan& plan,
                                            const Poll& poll) {
  CoinSet coins = start.ballast();
  for (std::size_t cls = 0; cls < start.position().sizes.size(); ++cls) coins |= start.members(cls);
  for (const auto& [left, right] : plan) {
    if (left.empty() || left.size() != right.size() || left.size() > start.position().pan_limit ||
        !(left & right).empty() || !((left | right) - coins).empty()) {
      return std::nullopt;
    }
  }
  const std::size_t needed = deepest_leaf(start, plan, 0, poll);
  return needed <= plan.size() ? std::optional(needed) : std::nullopt;
}

}  // namespace assay
