// What can be wrong with one weighing or one leaf, in words.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tools/assay/typed/draft.hpp"

namespace assay::cli {

struct WeighingFaults {
  std::vector<std::string> texts{};  // each follows the words "line 3"
  bool playable = true;              // its outcomes have a meaning all the same
};

WeighingFaults weighing_faults(const Entry& entry, const Rules& rules);

// Cases that `outcomes` leave, and that have no answer in common. Requires that there are some.
std::string collision(const Knowledge& knowledge, const Rules& rules,
                      std::span<const Outcome> outcomes);

// Why the conclusion on `line` is not a right answer after `outcomes`, or nothing when it is.
std::optional<std::string> leaf_fault(const Conclusion& conclusion, int line,
                                      const Knowledge& knowledge, const Rules& rules,
                                      std::span<const Outcome> outcomes);

// "after < = >", or "before any weighing".
std::string after_text(std::span<const Outcome> outcomes);

}  // namespace assay::cli
