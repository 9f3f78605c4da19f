#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "assay/table.hpp"
#include "tools/assay/batch/store.hpp"
#include "tools/assay/options/command.hpp"
#include "tools/assay/process/resources.hpp"

namespace assay::cli {

// --store, --certificates, --shard and --total-time-limit.
OptionGroup batch_options();

// Decides the cells of a table or a capacity: from the store if there is one, else by a search with
// its own time limit. Any number of threads may call it.
class Decider {
 public:
  Decider(const Arguments& arguments, Resources& resources);

  // When one of these throws anything but NoCases, the searches of other calls end too.
  Solution operator()(const Rules& rules, Budget budget);
  LeastCell least(const Rules& rules);

  // Whether anything was left undone; and a way to say so of work between the cells.
  bool cut_short() const { return stop_causes_ != 0 || past_the_budget_limit_; }
  void note(StopCause cause);

  // Reports what was left undone, if anything was, and gives the exit status.
  ExitStatus conclude();

 private:
  Stop stop_of_a_cell() const;
  std::optional<StopCause> guarded(const std::function<void()>& work);
  Solution recall_or_search(const Rules& rules, Budget budget, const Stop& stop,
                            const std::function<Solution()>& search);
  void narrow_by_the_store(const Rules& rules, LeastCell& cell) const;
  void keep_certificate(const Rules& rules, const Solution& solution, const Stop& stop);

  Resources& resources_;
  std::optional<Store> store_;
  bool keep_certificates_;
  std::atomic<bool> abandoned_{false};
  std::atomic<bool> past_the_budget_limit_{false};
  std::atomic<bool> refused_a_certificate_{false};
  std::atomic<unsigned> stop_causes_{0};  // a bit for each
};

}  // namespace assay::cli
