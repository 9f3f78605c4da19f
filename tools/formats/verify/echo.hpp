#pragma once

#include <iosfwd>
#include <span>

#include "tools/formats/typed/doubt.hpp"

namespace assay::formats {

// The draft as it was understood, in the plainest spelling, with the place of each line in a
// comment. It reads back as the same strategy, unless it is so long that it is cut short. Each of
// the doubts is marked with ???, which does not read back.
void write_draft(std::ostream& out, const Draft& draft, const Rules& rules,
                 std::span<const Doubt> doubts = {});

// "line 3", or "column 2".
std::string place_of(const DraftEntry& entry);

}  // namespace assay::formats
