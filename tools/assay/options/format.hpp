#pragma once

#include <cstdint>
#include <span>

#include "tools/assay/options/arguments.hpp"

namespace assay::cli {

enum class Format : std::uint8_t { text, json, csv, markdown, dot, svg, html, latex, bfile };

// --format F.
Option format_option(std::span<const Format> offered);

// By --format, else by the extension of --output, else text. Throws BadInput when the extension
// promises something that is not offered.
Format format_from(const Arguments& arguments, std::span<const Format> offered);

}  // namespace assay::cli
