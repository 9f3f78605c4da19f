// Advice on a branch that a strategy leaves out.
#pragma once

#include <functional>
#include <optional>

#include "assay/solve.hpp"

namespace assay::formats {

// Whether the branch can be filled in, and with which weighing.
struct Completion {
  Verdict verdict = Verdict::unknown;
  Weighing weighing{};
  Budget budget = 0;  // that it was given, or else the least
};

// Is given the rules with the way to the branch among their records, and the weighings left.
using Completer = std::function<Completion(const Rules&, std::optional<Budget>)>;

// Asks the search. `solver` must outlive the result.
Completer search_completer(Solver& solver, const Poll& poll);

}  // namespace assay::formats
