#include "search/moves/box_filter.hpp"

#include <algorithm>

namespace assay {

BoxFilter::BoxFilter(const Position& position, Budget budget, const Poll& poll)
    : position_(position),
      budget_(budget),
      outcome_room_(outcome_room(position, budget)),
      counter_(position, poll, outcome_room_ ? outcome_room_->weight : std::span<const Count>{}),
      test_(test_for_position()) {}

BoxFilter::Test BoxFilter::test_for_position() const {
  if (outcome_room_) return &BoxFilter::too_many_cases;
  if (position_.form() == AnswerForm::genuine_coins && budget_ == 1)
    return &BoxFilter::too_few_cleared;
  return nullptr;
}

bool BoxFilter::rules_out(const Box& box) {
  if (!test_) return false;
  for (std::size_t cls = 0; cls < position_.sizes.size(); ++cls)
    counter_.place(cls, certain_coins(box, cls));
  return (this->*test_)(box);
}

bool BoxFilter::too_many_cases(const Box& /*box*/) {
  return !std::ranges::equal(counter_.loads(), outcome_room_->room, std::less_equal{});
}

// In the last weighing, each outcome that can occur must clear enough coins. If leaving the certain
// coins of a part out takes a case from an outcome, that case has a fake in the part. The coins of
// a part are interchangeable, so that outcome clears none of them, however many more join it. Of
// each class it thus clears at most the coins outside those parts: no more than the class has
// beside their certain coins, and no more than the other parts can hold.
bool BoxFilter::too_few_cleared(const Box& box) {
  const OutcomeCounts loads = counter_.loads();
  std::array<Coins, kOutcomes.size()> may_clear{};
  may_clear.fill(position_.suspects());
  for (std::size_t cls = 0; cls < position_.sizes.size(); ++cls) {
    const Parts parts = certain_coins(box, cls);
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
          suspect += box[part(cls, kSides[side])].low;
        } else {
          room_to_clear += box[part(cls, kSides[side])].high;
        }
      }
      may_clear[outcome] -= std::max(suspect, size - room_to_clear);
      if (loads[outcome] != 0 && may_clear[outcome] < position_.wanted) return true;
    }
  }
  return false;
}

}  // namespace assay
