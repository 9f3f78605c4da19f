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

}  // namespace assay::formats
