// What the machine, a container or a cluster job allows this process.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include "tools/assay/options/namespace.hpp"

namespace assay::cli {

struct MemoryAllowance {
  std::size_t by_default = 0;  // in bytes: leaves room for other processes
  std::size_t at_most = 0;     // past this the process would be killed, or its allocations fail
};

MemoryAllowance memory_allowance();

// The control groups (version 1 or 2) that `membership` lists, and their ancestors.
struct ControlGroups {
  std::filesystem::path membership = "/proc/self/cgroup";
  std::filesystem::path mount = "/sys/fs/cgroup";

  // The tightest limit in bytes, whether a process is killed there or only throttled.
  std::optional<std::size_t> memory_limit() const;

  // The tightest quota of processor time, in cores, rounded up.
  std::optional<std::size_t> cores() const;
};

// That quota, when it is less than the cores that the process may run on.
std::optional<int> quota_of_cores();

// Each thread reserves address space for its stack and its heap, so `ulimit -v` limits them.
std::optional<int> thread_allowance();

}  // namespace assay::cli
