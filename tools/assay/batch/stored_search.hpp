// solve --store and --shard.
#pragma once

#include "tools/assay/batch/part_files.hpp"
#include "tools/assay/batch/shard.hpp"
#include "tools/assay/batch/store.hpp"
#include "tools/assay/process/resources.hpp"
#include "tools/formats/solve/find.hpp"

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
  StoredSearch(const std::filesystem::path& folder, const Subject& subject, Resources& resources);
  StoredSearch(const StoredSearch&) = delete;
  StoredSearch& operator=(const StoredSearch&) = delete;
  ~StoredSearch();

  // What `search` gives for the budget. The verdict is kept as a cell.
  Solution solve(Budget budget, const std::function<Solution()>& search);

  // Without a budget, it goes up from the counting bound. Throws Stopped.
  void do_share(const Shard& shard, std::optional<Budget> budget);

 private:
  using Share = std::function<ShareEnd(Budget, const std::function<bool()>& decided_elsewhere)>;
  void share_from(Budget least, std::optional<Budget> budget, const Share& share);

  const Subject& subject_;
  Shelf shelf_;
  Resources& resources_;
  Store cells_;
  PartFiles parts_;
};

}  // namespace assay::cli
