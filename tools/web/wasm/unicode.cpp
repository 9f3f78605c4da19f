// In place of tools/formats/strings/unicode.cpp: the browser has Unicode's tables already.
#include "tools/formats/strings/unicode.hpp"

#include <emscripten.h>

#include "tools/web/wasm/host.hpp"

// clang-format off
// Backslashes are read twice: by C++, and then by JavaScript.
EM_JS(int, map_text, (int from, int bytes, int forms, int into, int room), {
  const seen = new TextDecoder().decode(HEAPU8.subarray(from, from + bytes))
      .replace(new RegExp("\\\\p{Zs}", "gu"), " ").replace(new RegExp("\\\\p{DI}", "gu"), "");
  const normal = seen.normalize(forms == 0 ? "NFC" : "NFKC");
  const text = forms == 2 ? normal.toUpperCase().toLowerCase() : normal;
  return new TextEncoder().encodeInto(text, HEAPU8.subarray(into, into + room)).written;
});
EM_JS(bool, text_is_a_name, (int from, int bytes), {
  return new RegExp("^\\\\p{L}[\\\\p{L}\\\\p{M}\\\\p{N} -]*$", "u")
      .test(new TextDecoder().decode(HEAPU8.subarray(from, from + bytes)));
});
// clang-format on

namespace assay::formats {

std::string as_seen(std::string_view text, Forms forms) {
  constexpr std::size_t kMostGrowth = 11;  // of UTF-8 under any normal form
  std::string result(kMostGrowth * text.size(), '\0');
  result.resize(map_text(web::address(text.data()), static_cast<int>(text.size()),
                         static_cast<int>(forms), web::address(result.data()),
                         static_cast<int>(result.size())));
  return result;
}

bool is_a_name(std::string_view text) {
  return text_is_a_name(web::address(text.data()), static_cast<int>(text.size()));
}

}  // namespace assay::formats
