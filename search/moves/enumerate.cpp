#include "search/moves/enumerate.hpp"

#include <algorithm>

#include "search/moves/box_filter.hpp"
#include "search/moves/label_walk.hpp"
#include "search/moves/plain_walk.hpp"
#include "search/moves/tagged_box.hpp"
#include "search/moves/witnesses.hpp"

namespace assay {

class Enumeration {
 public:
  Enumeration(const Position& position, const PlacementVisitor& visit, std::uint64_t steps,
              const Settings& settings, const BoxTest& skip)
      : position_(position),
        skip_(skip),
        visit_(visit),
        steps_(steps),
        poll_every_(1 + 1024 / (1 + position.patterns.size())),
        divider_(position, settings),
        evens_once_(ballast_is_free(position) && settings.uses(Idea::thrifty_ballast, position)),
        placement_(position.sizes.size()) {}

  std::optional<Finished> run(const Box& box, Budget budget, const Settings& settings) {
    if (!walk_in_the_best_way(box, budget, settings)) return std::nullopt;
    return Finished(Ground::every_weighing);
  }

 private:
  // This and the other walks return false as soon as the steps run out, or the visitor says so.
  bool walk_in_the_best_way(const Box& box, Budget budget, const Settings& settings);

  bool spend(std::uint64_t steps) {
    if (steps > steps_) return false;
    steps_ -= steps;
    unpolled_ += steps;
    if (unpolled_ >= poll_every_) {
      unpolled_ = 0;
      Watch::poll();
    }
    return true;
  }

  // Divides `box` down to its placements, depth first.
  bool walk(const Box& box, BoxFilter* filter) {
    stack_.front() = box;
    for (std::size_t height = 1; height > 0;) {
      current_.swap(stack_[--height]);
      for (;;) {
        if (!spend(1)) return false;
        if (!divider_.tighten(current_) || evens_the_last_again() || rules_out(current_, filter))
          break;
        if (height == stack_.size()) stack_.emplace_back();
        if (divider_.divide(current_, stack_[height])) {
          ++height;
          continue;
        }
        if (divider_.tighten(current_) && !visit_the_one_left()) return false;
        break;
      }
    }
    return true;
  }

  bool walk_plainly(const Box& box, BoxFilter* filter, Witnesses* witnesses, bool skips_mirrors) {
    std::uint64_t refuted = 0;
    const auto consider = [&](const Placement& placement, std::size_t from) {
      if (witnesses && witnesses->refute(placement, from))
        return ++refuted % tuning::kPlainPlacementsPerBox != 0 || spend(1);
      if (!spend(1)) return false;
      current_.clear();
      for (std::size_t cls = 0; cls < placement.size(); ++cls) {
        const auto [left, right, off] = parts_of(placement[cls], position_.sizes[cls]);
        for (const Coins coins : {left, right, off}) {
          if (!box[current_.size()].contains(coins)) return true;
          current_.push_back({coins, coins});
        }
      }
      return rules_out(current_, filter) || visit_(placement);
    };
    return PlainWalk(position_, consider).run(skips_mirrors);
  }

  bool rules_out(const Box& box, BoxFilter* filter) const {
    return (filter && filter->rules_out(box)) || (skip_ && skip_(box));
  }

  bool visit_the_one_left() {
    for (std::size_t cls = 0; cls < placement_.size(); ++cls)
      placement_[cls] = {current_[part(cls, Side::left)].low, current_[part(cls, Side::right)].low};
    if (!legal(position_, placement_)) return true;
    if (evens_once_) last_ = placement_;
    return visit_(placement_);
  }

  // Whether the box cuts the suspects as the last placement did, and differs only in its ballast.
  bool evens_the_last_again() const {
    for (std::size_t cls = 0; cls < last_.size() && !position_.is_ballast(cls); ++cls) {
      const auto [left, right] = last_[cls];
      if (current_[part(cls, Side::left)] != Range{left, left} ||
          current_[part(cls, Side::right)] != Range{right, right})
        return false;
    }
    return !last_.empty();
  }

  const Position& position_;
  const BoxTest& skip_;
  const PlacementVisitor& visit_;
  std::uint64_t steps_;
  std::uint64_t poll_every_;
  std::uint64_t unpolled_ = 0;
  BoxDivider divider_;
  bool evens_once_;
  Placement placement_;
  Placement last_;             // that was visited, if `evens_once_`
  std::vector<Box> stack_{1};  // never shrinks, so that its boxes keep their memory
  Box current_;
};

namespace {

bool walks_labels(const Position& position, Budget budget, const Settings& settings) {
  return settings.uses(Idea::label_walk, position) &&
         count_answers(position) > power_of_three(budget - 1) &&
         position.most_fakes() <= kMostFakesOfAWalk;
}

// A few cases blame nearly every coin only when each has many fakes.
bool has_witnesses(const Position& position, Budget budget) {
  if (position.form() != AnswerForm::genuine_coins || budget != 1 ||
      !keeps(position, needs::kPlain) ||
      position.suspects() >
          std::min<Coins>(Witnesses::kMaxSuspects, Coins{3} * position.most_fakes()))
    return false;
  double placements = 1;
  for (const Coins size : position.sizes) placements *= static_cast<double>(binomial(size + 2, 2));
  return placements <= tuning::kMostPlainPlacements;
}

bool walks_plainly(const Position& position, Budget budget, const Settings& settings) {
  return settings.uses(Idea::plain_walk, position) &&
         (position.instrument.pan_limit <= tuning::kLargestSmallPan ||
          has_witnesses(position, budget));
}

}  // namespace

bool builds_class_by_class(const Position& position, Budget budget, const Settings& settings) {
  return walks_labels(position, budget, settings) || walks_plainly(position, budget, settings);
}

bool Enumeration::walk_in_the_best_way(const Box& box, Budget budget, const Settings& settings) {
  if (walks_labels(position_, budget, settings)) {
    const auto walk_the_common_part = [&](Box fitting) {
      for (std::size_t at = 0; at < box.size(); ++at)
        fitting[at] = {std::max(fitting[at].low, box[at].low),
                       std::min(fitting[at].high, box[at].high)};
      return walk(fitting, nullptr);
    };
    return walk_labels(
        position_, budget, [&](std::uint64_t work) { return spend(work); }, walk_the_common_part);
  }
  std::optional<BoxFilter> filter;
  if (settings.uses(Idea::box_filter, position_)) filter.emplace(position_, budget);
  if (!walks_plainly(position_, budget, settings)) return walk(box, filter ? &*filter : nullptr);
  std::optional<Witnesses> witnesses;
  if (has_witnesses(position_, budget)) witnesses.emplace(position_);
  return walk_plainly(box, filter ? &*filter : nullptr, witnesses ? &*witnesses : nullptr,
                      settings.uses(Idea::swapped_pans, position_));
}

std::optional<Finished> enumerate(const Position& position, Budget budget, const Box& box,
                                  const PlacementVisitor& visit, std::uint64_t steps,
                                  const Settings& settings, const BoxTest& skip) {
  return Enumeration(position, visit, steps, settings, skip).run(box, budget, settings);
}

}  // namespace assay
