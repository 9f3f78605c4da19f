#include "tools/formats/strings/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "assay/errors.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::formats {
namespace {

std::string_view trimmed(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return text;
}

// "9,840" or "1,234,567".
bool in_thousands(std::string_view text) {
  const std::vector<std::string_view> groups = pieces(text, ",");
  return groups.size() > 1 && groups[0].size() <= 3 &&
         text.find_first_not_of("0123456789,") == std::string_view::npos &&
         std::all_of(groups.begin() + 1, groups.end(),
                     [](auto group) { return group.size() == 3; });
}

}  // namespace

std::int64_t parse_number(std::string_view subject, std::string_view text, Range allowed) {
  text = trimmed(text);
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

Amount parse_amount(std::string_view subject, std::string_view text, Range allowed) {
  if (text.find_first_of("Nn") == std::string_view::npos)
    return {parse_number(subject, text, allowed)};
  text = trimmed(text);
  const std::string_view rest = trimmed(text.substr(1));
  if (text[0] == 'N' || text[0] == 'n') {
    if (rest.empty()) return {0, 1};
    const std::string part = fmt::format("{}: in {}, k", subject, quote(text));
    if (rest[0] == '-') return {-parse_number(part, rest.substr(1), {0, kMaxCoins}), 1};
    if (rest[0] == '/') return {0, parse_number(part, rest.substr(1), {1, kMaxCoins})};
  }
  throw BadInput(fmt::format("{}: {} is not a whole number, N, N-k or N/k", subject, quote(text)));
}

AmountRange parse_amounts(std::string_view subject, std::string_view text, Range allowed) {
  if (text.find_first_of("Nn") == std::string_view::npos) {
    return AmountRange::of(parse_range(subject, text, allowed));
  }
  const std::size_t dots = text.find("..");
  const Amount low = parse_amount(subject, text.substr(0, dots), allowed);
  if (dots == std::string_view::npos) return {low, low};
  return {low, parse_amount(subject, text.substr(dots + 2), allowed)};
}

std::vector<std::string_view> list_items(std::string_view subject, std::string_view text) {
  std::vector<std::string_view> items = pieces(text, ",");
  for (const std::string_view item : items) {
    // "1,000" is not the list of 1 and 0.
    if (item.size() > 1 && item[0] == '0' && item[1] != '.') {
      throw BadInput(
          fmt::format("{}: commas divide a list, so write each number in {} without them", subject,
                      quote(text)));
    }
  }
  if (std::ranges::any_of(pieces(text, "."), in_thousands)) {
    report(fmt::format("note: {} {} is read as a list of {} items; a number has no commas", subject,
                       quote(text), items.size()));
  }
  return items;
}

CoinSet parse_list(std::string_view subject, std::string_view text, Range allowed) {
  CoinSet numbers;
  for (const std::string_view item : list_items(subject, text)) {
    numbers.insert(parse_range(subject, item, allowed));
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

std::vector<std::string_view> cells_of(std::string_view row, std::string_view separator) {
  std::vector<std::string_view> cells;
  bool quoted = false;
  for (std::size_t at = 0, start = 0; at <= row.size(); ++at) {
    quoted = quoted != row.substr(at).starts_with('"');
    if (at < row.size() && (quoted || !row.substr(at).starts_with(separator))) continue;
    std::string_view cell = row.substr(start, at - start);
    cell.remove_prefix(std::min(cell.find_first_not_of(" \t\""), cell.size()));
    if (!cell.empty() || separator != "  ")
      cells.push_back(cell.substr(0, cell.find_last_not_of(" \t\"") + 1));
    start = at + 1;
  }
  return cells;
}

}  // namespace assay::formats
