// Where in a file something was written.
#pragma once

#include <fmt/core.h>

#include "engine/base/errors.hpp"
#include "engine/play/draft.hpp"

namespace assay::cli {

// "line 3", or "column 2".
inline std::string place_of(const DraftEntry& entry) {
  return entry.column > 0 ? fmt::format("column {}", entry.column)
                          : fmt::format("line {}", entry.line);
}

[[noreturn]] inline void refuse_line(int line, std::string_view cause) {
  throw BadInput(fmt::format("line {}: {}", line, cause));
}

}  // namespace assay::cli
