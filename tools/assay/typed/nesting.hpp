#pragma once

#include <deque>
#include <functional>
#include <span>

#include "engine/play/draft.hpp"
#include "tools/assay/typed/line.hpp"

namespace assay::cli {

// Makes a tree of the lines: each belongs to the nearest line above it that is indented less.
// `entry_of` reads what one line holds. Throws BadInput, naming the line.
std::deque<DraftEntry> nest(std::span<const TypedLine> lines,
                            const std::function<DraftEntry(const TypedLine&)>& entry_of);

}  // namespace assay::cli
