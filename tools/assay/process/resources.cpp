#include "tools/assay/process/resources.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <iostream>
#include <limits>
#include <sstream>
#include <thread>

#include "assay/errors.hpp"
#include "search/runtime/limits.hpp"
#include "search/runtime/settings.hpp"
#include "tools/assay/process/allocations.hpp"
#include "tools/assay/process/caller.hpp"
#include "tools/assay/process/machine.hpp"
#include "tools/assay/process/signals.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::cli {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int kMaxThreads = 1024;
constexpr double kMaxSeconds = 1e9;
constexpr Range kMemoryMebibytes{16, Coins{1} << 30};

std::optional<Clock::duration> time_limit_from(const Arguments& arguments,
                                               std::string_view option) {
  const std::optional<std::string> text = arguments.text(option);
  if (!text) return std::nullopt;
  double seconds = 0;
  std::istringstream in(*text);
  const bool whole = in >> std::noskipws >> seconds && in.eof();
  const bool in_range = seconds > 0 && seconds <= kMaxSeconds;  // which NaN is not
  if (!whole || !in_range) {
    throw BadInput(fmt::format("--{}: {} is not a number of seconds above 0 and up to {:.0f}",
                               option, quote(*text), kMaxSeconds));
  }
  return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

std::size_t memory_limit_from(const Arguments& arguments) {
  const MemoryAllowance allowance = memory_allowance();
  const auto asked = arguments.number("memory-limit", kMemoryMebibytes.low, kMemoryMebibytes.high);
  if (!asked) return allowance.by_default;
  return std::min(static_cast<std::size_t>(*asked) << 20, allowance.at_most);
}

int threads_from(const Arguments& arguments) {
  const auto asked = static_cast<int>(
      arguments.number("threads", 1, kMaxThreads).value_or(quota_of_cores().value_or(0)));
  const std::optional<int> allowed = thread_allowance();
  if (!allowed) return asked;
  const int wanted = asked > 0 ? asked : static_cast<int>(std::thread::hardware_concurrency());
  return wanted > *allowed ? *allowed : asked;
}

std::shared_ptr<const Settings> settings_from(const Arguments& arguments) {
  auto settings = std::make_shared<Settings>();
  for (const std::string& name : arguments.all("without"))
    settings->switch_off(std::ranges::find(kIdeas, name, &IdeaRow::name)->idea);
  return settings;
}

Option without_option() {
  Option option{.name = "without",
                .value = "IDEA",
                .help =
                    "Repeatable: switch off an idea of the search, to measure it or to check a "
                    "verdict by another way. No verdict depends on it.",
                .repeatable = true};
  for (const IdeaRow& row : kIdeas) option.choices.push_back(row.name);
  return option;
}

SolverOptions solver_options_from(const Arguments& arguments, std::size_t memory_bytes) {
  const auto seed = arguments.number("seed", 0, std::numeric_limits<std::int64_t>::max());
  return {.threads = threads_from(arguments),
          .seed = static_cast<std::uint64_t>(seed.value_or(0)),
          .table_bytes = memory_bytes / 2,
          .settings = settings_from(arguments)};
}

void print_statistics(const Statistics& statistics, std::chrono::duration<double> elapsed) {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  std::cerr << fmt::format(
      "positions searched on classes: {}\npositions searched on listed cases: {}\n"
      "weighings searched: {}\nposition table hits: {}\nposition table: {} KiB\n"
      "peak memory: {} KiB\nseconds: {:.3f}\n",
      statistics.positions, statistics.listed_positions, statistics.weighings,
      statistics.table_hits, statistics.table_bytes >> 10, usage.ru_maxrss, elapsed.count());
}

}  // namespace

OptionGroup resource_options() {
  return {"Resources",
          {{"threads", "T", "Search on T threads (default: all cores). No result depends on it."},
           {"time-limit", "SECONDS",
            "Give up with the verdict unknown after this long. In a table or a capacity it holds "
            "for each cell."},
           {"memory-limit", "MIB",
            "Stay within this much memory (default: half of the machine's, or what a container or "
            "job allows)."},
           {"seed", "S",
            "Seed the random steps of the search (default 0). A small puzzle takes none, and keeps "
            "its strategy. No verdict depends on it."},
           without_option(),
           {"stats", "", "Print the search's statistics on standard error."}}};
}

Option total_time_option() {
  return {"total-time-limit", "SECONDS",
          "End the whole run after this long, and write what is finished by then."};
}

Resources::Resources(const Arguments& arguments)
    : Resources(arguments, memory_limit_from(arguments)) {}

Resources::Resources(const Arguments& arguments, std::size_t memory_bytes)
    : time_limit_(time_limit_from(arguments, "time-limit")),
      memory_bytes_(memory_bytes),
      show_statistics_(arguments.has("stats")),
      solver_(solver_options_from(arguments, memory_bytes)) {
  restart();
  if (const auto total = time_limit_from(arguments, "total-time-limit")) end_ = start_ + *total;
  limit_allocations(memory_bytes);
}

// The stop comes a little under the limit, because memory grows between two checks.
void Resources::restart() {
  start_ = Clock::now();
  stop_ = {.memory_bytes = memory_bytes_ / 10 * 9, .interrupted = interrupted};
  if (time_limit_) stop_.deadline = start_ + *time_limit_;
  if (Caller* caller = Caller::current()) {
    stop_.memory_bytes += resident_memory();
    stop_.interrupted = [caller] { return caller->must_stop(); };
  }
}

Resources::~Resources() {
  if (show_statistics_) print_statistics(solver_.statistics(), Clock::now() - start_);
}

Stop Resources::fresh_stop() const {
  Stop stop = stop_;
  stop.deadline = end_;
  if (time_limit_)
    stop.deadline = std::min(Clock::now() + *time_limit_, end_.value_or(Clock::time_point::max()));
  return stop;
}

}  // namespace assay::cli
