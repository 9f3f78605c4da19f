#pragma once

#include <atomic>
#include <optional>

#include "tools/assay/batch/store.hpp"
#include "tools/assay/options/command.hpp"
#include "tools/assay/process/resources.hpp"

namespace assay::cli {

// --store, --certificates and --shard.
OptionGroup batch_options();

// Decides the cells of a table or a capacity: from the store if there is one, else by a search with
// its own time limit. Any number of threads may call it.
class Decider {
 public:
  Decider(const Arguments& arguments, Resources& resources);

  // When it throws anything but NoCases, the searches of other calls end too.
  Solution operator()(const Rules& rules, Budget budget);

  // Reports what was left undone, if anything was, and gives the exit status.
  ExitStatus conclude();

 private:
  Solution recall_or_search(const Rules& rules, Budget budget);
  Solution search(const Rules& rules, Budget budget, const Stop& stop);
  void keep_certificate(const Rules& rules, const Solution& solution, const Stop& stop);
  void note(StopCause cause);

  Resources& resources_;
  std::optional<Store> store_;
  bool keep_certificates_;
  std::atomic<bool> abandoned_{false};
  std::atomic<unsigned> stop_causes_{0};  // a bit for each
};

}  // namespace assay::cli
