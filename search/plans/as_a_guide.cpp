#include "search/plans/as_a_guide.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>

namespace assay::plans {
namespace {

// Returns the most weighings that the position then takes.
Budget advise(const Knowledge& known, std::span<const Weighing> rest, Guide& guide) {
  if (known.settled()) return 0;
  if (rest.empty()) throw std::logic_error("a plan that is said to settle a puzzle does not");
  const Position& position = known.position();
  if (const Advice* advice = guide.find(position); advice && advice->budget <= std::ssize(rest))
    return advice->budget;
  const Weighing& weighing = rest.front();
  if (((weighing.left | weighing.right) - known.ballast()).empty())
    return advise(known, rest.subspan(1), guide);
  Budget most = 0;
  for (const Outcome outcome : known.outcomes())
    if (const std::optional<Knowledge> next = known.after(weighing, outcome))
      most = std::max(most, advise(*next, rest.subspan(1), guide));
  // The weighing may have told nothing, and then the position has its advice by now.
  if (const Advice* advice = guide.find(position); advice && advice->budget <= most)
    return advice->budget;
  guide.record(position, {most + 1, placement_of(known, weighing)});
  return most + 1;
}

}  // namespace

std::shared_ptr<const Guide> as_a_guide(const Knowledge& start, const Plan& plan) {
  const auto guide = std::make_shared<Guide>();
  guide->weighings = advise(start, plan, *guide);
  return guide;
}

}  // namespace assay::plans
