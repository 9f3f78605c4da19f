// What Unicode says of text in UTF-8. Bytes that are not UTF-8 come back as they are.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace assay::formats {

// What becomes of full-width letters, superscripts and the like; and with `folded`, of capitals.
enum class Forms : std::uint8_t { kept, plain, folded };

// The same to the eye: accents composed, every kind of space a plain one, nothing invisible.
std::string as_seen(std::string_view text, Forms forms = Forms::kept);

// Whether it is a letter of any script, and then letters, accents, digits, hyphens and spaces.
bool is_a_name(std::string_view text);

}  // namespace assay::formats
