#include "tools/assay/strings/numbers.hpp"

#include <fmt/core.h>

#include <charconv>

#include "engine/base/errors.hpp"
#include "tools/assay/strings/quote.hpp"

namespace assay::cli {

std::int64_t parse_number(std::string_view subject, std::string_view text, Range allowed) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc::invalid_argument || end != text.data() + text.size()) {
    throw BadInput(fmt::format("{}: {} is not a whole number", subject, quote(text)));
  }
  const bool overflows = error == std::errc::result_out_of_range;
  if (overflows ? text.starts_with('-') : number < allowed.low) {
    throw BadInput(fmt::format("{}: {} is less than {}", subject, quote(text), allowed.low));
  }
  if (overflows || number > allowed.high) {
    throw BadInput(
        fmt::format("{}: {} is past the limit of {}", subject, quote(text), allowed.high));
  }
  return number;
}

Range parse_range(std::string_view subject, std::string_view text, Range allowed) {
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos && text.find('-', 1) != std::string_view::npos) {
    throw BadInput(
        fmt::format("{}: {} is not a number; write a range as A..B", subject, quote(text)));
  }
  const Coins low = parse_number(subject, text.substr(0, dots), allowed);
  if (dots == std::string_view::npos) return {low, low};
  const Coins high = parse_number(subject, text.substr(dots + 2), allowed);
  if (high < low)
    throw BadInput(fmt::format("{}: the range {} runs backwards", subject, quote(text)));
  return {low, high};
}

CoinSet parse_list(std::string_view subject, std::string_view text, Range allowed) {
  CoinSet numbers;
  for (const std::string_view piece : pieces(text, ",")) {
    // "1,000" is not the list of 1 and 0.
    if (piece.size() > 1 && piece[0] == '0' && piece[1] != '.') {
      throw BadInput(
          fmt::format("{}: commas divide a list, so write each number in {} without them", subject,
                      quote(text)));
    }
    numbers.insert(parse_range(subject, piece, allowed));
  }
  return numbers;
}

std::vector<std::string_view> pieces(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> found;
  for (;;) {
    const std::size_t end = text.find_first_of(separators);
    found.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return found;
    text.remove_prefix(end + 1);
  }
}

}  // namespace assay::cli
