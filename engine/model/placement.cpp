#include "engine/model/placement.hpp"

#include "engine/model/pan_rule.hpp"

namespace assay {

Cut total(const Placement& placement) {
  Cut pans;
  for (const Cut& cut : placement) pans = {pans.left + cut.left, pans.right + cut.right};
  return pans;
}

bool legal(const Position& position, const Placement& placement) {
  if (placement.size() != position.sizes.size()) return false;
  for (std::size_t cls = 0; cls < placement.size(); ++cls) {
    const auto [left, right] = placement[cls];
    if (left < 0 || right < 0 || left + right > position.sizes[cls]) return false;
  }
  return pan_rule_of(position).allows(total(placement));
}

}  // namespace assay
