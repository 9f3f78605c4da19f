#include "tools/formats/strings/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>
#include <cstdlib>
#include <memory>

namespace assay::formats {
namespace {

utf8proc_int32_t with_plain_space(utf8proc_int32_t code, void* /*unused*/) {
  return utf8proc_category(code) == UTF8PROC_CATEGORY_ZS ? ' ' : code;
}

}  // namespace

std::string as_seen(std::string_view text, Forms forms) {
  const int options = (forms == Forms::kept ? 0 : UTF8PROC_COMPAT) |
                      (forms == Forms::folded ? UTF8PROC_CASEFOLD : 0);
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map_custom(
      reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
      static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_IGNORE | options),
      with_plain_space, nullptr);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
  return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

bool is_a_name(std::string_view text) {
  const auto codes = boost::nowide::utf::convert_string<char32_t>(text.begin(), text.end());
  const auto of_class = [](char32_t code, std::string_view classes) {
    return classes.find(*utf8proc_category_string(static_cast<int>(code))) != classes.npos;
  };
  return !codes.empty() && of_class(codes[0], "L") && std::ranges::all_of(codes, [&](char32_t c) {
    return of_class(c, "LMN") || c == '-' || c == ' ';
  });
}

}  // namespace assay::formats
