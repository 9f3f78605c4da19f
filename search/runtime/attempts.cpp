#include "search/runtime/attempts.hpp"

#include <algorithm>
#include <atomic>

#include "engine/base/errors.hpp"

namespace assay {

Attempted first_plan(const std::vector<Attempt>& attempts, const Context& context) {
  std::vector<std::optional<Plan>> plans(attempts.size());
  std::vector endings(attempts.size(), Ending::cut_short);
  std::atomic<std::uint64_t> spent = 0;
  const auto finds_one = [&](std::size_t i, const Context& piece) {
    StepMeter meter(attempts[i].steps, piece.poll());
    try {
      plans[i] = attempts[i].run(meter);
      endings[i] = Ending::exhausted;
    } catch (const CutShort&) {
      endings[i] = Ending::cut_short;
    } catch (const PositionTooLarge&) {
      endings[i] = Ending::too_large;
    }
    spent += std::min(meter.spent(), meter.limit());
    return plans[i].has_value();
  };
  const std::size_t first = context.find_first(attempts.size(), true, finds_one);
  return {first < plans.size() ? std::move(plans[first]) : std::nullopt, std::move(endings), spent};
}

}  // namespace assay
