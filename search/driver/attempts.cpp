#include "search/driver/attempts.hpp"

#include <algorithm>

namespace assay {

std::vector<Attempted> run_side_by_side(std::span<const Attempt> attempts, const Context& context,
                                        const std::function<bool(const Result&)>& ends) {
  std::vector<Attempted> all(attempts.size());
  const auto is_the_last = [&](std::size_t i, const Context& piece) {
    StepMeter meter(attempts[i].steps);
    try {
      all[i].result = attempts[i].run(meter, piece);
    } catch (const CutShort&) {  // so it stays open
    } catch (const PositionTooLarge&) {
      all[i].too_large = true;
    }
    all[i].spent = std::min(meter.spent(), meter.limit());
    return ends(all[i].result);
  };
  all.resize(std::min(all.size(), context.find_first(all.size(), true, is_the_last) + 1));
  return all;
}

}  // namespace assay
