// Numbers as they are typed in options. Each parser throws BadInput that begins with `subject`.
#pragma once

#include <string_view>
#include <vector>

#include "assay/amount.hpp"
#include "assay/coins.hpp"

namespace assay::formats {

// "12".
std::int64_t parse_number(std::string_view subject, std::string_view text, Range allowed);

// "1..14", or "12".
Range parse_range(std::string_view subject, std::string_view text, Range allowed);

// "12", "N", "N-1" or "N/2". `allowed` holds for a constant.
Amount parse_amount(std::string_view subject, std::string_view text, Range allowed);

// "0..N-1", or one amount.
AmountRange parse_amounts(std::string_view subject, std::string_view text, Range allowed);

// The items of "1..14,20". Reports a list that looks like one number with commas in it.
std::vector<std::string_view> list_items(std::string_view subject, std::string_view text);

// Such a list, in any order and with repeats.
CoinSet parse_list(std::string_view subject, std::string_view text, Range allowed);

// The pieces between any of `separators`, empty ones too.
std::vector<std::string_view> pieces(std::string_view text, std::string_view separators);

// The cells of a row of CSV, without their quotes and margins. Two spaces stand for two or more.
std::vector<std::string_view> cells_of(std::string_view row, std::string_view separator);

}  // namespace assay::formats
