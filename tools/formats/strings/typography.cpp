#include "tools/formats/strings/typography.hpp"

#include <array>
#include <boost/algorithm/string/replace.hpp>

#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/unicode.hpp"

namespace assay::formats {
namespace {

// clang-format off
constexpr auto kTypography = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\u2502 \u251C \u2514 \u2500 \u2022 \u25E6 \u2696 \u2705 \u2713 \u2714 \u27A1 \u2B05", " "},
    {"\u2010 \u2013 \u2212", "-"}, {"\u2014", " - "}, {"\u2192 \u21D2 \u27F6", "->"},
    {"\u201C \u201D", "\""}, {"\u2018 \u2019", "'"}, {"**", ""}, {"\r\n \r", "\n"}});
// clang-format on

}  // namespace

std::string plain_text(std::string_view text) {
  std::string plain = as_seen(text, Forms::plain);
  for (const auto& [signs, meaning] : kTypography)
    for (const std::string_view sign : pieces(signs, " ")) boost::replace_all(plain, sign, meaning);
  return plain;
}

}  // namespace assay::formats
