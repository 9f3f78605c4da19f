#include "tools/assay/process/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <string>
#include <utility>

#include "tools/formats/strings/numbers.hpp"

namespace assay::cli {
namespace {

std::optional<std::size_t> soft_limit(int resource) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return std::nullopt;
  return limit.rlim_cur;
}

std::size_t environment_number(const char* variable) {
  const char* text = std::getenv(variable);
  return text == nullptr ? 0 : std::strtoull(text, nullptr, 10);
}

// Slurm states a job's memory in MiB, also where it uses no control group to enforce it.
std::optional<std::size_t> slurm_memory_limit() {
  std::size_t mebibytes = environment_number("SLURM_MEM_PER_NODE");
  if (mebibytes == 0) {
    mebibytes = environment_number("SLURM_MEM_PER_CPU") * environment_number("SLURM_CPUS_ON_NODE");
  }
  if (mebibytes == 0) return std::nullopt;
  return mebibytes << 20;
}

// The least of what `read` finds in the folders of one controller.
template <typename Read>
std::optional<std::size_t> tightest(const ControlGroups& groups, std::string_view controller,
                                    const Read& read) {
  std::optional<std::size_t> least;
  std::ifstream lines(groups.membership);
  // A line is "ID:CONTROLLERS:PATH", and the path may hold colons. Version 2 lists no controllers.
  for (std::string id, listed, path; std::getline(lines, id, ':') &&
                                     std::getline(lines, listed, ':') &&
                                     std::getline(lines, path);) {
    if (!listed.empty() && std::ranges::count(pieces(listed, ","), controller) == 0) continue;
    std::filesystem::path folder = groups.mount / listed;
    for (const std::string_view step : pieces(path, "/")) {
      folder /= step;
      for (const std::int64_t limit : read(folder)) {
        if (limit > 0) least = std::min<std::size_t>(limit, least.value_or(limit));
      }
    }
  }
  return least;
}

// The first two numbers of a file, with 0 for "max" and for what is missing.
std::array<std::int64_t, 2> numbers_in(const std::filesystem::path& file) {
  std::array<std::int64_t, 2> numbers{};
  std::ifstream(file) >> numbers[0] >> numbers[1];
  return numbers;
}

}  // namespace

std::optional<std::size_t> ControlGroups::memory_limit() const {
  return tightest(*this, "memory", [](const std::filesystem::path& folder) {
    return std::array{numbers_in(folder / "memory.max")[0], numbers_in(folder / "memory.high")[0],
                      numbers_in(folder / "memory.limit_in_bytes")[0]};
  });
}

std::optional<std::size_t> ControlGroups::cores() const {
  return tightest(*this, "cpu", [](const std::filesystem::path& folder) {
    auto [quota, period] = numbers_in(folder / "cpu.max");
    if (period == 0) {
      quota = numbers_in(folder / "cpu.cfs_quota_us")[0];
      period = numbers_in(folder / "cpu.cfs_period_us")[0];
    }
    return std::array{quota > 0 && period > 0 ? (quota + period - 1) / period : 0};
  });
}

std::optional<int> quota_of_cores() {
  static const std::optional<std::size_t> quota = ControlGroups().cores();
  cpu_set_t usable;
  if (!quota || (sched_getaffinity(0, sizeof usable, &usable) == 0 &&
                 std::cmp_less_equal(CPU_COUNT(&usable), *quota)))
    return std::nullopt;
  return static_cast<int>(*quota);
}

MemoryAllowance memory_allowance() {
  const auto physical = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  MemoryAllowance allowance{.by_default = physical / 2, .at_most = physical};
  const auto respect = [&](std::optional<std::size_t> limit, std::size_t percent) {
    if (!limit) return;
    allowance.at_most = std::min(allowance.at_most, *limit / 100 * percent);
    allowance.by_default = std::min(allowance.by_default, allowance.at_most);
  };
  static const std::optional<std::size_t> of_the_groups = ControlGroups().memory_limit();
  respect(of_the_groups, 85);
  respect(slurm_memory_limit(), 85);
  // These two count memory that is reserved but never touched.
  respect(soft_limit(RLIMIT_AS), 50);
  respect(soft_limit(RLIMIT_DATA), 50);
  return allowance;
}

std::optional<int> thread_allowance() {
  constexpr std::size_t kAddressSpacePerThread = std::size_t{256} << 20;
  const std::optional<std::size_t> limit = soft_limit(RLIMIT_AS);
  if (!limit) return std::nullopt;
  return static_cast<int>(std::clamp<std::size_t>(*limit / kAddressSpacePerThread, 1, 1 << 20));
}

}  // namespace assay::cli
