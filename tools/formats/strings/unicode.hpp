// What Unicode says of text in UTF-8. Bytes that are not UTF-8 come back as they are.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

namespace assay::formats {

// What becomes of full-width letters, superscripts and the like; and with `folded`, of capitals.
enum class Forms : std::uint8_t { kept, plain, folded };

// The same to the eye: accents composed, every kind of space a plain one, nothing invisible.
std::string as_seen(std::string_view text, Forms forms = Forms::kept);

// The same, without the white space at its ends.
inline std::string name_in(std::string_view text) {
  const bool ascii = std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; });
  std::string name = ascii ? std::string(text) : as_seen(text);
  name.erase(name.find_last_not_of(" \t\r\n") + 1);
  return name.erase(0, name.find_first_not_of(" \t\r\n"));
}

// Whether it is a letter of any script, and then letters, accents, digits, hyphens and spaces.
bool is_a_name(std::string_view text);

}  // namespace assay::formats
