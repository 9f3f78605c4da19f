// The one parallel loop. Its results are those of the plain loop, on any number of threads.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

#include "search/runtime/settings.hpp"
#include "search/runtime/stop.hpp"

namespace assay {

// One piece of a search: its settings, what may end it, and how much of the whole it stands for.
class Context {
 public:
  // The whole search, which reports its progress in `share_done`.
  explicit Context(const Stop& stop, const Settings& settings = kDefaultSettings,
                   std::atomic<double>* share_done = nullptr);

  const Settings& settings() const { return settings_; }
  const Stop& stop() const { return stop_; }

  // Throws when the search is stopped, or the result of this piece is no longer wanted.
  void check() const;
  Poll poll() const {
    return [this] { check(); };
  }

  using Test = std::function<bool(std::size_t, const Context&)>;

  // The least index below `count` that passes `test`, or `count` once all have run and failed it.
  // With `parallel`, later indices are started early, and abandoned if an earlier one passes.
  std::size_t find_first(std::size_t count, bool parallel, const Test& test) const;

  // Runs `work` for each index, in parallel. This is groundwork, and does not count as progress.
  void for_each(std::size_t count,
                const std::function<void(std::size_t, const Context&)>& work) const;

 private:
  struct Abandoned {};

  Context(const Context& parent, double share, std::size_t index,
          const std::atomic<std::size_t>& wanted);
  std::size_t find_first_in_parallel(std::size_t count, const Test& test) const;
  void finish() const;

  const Stop& stop_;
  const Settings& settings_;
  bool threaded_;
  const Context* parent_ = nullptr;
  std::size_t index_ = 0;
  const std::atomic<std::size_t>* wanted_ = nullptr;  // the indices below it still matter
  double share_ = 1;
  mutable std::atomic<double> own_done_{0};
  std::atomic<double>& done_;
};

}  // namespace assay
