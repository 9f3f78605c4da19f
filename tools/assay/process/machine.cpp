#include "tools/assay/process/machine.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <string>

#include "tools/assay/strings/numbers.hpp"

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

}  // namespace

std::optional<std::size_t> cgroup_memory_limit(const std::filesystem::path& membership,
                                               const std::filesystem::path& mount) {
  std::optional<std::size_t> tightest;
  std::ifstream groups(membership);
  // A line is "ID:CONTROLLERS:PATH". Version 2 lists no controllers.
  for (std::string line; std::getline(groups, line);) {
    const std::vector<std::string_view> fields = pieces(line, ":");
    if (fields.size() < 3) continue;
    const bool unified = fields[1].empty();
    if (!unified && std::ranges::count(pieces(fields[1], ","), "memory") == 0) continue;

    std::filesystem::path folder = unified ? mount : mount / fields[1];
    for (const std::string_view step : pieces(fields[2], "/")) {
      folder /= step;
      std::size_t bytes = 0;
      if (std::ifstream(folder / (unified ? "memory.max" : "memory.limit_in_bytes")) >> bytes) {
        tightest = std::min(bytes, tightest.value_or(bytes));
      }
    }
  }
  return tightest;
}

MemoryAllowance memory_allowance() {
  const auto physical = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  MemoryAllowance allowance{.by_default = physical / 2, .at_most = physical};
  const auto respect = [&](std::optional<std::size_t> limit, std::size_t percent) {
    if (!limit) return;
    allowance.at_most = std::min(allowance.at_most, *limit / 100 * percent);
    allowance.by_default = std::min(allowance.by_default, allowance.at_most);
  };
  respect(cgroup_memory_limit(), 85);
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
