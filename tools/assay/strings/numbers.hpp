// Numbers as they are typed in options. Each parser throws BadInput that begins with `subject`.
#pragma once

#include <string_view>
#include <vector>

#include "engine/base/coin_set.hpp"

namespace assay::cli {

// "12".
std::int64_t parse_number(std::string_view subject, std::string_view text, Range allowed);

// "1..14", or "12".
Range parse_range(std::string_view subject, std::string_view text, Range allowed);

// "1..14,20", in any order and with repeats.
CoinSet parse_list(std::string_view subject, std::string_view text, Range allowed);

// The pieces between any of `separators`, empty ones too.
std::vector<std::string_view> pieces(std::string_view text, std::string_view separators);

}  // namespace assay::cli
