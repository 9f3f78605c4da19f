// Decisions that outlive their process. As each is a function of its task and the seed, a search
// that finds some of them ready gives the same result as one that does not.
#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "search/runtime/ideas.hpp"
#include "search/runtime/position_table.hpp"
#include "search/runtime/result.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {

// For one seed, and any number of threads. It may forget, but must never confuse two keys.
class PartStore {
 public:
  using Clock = std::chrono::steady_clock;

  virtual ~PartStore() = default;

  virtual std::optional<Decision> find(const Key& key) const = 0;
  virtual void keep(const Key& key, const Decision& decision) = 0;

  // Call it between searches.
  void want_all_from(Budget budget) { all_from_ = std::min(all_from_, budget); }

  // Near the root it wants every decision, and further down those that took long.
  bool wants(Budget budget, Clock::time_point begun) const {
    const Clock::time_point now = Clock::now();
    const auto share = (now - opened_) / tuning::kPartsOfARun;
    return budget >= all_from_ ||
           now - begun >= std::max<Clock::duration>(tuning::kShortestPart, share);
  }

 protected:
  // For a part that was lost when it was kept.
  static Result stored_loss() { return Loss(Ground::stored); }

 private:
  Budget all_from_ = kMaxBudget + 1;
  Clock::time_point opened_ = Clock::now();
};

}  // namespace assay
