#include "search/explain/openings.hpp"

#include <algorithm>

#include "engine/model/position.hpp"
#include "search/moves/branches.hpp"

namespace assay {
namespace {

constexpr Coins kMostCoinsOneByOne = 40'000;

// A feasible puzzle can have very many openings that pass the count, each as costly as the puzzle
// itself. So the search on them is rationed, by the cases that it would have to tell apart.
constexpr Count kCasesToSearch = 20'000'000;
constexpr Count kCasesToSearchWithSlack = 400'000'000;  // with a tenth of the outcomes to spare
constexpr Count kSearchesOnClasses = 200;

bool has_lone_fake(const Position& position) {
  for (const Pattern pattern : position.patterns) {
    if (pattern.fakes() > 1) return false;
  }
  return true;
}

class OpeningFolder {
 public:
  OpeningFolder(Solver& solver, const Position& position, Budget budget, Coins ballast, bool lost)
      : solver_(solver), position_(position), budget_(budget), ballast_(ballast), lost_(lost) {}

  // With one fake, a larger opening only adds cases to the tilts and takes cases from the balance.
  // So what holds at both ends of a range holds within it.
  std::vector<OpeningRange> by_halving(Range all) {
    const Judgement first = judge(all.low);
    append({all.low, all.low}, first);
    if (all.size() > 1) halve(all, first, judge(all.high));
    return std::move(ranges_);
  }

  // The ration goes to the most even openings, which are the likeliest to work.
  std::vector<OpeningRange> one_by_one(Range all) {
    std::vector<Judgement> judgements(all.size());
    std::vector<std::pair<Count, Coins>> passing;  // the largest branch, and k
    for (Coins k = all.low; k <= all.high; ++k) {
      Watch::poll();
      const Branches branches(position_, opening(k), budget_);
      if (const auto outcome = branches.too_large()) {
        judgements[k - all.low] = {WeighingVerdict::too_large, *outcome};
      } else {
        passing.emplace_back(std::ranges::max(branches.cases()), k);
      }
    }
    std::ranges::sort(passing);
    if (!lost_) passing.resize(std::min<Count>(passing.size(), ration()));
    for (const auto& [largest, k] : passing) judgements[k - all.low] = judge(k);
    for (Coins k = all.low; k <= all.high; ++k) append({k, k}, judgements[k - all.low]);
    return std::move(ranges_);
  }

 private:
  Count ration() const {
    if (!names_fakes(position_.goal)) return kSearchesOnClasses;
    const Count cases = position_.cases();
    const bool slack = cases <= power_of_three(budget_) / 10 * 9 && position_.most_lies() == 0;
    return 1 + (slack ? kCasesToSearchWithSlack : kCasesToSearch) / cases;
  }

  Placement opening(Coins k) const { return {{k + ballast_, k}}; }

  Judgement judge(Coins k) const {
    Watch::poll();
    return judge_weighing(solver_, position_, opening(k), budget_, lost_);
  }

  // Appends all of `range` but its lowest opening.
  void halve(Range range, Judgement low, Judgement high) {
    if (low == high || range.size() == 2) return append({range.low + 1, range.high}, high);
    const Coins middle = range.low + range.size() / 2;
    const Judgement between = judge(middle);
    halve({range.low, middle}, low, between);
    halve({middle, range.high}, between, high);
  }

  void append(Range right, Judgement judgement) {
    if (!ranges_.empty() && ranges_.back().judgement == judgement) {
      ranges_.back().right.high = right.high;
    } else {
      ranges_.push_back({right, ballast_, judgement});
    }
  }

  Solver& solver_;
  const Position& position_;
  Budget budget_;
  Coins ballast_;
  bool lost_;
  std::vector<OpeningRange> ranges_;
};

}  // namespace

bool can_fold_openings(const Position& position) {
  return position.sizes.size() == 1 && !position.instrument.weights && !position.instrument.truth &&
         ((has_lone_fake(position) && is_classic(position)) ||
          position.sizes[0] <= kMostCoinsOneByOne);
}

std::vector<OpeningRange> fold_openings(Solver& solver, const Position& position, Budget budget,
                                        Coins ballast, bool lost) {
  const Range all{ballast == 0 ? 1 : 0, std::min((position.sizes[0] - ballast) / 2,
                                                 position.instrument.pan_limit - ballast)};
  if (all.size() <= 0) return {};
  OpeningFolder folder(solver, position, budget, ballast, lost);
  return has_lone_fake(position) && is_classic(position) ? folder.by_halving(all)
                                                         : folder.one_by_one(all);
}

}  // namespace assay
