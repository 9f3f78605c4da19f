// Rounds, answers and cases on other scales, in plain words.
#pragma once

#include <string>

#include "assay/answer.hpp"
#include "engine/scales/known.hpp"

namespace assay::formats {

// "1 2 v 3 4", "1 2x2 4x3" or "1 v 2 | 3 v 4"; and "Put 1 2 on the left pan and 3 4 on the right."
std::string to_text(const Loading& loading, const Rules& rules);
std::string to_instruction(const Loading& loading, const Rules& rules);

// What such a text and its outcome mean.
std::string key_to_the_rounds(const Rules& rules);

// "3 light", "2 weighs 5" or "4 has rank 1"; and the same as a sentence.
std::string to_text(const Answer& answer, const Rules& rules);
std::string to_sentence(const Answer& answer, const Rules& rules);

// "8 cases: 1 2 3 4 may be light", cut short when it is long.
std::string still_possible(const scales::Known& known);

// What the records prove; empty without any.
std::string describe_history(const scales::Known& known);

}  // namespace assay::formats
