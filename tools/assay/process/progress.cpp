#include "tools/assay/process/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <system_error>
#include <utility>

#include "search/runtime/limits.hpp"
#include "tools/assay/process/caller.hpp"

namespace assay::cli {
namespace {

std::uint64_t positions_searched(const Statistics& statistics) {
  return statistics.positions + statistics.listed_positions;
}

// The cursor stays at the start of the line, so that any other message overwrites it.
void show_status_line(const std::string& line) {
  std::fputs(fmt::format("\x1b[K{}\r", line).c_str(), stderr);
}

}  // namespace

Progress::Progress(const Solver& solver, std::function<double()> share_done)
    : solver_(solver),
      share_done_(std::move(share_done)),
      searched_before_(positions_searched(solver.statistics())) {
  if (Caller* caller = Caller::current()) {
    caller->take_progress_from([this] { return line(); });
    return;
  }
  if (isatty(STDERR_FILENO) == 0) return;
  try {
    reporter_ = std::jthread([this](const std::stop_token& finished) { report_until(finished); });
  } catch (const std::system_error&) {
    return;  // no thread is to be had, and the search matters more
  }
}

Progress::~Progress() {
  if (Caller* caller = Caller::current()) caller->take_progress_from({});
}

void Progress::show(std::string finding) {
  const std::scoped_lock lock(mutex_);
  finding_ = std::move(finding);
}

std::string Progress::line() {
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  if (elapsed < std::chrono::seconds(1)) return "";
  const Statistics statistics = solver_.statistics();
  const auto searched = static_cast<double>(positions_searched(statistics) - searched_before_);
  const std::scoped_lock lock(mutex_);
  return fmt::format("{:.0f} s, {}{}{:.1f}% done, {:.0f} positions/s, {} MiB", elapsed.count(),
                     finding_, finding_.empty() ? "" : ", ",
                     100 * (share_done_ ? share_done_() : statistics.share_done),
                     searched / elapsed.count(), resident_memory() >> 20);
}

void Progress::report_until(const std::stop_token& finished) {
  std::mutex asleep;
  std::unique_lock lock(asleep);
  std::condition_variable_any alarm;
  const auto sleep = [&](int milliseconds) {
    alarm.wait_for(lock, finished, std::chrono::milliseconds(milliseconds), [] { return false; });
    return !finished.stop_requested();
  };

  if (!sleep(1000)) return;
  do {
    show_status_line(line());
  } while (sleep(250));
  show_status_line("");
}

}  // namespace assay::cli
