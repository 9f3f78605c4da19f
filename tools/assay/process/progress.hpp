#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <thread>

#include <chrono>
#include <cstdint>
#include "assay/solver.hpp"
#include "tools/assay/options/namespace.hpp"

namespace assay::cli {

// While it lives, and once a second has passed, keeps a line on standard error up to date with the
// share done, the rate and the memory. It does nothing unless that is a terminal. A Caller asks for
// the line instead.
class Progress {
 public:
  // `share_done`, from 0 to 1, is called from another thread. By default it is the solver's own.
  explicit Progress(const Solver& solver, std::function<double()> share_done = {});
  ~Progress();

  // Adds what is known so far to the line. Any thread may call it.
  void show(std::string finding);

 private:
  std::string line();
  void report_until(const std::stop_token& finished);

  const Solver& solver_;
  std::function<double()> share_done_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::uint64_t searched_before_;
  std::mutex mutex_;
  std::string finding_;
  std::jthread reporter_;
};

}  // namespace assay::cli
