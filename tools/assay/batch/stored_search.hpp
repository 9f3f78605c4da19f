// solve --store and --shard.
#pragma once

#include "tools/assay/batch/part_files.hpp"
#include "tools/assay/batch/shard.hpp"
#include "tools/assay/batch/store.hpp"
#include "tools/assay/process/resources.hpp"

namespace assay::cli {

OptionGroup stored_search_options();

// What a shard says that has nothing to do.
inline constexpr const char* kHasNoParts =
    "this search is not cut into parts, so the run without --shard does all of it";

// While it lives, the solver keeps its finished parts in the store, and reuses those that are
// there.
class StoredSearch {
 public:
  // Throws as a Store does.
  StoredSearch(const std::filesystem::path& folder, const Rules& rules, Resources& resources);
  StoredSearch(const StoredSearch&) = delete;
  StoredSearch& operator=(const StoredSearch&) = delete;
  ~StoredSearch();

  // As solve(). The verdict is kept as a cell.
  Solution solve(Budget budget);

  // Without a budget, it goes up from the counting bound. Throws Stopped.
  void do_share(const Shard& shard, std::optional<Budget> budget);

 private:
  const Rules& rules_;
  Resources& resources_;
  Store cells_;
  PartFiles parts_;
};

}  // namespace assay::cli
