#pragma once

#include <fmt/core.h>

#include "engine/base/errors.hpp"
#include "engine/play/draft.hpp"
#include "tools/assay/strings/quote.hpp"

namespace assay::cli {

// Text that was not understood, and could matter.
struct Doubt {
  int line = 0;
  std::string cause{};
  int under = kNoEntry;     // if it stands in the place of an outcome: of this weighing,
  int leads_to = kNoEntry;  // and before this entry, which the draft does not reach
};

struct BadLine : BadInput {
  explicit BadLine(Doubt one)
      : BadInput(fmt::format("line {}: {}", one.line, one.cause)), doubt(std::move(one)) {}

  Doubt doubt;
};

[[noreturn]] inline void refuse_line(int line, std::string cause) {
  throw BadLine({line, std::move(cause)});
}

}  // namespace assay::cli
