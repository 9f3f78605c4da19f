#pragma once

#include <fmt/format.h>

#include "assay/draft.hpp"
#include "assay/errors.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::formats {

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

}  // namespace assay::formats
