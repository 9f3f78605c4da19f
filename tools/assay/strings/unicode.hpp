// What Unicode says of text in UTF-8. Bytes that are not UTF-8 come back as they are.
#pragma once

#include <string>
#include <string_view>

namespace assay::cli {

// The same to the eye: accents composed, every kind of space a plain one, nothing invisible.
std::string as_seen(std::string_view text);

// Equal for texts that differ only in letter case, or in width and other such forms.
std::string folded(std::string_view text);

// Whether it is a letter of any script, and then letters, accents, digits, hyphens and spaces.
bool is_a_name(std::string_view text);

}  // namespace assay::cli
