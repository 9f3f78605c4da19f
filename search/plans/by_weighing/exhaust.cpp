#include "search/plans/by_weighing/exhaust.hpp"

#include <algorithm>

#include "assay/errors.hpp"
#include "search/driver/attempts.hpp"
#include "search/plans/by_weighing/next_weighing.hpp"

namespace assay::plans {
namespace {

constexpr std::size_t kMostLotsOnPath = 10'000;  // each takes a stack frame

Coins coins_weighed(const Placement& placement) {
  const Cut pans = total(placement);
  return pans.left + pans.right;
}

}  // namespace

// The first weighings of a plan, and the prefix before and after each.
//
// The order of a plan's weighings does not matter. So let each step make, of all the weighings that
// are left and their mirror images, the greatest on the lots of its prefix: by the coins weighed,
// then cut by cut. Every plan has such an order, and only plans in that order are searched.
class Path {
 public:
  Path(const Position& start, Budget budget, const std::vector<Placement>& beginning,
       const Settings& settings, StepMeter& meter)
      : budget_(budget),
        meter_(meter),
        ordered_(settings.uses(Idea::plan_order, start)),
        reductions_{start.form() == AnswerForm::genuine_coins
                        ? settings.uses(Idea::box_filter, start)
                        : one_answer_a_case(start.goal) && settings.uses(Idea::counting, start),
                    settings.uses(Idea::swapped_pans, start)} {
    prefixes_.push_back(Prefix::empty(start));
    for (const Placement& placement : beginning) push(placement);
  }

  // In place of the empty prefix, before any weighing. The order then binds only those that follow.
  void go_on_from(Prefix prefix) { prefixes_.front() = std::move(prefix); }

  const std::vector<Placement>& placements() const { return placements_; }

  bool any_next(const std::function<bool(const Placement&)>& take) {
    std::size_t lots = 0;
    for (const Prefix& prefix : prefixes_) lots += prefix.sizes.size();
    if (lots > kMostLotsOnPath) throw PositionTooLarge("a plan has too many different words");
    const Budget left = budget_ - static_cast<Budget>(placements_.size());
    const Coins most =
        placements_.empty() || !ordered_ ? kMaxCoins : coins_weighed(placements_.back());
    return left > 0 && any_next_weighing(prefixes_.back(), left, most, reductions_, meter_,
                                         [&](const Placement& next) {
                                           return (!ordered_ || in_order(next)) && take(next);
                                         });
  }

  // Extends the path to a whole plan, or leaves it as it is.
  bool complete() {
    return prefixes_.back().settled() || any_next([&](const Placement& next) {
             push(next);
             if (complete()) return true;
             placements_.pop_back();
             prefixes_.pop_back();
             return false;
           });
  }

 private:
  void push(const Placement& placement) {
    prefixes_.push_back(advance(prefixes_.back(), placement, meter_));
    placements_.push_back(placement);
  }

  // Seen on the lots of an earlier prefix, `next` lacks the coins that have become ballast since.
  // That only makes it smaller than it was there.
  bool in_order(Placement next) const {
    const Coins weighed = coins_weighed(next);
    for (std::size_t done = placements_.size(); done > 0; --done) {
      const Placement& earlier = placements_[done - 1];
      if (weighed < coins_weighed(earlier)) break;
      Placement coarse(earlier.size());
      for (std::size_t lot = 0; lot < next.size(); ++lot) {
        Cut& cut = coarse[class_of_part(prefixes_[done].origin[lot])];
        cut = {cut.left + next[lot].left, cut.right + next[lot].right};
      }
      next = coarse;
      for (Cut& cut : coarse) std::swap(cut.left, cut.right);
      if (next > earlier || coarse > earlier) return false;
    }
    return true;
  }

  Budget budget_;
  StepMeter& meter_;
  bool ordered_;
  PlanReductions reductions_;
  std::deque<Prefix> prefixes_;  // a deque, as the enumerations under way refer to them
  std::vector<Placement> placements_;
};

Exhaustion::Exhaustion(const Knowledge& start, Budget budget)
    : start_(start), budget_(budget), open_(1) {}

// Replaces beginnings by those one weighing longer, until there are enough to share out.
void Exhaustion::subdivide(std::uint64_t steps, const Context& context) {
  StepMeter meter(steps);
  try {
    while (!open_.empty() && open_.size() < tuning::kBeginningsAtOnce &&
           std::ssize(open_.front()) + 1 < budget_) {
      Path path(start_.position(), budget_, open_.front(), context.settings(), meter);
      std::vector<Beginning> children;
      const bool too_many = path.any_next([&](const Placement& next) {
        children.push_back(path.placements());
        children.back().push_back(next);
        return children.size() > tuning::kMostChildren;
      });
      // One that is a plan already has no children either, so the search has to judge it.
      if (too_many || (children.empty() && path.complete())) return;
      open_.pop_front();
      open_.insert(open_.end(), children.begin(), children.end());
    }
  } catch (const CutShort&) {
    return;  // the beginning stays whole
  } catch (const PositionTooLarge&) {
    return;  // the search of this beginning meets the same limit, and records it
  }
}

// A path that runs out of steps throws, so one that returns has tried every way to go on.
Result Exhaustion::search(Path& path, const Knowledge& start, const Plan& made) {
  if (path.complete()) return Win(plan_of(start, path.placements(), made));
  return Finished(Ground::every_plan).if_all_lost({});
}

Result Exhaustion::resume(std::uint64_t steps, const Context& context) {
  for (std::uint64_t spent = 0; spent < steps && !open_.empty();) {
    subdivide(steps / tuning::kBeginningsAtOnce, context);
    std::vector<Attempt> attempts(std::min(tuning::kBeginningsAtOnce, open_.size()));
    for (std::size_t at = 0; at < attempts.size(); ++at) {
      attempts[at] = {steps / attempts.size(), [&, at](StepMeter& meter, const Context&) {
                        Path path(start_.position(), budget_, open_[at], context.settings(), meter);
                        return search(path, start_, {});
                      }};
    }
    std::vector<Attempted> batch = run_side_by_side(attempts, context, &Result::won);
    if (!batch.empty() && batch.back().result.won()) return std::move(batch.back().result);
    for (const auto& [result, too_large, own] : batch) {
      if (too_large) closed_.push_back(result);
      if (!too_large && !result.lost()) open_.push_back(std::move(open_.front()));
      open_.pop_front();
      spent += own;
    }
    spent += tuning::kBeginningsAtOnce;
  }
  return open_.empty() ? Finished(Ground::every_plan).if_all_lost(closed_) : Result();
}

Result Exhaustion::complete(const Knowledge& start, const Plan& made, Budget more,
                            const Settings& settings) {
  StepMeter meter;
  Path path(start.position(), more, {}, settings, meter);
  path.go_on_from(prefix_of(start, made));
  return search(path, start, made);
}

}  // namespace assay::plans
