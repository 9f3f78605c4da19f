#pragma once

#include <string>
#include <string_view>

namespace assay::formats {

// With plain line endings, and with the typography of word processors and Markdown put in ASCII.
std::string plain_text(std::string_view text);

}  // namespace assay::formats
