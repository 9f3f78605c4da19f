#include "tools/check/rules/exhaustion.hpp"

#include <fmt/format.h>

#include <functional>
#include <numeric>
#include <span>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/joined.hpp"
#include "tools/check/game/settled.hpp"
#include "tools/check/rules/blame.hpp"
#include "tools/check/rules/boxes.hpp"
#include "tools/check/rules/counting.hpp"
#include "tools/check/rules/labels.hpp"
#include "tools/check/rules/leaves.hpp"
#include "tools/check/rules/reach.hpp"
#include "tools/check/rules/three_sets.hpp"

namespace assay::check {
namespace {

using Partials = std::vector<std::span<const Coins>>;

// Whether the certain coins hold one of the partial weighings. Drops those that no weighing does.
bool any_fits(Partials& partials, const Box& box) {
  const auto fits = [&](Coins Range::*end) {
    return [&box, end](std::span<const Coins> placed) {
      return std::ranges::equal(placed, box, std::less_equal{}, {}, end);
    };
  };
  std::erase_if(partials, std::not_fn(fits(&Range::high)));
  return std::ranges::any_of(partials, fits(&Range::low));
}

bool blames(const Puzzle& puzzle, const Position& position) {
  return puzzle.goal == Goal::genuine && TiltTable::suits(puzzle, position);
}

// Empty pans leave the position as it is. Going through its weighings decides it too, so this may
// give up.
bool lacks_three_sets(const Puzzle& puzzle, const Position& position) {
  constexpr Count kMostSteps = 50'000;
  const Placement empty(2 * position.sizes.size());
  return blames(puzzle, position) &&
         ThreeSets(puzzle, position).refutes(part_sizes(position, empty), kMostSteps);
}

class Exhaustion {
 public:
  Exhaustion(const Puzzle& puzzle, const Position& position, std::optional<int> budget)
      : puzzle_(puzzle), position_(position), budget_(budget), balance_(puzzle, position) {
    if (!budget) return;
    // Coins that are not certain count as cleared, which is all that `any` and small equal piles
    // ask.
    counts_early_ = puzzle.goal != Goal::any &&
                    (puzzle.goal != Goal::equal || 4 * puzzle.k > puzzle.coins) &&
                    (puzzle.uses != kNoUseLimit || lost_by_counting(puzzle, position, *budget - 1));
    if (*budget == 1 && puzzle.goal == Goal::any && !puzzle.tagged()) sampled_ = puzzle;
    if (*budget == 1 && blames(puzzle, position)) blame_.emplace(puzzle, position);
    if (*budget == 2 && blames(puzzle, position)) three_sets_.emplace(puzzle, position);
    if (row_of(puzzle.goal).label != nullptr && TiltTable::suits(puzzle, position)) {
      const Count room = power(puzzle.ties ? 2 : 3, *budget - 1);
      if (sequences_of_all_answers(puzzle, position, 0) > room)
        labels_.emplace(puzzle, position, room);
    }
  }

  void run(const Refuted& refuted) {
    const Boxes boxes(puzzle_, position_, order(), refuted.whole);
    // Each box comes with the partial weighings that may still fit within it.
    std::vector<std::pair<Box, Partials>> pending{
        {boxes.whole(), {refuted.partial.begin(), refuted.partial.end()}}};
    while (!pending.empty()) {
      auto& [box, partials] = pending.back();
      if (!boxes.narrow(box) || (labels_ && labels_->refutes(box)) ||
          (blame_ && blame_->refutes(box)) || any_fits(partials, box) || boxes.needs_no_rule(box) ||
          falls(boxes, box)) {
        pending.pop_back();
      } else {
        pending.emplace_back(boxes.divide(box), Partials(partials));
      }
    }
  }

 private:
  Boxes::Order order() const {
    if (labels_) return Boxes::Order::class_by_class;
    const bool names_all = puzzle_.goal == Goal::full || puzzle_.goal == Goal::identify;
    return names_all && budget_ && !puzzle_.truth ? Boxes::Order::by_halves
                                                  : Boxes::Order::small_parts_first;
  }

  // Whether a rule refutes each weighing of the box. Throws if it has only one, and not.
  bool falls(const Boxes& boxes, const Box& box) {
    const bool single = Boxes::is_single(box);
    certain_.resize(box.size());
    std::ranges::transform(box, certain_.begin(), &Range::low);
    if (leaves_each_coin_open(box)) return true;
    if (single && three_sets_ && three_sets_->refutes(certain_)) return true;
    // Listing the branches is slow, and is left out where it seldom tells more.
    const bool shaped = boxes.fixes_patterns(box);
    const bool lists = labels_ || !budget_ ? shaped : counts_early_ && !blame_;
    if ((lists || boxes.fixes_suspects(box)) && branches_refute(shaped)) return true;
    if (single)
      throw Invalid(
          fmt::format("nothing refutes the weighing [{}]", joined(lowest_placement(box), ",")));
    return false;
  }

  // Under `any`, in the last weighing. The coins of a part are alike, so once each part that can
  // have coins has some, an outcome tells of no coin unless it tells of one of those.
  bool leaves_each_coin_open(const Box& box) {
    const auto has_a_sample = [](const Range& part) { return part.low > 0 || part.high == 0; };
    if (!sampled_ || !std::ranges::all_of(box, has_a_sample)) return false;
    sampled_->coins = std::reduce(certain_.begin(), certain_.end());
    balance_.weigh(certain_);
    return std::ranges::any_of(balance_.branches(),
                               [&](const Position& branch) { return !settled(*sampled_, branch); });
  }

  // The cases that lie wholly among the certain coins give the same outcome all over the box. If
  // they alone are lost, so is that branch of every weighing in it. And a shortest strategy never
  // opens with a weighing that may tell nothing.
  bool branches_refute(bool have_all_patterns) {
    balance_.weigh(certain_);
    return (have_all_patterns && balance_.idle()) ||
           (budget_ && std::ranges::any_of(balance_.branches(), [&](const Position& branch) {
              return lost_by_counting(puzzle_, branch, *budget_ - 1);
            }));
  }

  const Puzzle& puzzle_;
  const Position& position_;
  std::optional<int> budget_;
  Balance balance_;
  bool counts_early_ = false;      // whether counting may refute some of the cases alone
  std::optional<Puzzle> sampled_;  // with only the certain coins as suspects
  std::optional<LabelCount> labels_;
  std::optional<Blame> blame_;
  std::optional<ThreeSets> three_sets_;
  std::vector<Coins> certain_;
};

}  // namespace

void require_lost(const Puzzle& puzzle, const Position& position, std::optional<int> budget,
                  const Refuted& refuted) {
  require(!settled(puzzle, position), "a position that is said to be lost is settled");
  if (budget &&
      (lost_by_counting(puzzle, position, *budget) || out_of_reach(puzzle, position, *budget) ||
       needs_more_leaves(puzzle, position, *budget)))
    return;
  if (position.cases() == 1 && (!puzzle.truth || has_the_truth(position)))
    return;  // nothing is left to learn
  require<Refused>(position.sizes.size() <= kMaxEnumeratedClasses,
                   "a lost position is past the limit of {} classes", kMaxEnumeratedClasses);
  if (budget == 1 && lacks_three_sets(puzzle, position)) return;
  Exhaustion(puzzle, position, budget).run(refuted);
}

}  // namespace assay::check
