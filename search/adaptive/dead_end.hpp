// "No budget suffices", under any rules.
//
// A dead end is a set of cases that has no answer, and in which every legal weighing has an outcome
// that all of them can give. Whoever reports those outcomes keeps all those cases for ever. And
// where there is no dead end, each weighing can be made to rule a case out until the puzzle is
// settled, if coins can be used without limit: repeating a weighing outvotes any lies.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/model/knowledge.hpp"

namespace assay {

// Nothing when there is none, or `steps` do not suffice to find one.
std::optional<Knowledge> find_dead_end(const Knowledge& start, std::uint64_t steps);

}  // namespace assay
