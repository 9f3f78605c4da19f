// The classic methods in words, for Presentation::notes.
#pragma once

#include <string>

#include "assay/rules.hpp"

namespace assay::formats {

// Each requires rules that its method takes.
std::string rotation_lesson(const Rules& rules);
std::string trisection_lesson(const Rules& rules);

}  // namespace assay::formats
