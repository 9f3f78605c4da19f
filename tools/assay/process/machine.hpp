// What the machine, a container or a cluster job allows this process.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>

namespace assay::cli {

struct MemoryAllowance {
  std::size_t by_default = 0;  // in bytes: leaves room for other processes
  std::size_t at_most = 0;     // past this the process would be killed, or its allocations fail
};

MemoryAllowance memory_allowance();

// The tightest memory limit, in bytes, on the control groups (version 1 or 2) that `membership`
// lists, and on their ancestors.
std::optional<std::size_t> cgroup_memory_limit(
    const std::filesystem::path& membership = "/proc/self/cgroup",
    const std::filesystem::path& mount = "/sys/fs/cgroup");

// Each thread reserves address space for its stack and its heap, so `ulimit -v` limits them.
std::optional<int> thread_allowance();

}  // namespace assay::cli
