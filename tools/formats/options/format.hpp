#pragma once

#include <span>

#include "assay/formats.hpp"
#include "tools/formats/options/arguments.hpp"

namespace assay::formats {

// --format F.
Option format_option(std::span<const Format> offered);

// By --format, else by the extension of --output, else text. Throws BadInput when the extension
// promises something that is not offered.
Format format_from(const Arguments& arguments, std::span<const Format> offered);

Option blank_option();
// Throws BadInput if it is given with a format that has no blanks.
bool blank_from(const Arguments& arguments, Format format);

}  // namespace assay::formats
