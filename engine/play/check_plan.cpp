#include "engine/play/check_plan.hpp"

#include <algorithm>

#include "engine/game/pan_faults.hpp"
#include "engine/play/walk_plan.hpp"

namespace assay {

std::optional<std::size_t> weighings_needed(const Knowledge& start, const Plan& plan,
                                            const Poll& poll) {
  const Coins all_coins = start.ballast().size() + start.position().suspects();
  for (const Weighing& weighing : plan) {
    if (!pan_faults(weighing, all_coins, start.position().pan_limit).legal()) return std::nullopt;
  }
  std::size_t needed = 0;
  const auto visit = [&](std::span<const Outcome> outcomes, const Knowledge& known) {
    needed = std::max(needed, outcomes.size());
    if (known.settled()) return Onward::not_deeper;
    return outcomes.size() < plan.size() ? Onward::deeper : Onward::quit;
  };
  return walk_plan(plan, start, poll, visit) ? std::optional(needed) : std::nullopt;
}

}  // namespace assay
