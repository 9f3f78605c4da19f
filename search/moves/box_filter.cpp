#include "search/moves/box_filter.hpp"

#include <algorithm>
#include <utility>
#include "engine/model/split.hpp"

namespace assay {

BoxFilter::BoxFilter(const Position& position, Budget budget)
    : position_(position),
      budget_(budget),
      outcome_room_(outcome_room(position, budget)),
      counter_(position, outcome_room_ ? outcome_room_->weight : std::span<const Count>{}),
      test_(test_for_position()) {}

BoxFilter::Test BoxFilter::test_for_position() const {
  if (outcome_room_ && !position_.instrument.uses) return &BoxFilter::too_many_cases;
  if (position_.form() == AnswerForm::genuine_coins && budget_ == 1 &&
      keeps(position_, needs::kTiltsByCount))
    return &BoxFilter::too_few_cleared;
  if (position_.goal == Goal::any)
    return budget_ == 1 && !position_.instrument.tagged() ? &BoxFilter::a_branch_exceeds_its_bound
                                                          : nullptr;
  // Coins that are not placed count as cleared, which is all that small equal piles ask.
  if (is_classic(position_) || (position_.goal == Goal::equal &&
                                4 * position_.wanted <= position_.suspects() + position_.cleared))
    return nullptr;
  const bool may_exceed = exceeds_bound(position_, budget_ - 1) ||
                          (position_.instrument.uses && supports(Idea::counting, position_));
  return may_exceed ? &BoxFilter::a_branch_exceeds_its_bound : nullptr;
}

bool BoxFilter::rules_out(const Box& box) {
  if (!test_) return false;
  if (test_ == &BoxFilter::a_branch_exceeds_its_bound) return a_branch_exceeds_its_bound(box);
  for (std::size_t cls = 0; cls < position_.sizes.size(); ++cls)
    counter_.place(cls, certain_coins(box, cls));
  return (this->*test_)(box);
}

// The slow test that serves every rule: it lists the patterns among the certain coins. Ballast has
// no bearing on them, so a box that differs only there has passed already.
//
// Under Goal::any the other coins must not count as cleared. But those of a part are alike, so once
// each part that can have coins has some, an outcome tells of no coin unless it tells of one of
// them.
bool BoxFilter::a_branch_exceeds_its_bound(const Box& box) {
  const bool by_samples = position_.goal == Goal::any;
  if (by_samples &&
      std::ranges::any_of(box, [](Range part) { return part.low == 0 && part.high > 0; }))
    return false;
  bool as_before = !parts_.empty();
  parts_.resize(box.size());
  Coins unplaced = position_.suspects();
  for (std::size_t at = 0; at < box.size() && !position_.is_ballast(class_of_part(at)); ++at) {
    as_before &= std::exchange(parts_[at], box[at].low) == box[at].low;
    unplaced -= box[at].low;
  }
  if (as_before) return exceeded_;
  const Instrument& instrument = position_.instrument;
  const auto truth = instrument.truth ? true_tilt(position_, parts_) : std::nullopt;
  if (instrument.truth && !truth) return exceeded_ = false;
  Range wanted = kAnyTilt;
  for (const Outcome outcome : instrument.outcomes())
    if (truth && instrument.tilts_of(outcome).contains(*truth))
      wanted = instrument.tilts_of(outcome);

  const Game game = position_.after_clearing(by_samples ? 0 : unplaced);
  branches_.resize(instrument.outcomes().size());
  for (Position& branch : branches_) {
    if (branch.sizes.empty()) branch.tags = tags_of_parts(position_.tags, parts_.size());
    static_cast<Game&>(branch) = game;
    branch.sizes = parts_;
    branch.patterns.clear();
  }
  const auto keep = [&](Outcome outcome, const Pattern& pattern) {
    branches_[index(outcome)].patterns.add(pattern);
    return true;
  };
  Spreader spread(parts_, Reporter{instrument, keep});
  for (const Pattern pattern : position_.patterns) spread(pattern, wanted);
  return exceeded_ = std::ranges::any_of(branches_, [&](Position& branch) {
           if (branch.patterns.empty()) return false;
           clear_classes_without_fakes(branch);
           return exceeds_bound(branch, budget_ - 1);
         });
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
