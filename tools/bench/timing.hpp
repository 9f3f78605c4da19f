#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace assay::bench {

struct Cost {
  double seconds = 0;  // wall clock, for the whole process
  double peak_mib = 0;
  std::string output{};  // the start of it, from the last run
};

// Runs the commands in turn, `rounds` times over, so that noise falls on all alike, and gives the
// median cost of each. A command is a program in `bin` and its arguments, divided by spaces. Throws
// unless every run ends with status 0, or with 3 for "unknown".
std::vector<Cost> measure(const std::filesystem::path& bin,
                          const std::vector<std::string>& commands, int rounds);

}  // namespace assay::bench
