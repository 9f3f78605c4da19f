#pragma once

#include "tools/formats/typed/numbering.hpp"

namespace assay::formats {

// The doubts are in the order of their lines, and the draft has all else.
struct NotUnderstood : BadInput {
  NotUnderstood(const std::string& summary, Draft read, std::vector<Doubt> all)
      : BadInput(summary), draft(std::move(read)), doubts(std::move(all)) {}

  Draft draft;
  std::vector<Doubt> doubts;
};

// A strategy as people write it. Its notes name each assumption. Throws NotUnderstood; or BadInput,
// naming the line, where there is no strategy at all, or two readings with different verdicts.
Draft read_typed(std::string_view typed, const Rules& rules, Dashes dashes = Dashes::unstated);

}  // namespace assay::formats
