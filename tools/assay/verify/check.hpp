// Playing a draft against every case at once, class by class.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "tools/assay/verify/completion.hpp"
#include "tools/assay/verify/submission.hpp"

namespace assay::cli {

// The check ends once it has found this many.
inline constexpr std::size_t kMaxFaults = 1000;

struct Fault {
  int line = 0;
  std::string text{};    // names the line, and gives the counterexample
  bool missing = false;  // something is left out, and nothing is wrong
};

struct VerifyReport {
  std::vector<Fault> faults{};  // by line; none when the strategy is valid
  Budget weighings = 0;         // the most that any case needs
};

VerifyReport check(const Submission& submission, const Completer& complete, const Poll& poll);

}  // namespace assay::cli
