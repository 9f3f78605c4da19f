#pragma once

#include <string>

#include "tools/formats/named/lexicon.hpp"

namespace assay::formats {

// A tree or a plan in text, a step to a line. Throws BadInput.
Playbook read_script(std::string text, Lexicon& lexicon);

}  // namespace assay::formats
