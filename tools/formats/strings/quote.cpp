#include "tools/formats/strings/quote.hpp"

#include <fmt/format.h>

#include <boost/nowide/utf/utf.hpp>
#include <iostream>
#include <mutex>
#include <set>

namespace assay::formats {
namespace {

namespace utf = boost::nowide::utf;

bool safe_to_show(utf::code_point code) {
  const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
  const bool changes_direction = code == 0x61c || code == 0x200e || code == 0x200f ||
                                 (code >= 0x2028 && code <= 0x202e) ||
                                 (code >= 0x2066 && code <= 0x2069);
  return code != utf::illegal && code != utf::incomplete && !control && !changes_direction;
}

std::string escaped_up_to(std::string_view text, std::size_t most_bytes) {
  std::string shown;
  for (auto next = text.begin(); next != text.end();) {
    if (shown.size() >= most_bytes) return shown + "...";
    const auto first = next;
    if (safe_to_show(utf::utf_traits<char>::decode(next, text.end()))) {
      shown.append(first, next);
    } else {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(*first));
      next = first + 1;
    }
  }
  return shown;
}

}  // namespace

std::string printable(std::string_view text) { return escaped_up_to(text, std::string::npos); }

bool is_utf8(std::string_view text) {
  for (auto next = text.begin(); next != text.end();)
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, text.end()))) return false;
  return true;
}

std::string quote(std::string_view text) { return fmt::format("'{}'", escaped_up_to(text, 60)); }

std::string quote_path(std::string_view path) { return fmt::format("'{}'", printable(path)); }

void report(std::string_view message) {
  if (KeptReports::lines_ != nullptr)
    return void(*KeptReports::lines_ += printable(message) + '\n');
  static std::mutex said_mutex;
  static std::set<std::string> said;
  const std::scoped_lock lock(said_mutex);
  if (said.emplace(message).second) std::cerr << "assay: " + printable(message) + "\n";
}

}  // namespace assay::formats
