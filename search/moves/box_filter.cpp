#include "search/moves/box_filter.hpp"

#include <algorithm>
#include <bitset>

namespace assay {
namespace {

Parts core(const Box& box, std::size_t cls) {
  return {box[part(cls, Side::left)].low, box[part(cls, Side::right)].low,
          box[part(cls, Side::off)].low};
}

}  // namespace

BoxFilter::BoxFilter(const Position& position, Budget budget, const Poll& poll)
    : position_(position),
      budget_(budget),
      outcome_room_(outcome_room(position, budget)),
      counter_(position, poll, outcome_room_ ? outcome_room_->weight : std::span<const Count>{}) {}

bool BoxFilter::rules_out(const Box& box) {
  const Goal goal = position_.goal;
  const bool can_tell = outcome_room_ || (goal == Goal::genuine && budget_ == 1) ||
                        (labelled(goal) && power_of_three(budget_ - 1) < position_.patterns.size());
  if (!can_tell) return false;
  for (std::size_t cls = 0; cls < position_.sizes.size(); ++cls)
    counter_.place(cls, core(box, cls));
  return outcome_room_    ? too_many_cases()
         : labelled(goal) ? too_many_labels()
                          : too_few_cleared(box);
}

bool BoxFilter::too_many_cases() {
  return !std::ranges::equal(counter_.loads(), outcome_room_->room, std::less_equal{});
}

bool BoxFilter::too_many_labels() {
  std::array<std::bitset<kMaxFakes + 1>, 3> seen;
  OutcomeCounts labels{};
  const Count most = power_of_three(budget_ - 1);
  for (std::size_t row = 0; row < position_.patterns.size(); ++row) {
    const OutcomeCounts loads = counter_.loads(row);
    const int answer = label(position_.goal, position_.patterns[row]);
    for (std::size_t outcome = 0; outcome < loads.size(); ++outcome) {
      if (loads[outcome] == 0 || seen[outcome][answer]) continue;
      seen[outcome][answer] = true;
      if (++labels[outcome] > most) return true;
    }
  }
  return false;
}

// In the last weighing. A part stays suspect, however it grows, when taking it away would take a
// core case from the outcome. So does the whole class, when its other coins can only join such
// parts.
bool BoxFilter::too_few_cleared(const Box& box) {
  const OutcomeCounts loads = counter_.loads();
  std::array<Coins, 3> may_clear{};
  may_clear.fill(position_.suspects());
  for (std::size_t cls = 0; cls < position_.sizes.size(); ++cls) {
    const Parts parts = core(box, cls);
    if (parts == Parts{}) continue;
    const Coins size = position_.sizes[cls];
    counter_.focus(cls, loads);
    const std::array without{counter_.loads_if({0, parts.right, parts.off}),
                             counter_.loads_if({parts.left, 0, parts.off}),
                             counter_.loads_if({parts.left, parts.right, 0})};
    for (std::size_t outcome = 0; outcome < loads.size(); ++outcome) {
      Coins suspect = 0;
      Coins room_to_clear = 0;
      for (std::size_t side = 0; side < without.size(); ++side) {
        if (without[side][outcome] != loads[outcome]) {
          suspect += box[3 * cls + side].low;
        } else {
          room_to_clear += box[3 * cls + side].high;
        }
      }
      may_clear[outcome] -= std::max(suspect, size - room_to_clear);
      if (loads[outcome] != 0 && may_clear[outcome] < position_.wanted) return true;
    }
  }
  return false;
}

}  // namespace assay
