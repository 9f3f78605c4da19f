#include "search/fixed/from_strategy.hpp"

#include <algorithm>

namespace assay::fixed {
namespace {

bool gather(const Node& node, Budget budget, StepMeter& meter, Plan& plan) {
  if (node.leaf()) return true;
  meter.spend(100 + node.knowledge().position().patterns.size());
  const Weighing& weighing = node.weighing();
  if (std::ranges::count(plan, weighing) +
          std::ranges::count(plan, Weighing{weighing.right, weighing.left}) ==
      0)
    plan.push_back(weighing);
  return std::ssize(plan) <= budget && std::ranges::all_of(kOutcomes, [&](Outcome outcome) {
           const std::optional<Node> child = node.child(outcome);
           return !child || gather(*child, budget, meter, plan);
         });
}

}  // namespace

std::optional<Plan> weighings_of(const Node& root, Budget budget, StepMeter& meter) {
  Plan plan;
  if (!gather(root, budget, meter, plan)) return std::nullopt;
  return plan;
}

}  // namespace assay::fixed
