// The one parallel loop. Its results are those of the plain loop, on any number of threads.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "assay/solver.hpp"
#include "search/runtime/part_store.hpp"
#include "search/runtime/settings.hpp"
#include "search/runtime/threads.hpp"

namespace assay {

struct Counters {
  std::atomic<std::uint64_t> positions{0};
  std::atomic<std::uint64_t> listed_positions{0};
  std::atomic<std::uint64_t> weighings{0};
  std::atomic<std::uint64_t> table_hits{0};
};

// What all the searches of one Solver share.
struct Search {
  explicit Search(SolverOptions given) : options(std::move(given)) {}

  SolverOptions options;
  const Settings& settings = options.settings ? *options.settings : kDefaultSettings;
  Threads threads{options.threads};
  PositionTable table{options.table_bytes};
  PartStore* parts = nullptr;  // if any. Change it between searches.
  Counters counters{};
  std::atomic<double> share_done{0};
};

// One piece of a search, and how much of the whole it stands for. While a piece runs, its Watch
// throws when the search is stopped, or when the result of the piece is no longer wanted.
class Context {
 public:
  // A whole search, under the Watch that is in force. `aside`, it keeps to this thread and reports
  // no progress. No tactic gets more than `most_steps`.
  explicit Context(Search& search, bool aside = false, std::uint64_t most_steps = kHuge);

  Search& search() const { return search_; }
  const Settings& settings() const { return search_.settings; }
  bool aside() const { return aside_; }
  std::uint64_t most_steps() const { return most_steps_; }
  void restart_progress() const { done_ = 0; }

  using Test = std::function<bool(std::size_t, const Context&)>;

  // The least index below `count` that passes `test`, or `count` once all have run and failed it.
  // With `parallel`, later indices are started early, and abandoned if an earlier one passes.
  std::size_t find_first(std::size_t count, bool parallel, const Test& test) const;

  // Runs `work` for each index, in parallel. This is groundwork, and does not count as progress.
  void for_each(std::size_t count,
                const std::function<void(std::size_t, const Context&)>& work) const;

  friend void in_parallel(const Solver& solver, std::size_t count,
                          const std::function<void(std::size_t)>& work);

 private:
  struct Abandoned {};

  Context(const Context& parent, double share, std::size_t index,
          const std::atomic<std::size_t>& wanted);

  void check() const;
  std::size_t find_first_in_parallel(std::size_t count, const Test& test) const;
  void finish() const;

  Search& search_;
  const Poll* stop_;
  bool aside_;
  std::uint64_t most_steps_;
  bool threaded_;
  bool among_threads_ = false;  // some loop above it runs on the solver's threads
  const Context* parent_ = nullptr;
  std::size_t index_ = 0;
  const std::atomic<std::size_t>* wanted_ = nullptr;  // the indices below it still matter
  double share_ = 1;
  mutable std::atomic<double> own_done_{0};
  std::atomic<double>& done_;
  Watch watch_{Poll{}};
};

// Calls `work` on 0 to `count` - 1, beginning in that order. Each call may be a search of its own.
// Once a call has thrown no other begins, and the exception is thrown on at the end.
void in_parallel(const Solver& solver, std::size_t count,
                 const std::function<void(std::size_t)>& work);

}  // namespace assay
