#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

#include "assay/solver.hpp"
#include "assay/stop.hpp"
#include "engine/base/watch.hpp"
#include "tools/assay/options/namespace.hpp"
#include "tools/formats/options/arguments.hpp"

namespace assay::cli {

// --threads, --time-limit, --memory-limit, --seed and --stats.
OptionGroup resource_options();

// --total-time-limit, for the commands that have cells.
Option total_time_option();

// A solver within the limits that those options set. While it lives, SIGINT and SIGTERM end
// searches and not the process. At its end it prints the statistics, if --stats asks for them.
class Resources {
 public:
  explicit Resources(const Arguments& arguments);
  ~Resources();

  Solver& solver() { return solver_; }

  // For a further job on the same solver: the limits begin anew.
  void restart();

  // Its time limit runs from the start of the command.
  const Stop& stop() const { return stop_; }
  Watch watch() const { return Watch(stop_.poll()); }

  // Its time limit runs from now: for one cell of a table, or one move of a game. The total limit
  // holds too.
  Stop fresh_stop() const;

  bool out_of_time() const { return end_ && std::chrono::steady_clock::now() >= *end_; }

 private:
  Resources(const Arguments& arguments, std::size_t memory_bytes);

  std::chrono::steady_clock::time_point start_;
  std::optional<std::chrono::steady_clock::duration> time_limit_;
  std::optional<std::chrono::steady_clock::time_point> end_;  // by the total limit
  std::size_t memory_bytes_;
  bool show_statistics_;
  Stop stop_;
  Solver solver_;
};

}  // namespace assay::cli
