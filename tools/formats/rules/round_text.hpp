// Rounds and their outcomes on other scales, as they are typed or stand in JSON. All of these throw
// BadInput. None checks that a round is legal.
#pragma once

#include <string>
#include <string_view>

#include "assay/rules.hpp"
#include "tools/formats/json/document.hpp"

namespace assay::formats {

// "1 2, 5..7" or "AB", where "3x5" is three coins from bag 5, and "-" is none.
Pan parse_pan(std::string_view subject, std::string_view text);

// "1 2 v 3 4", or without the v for one pan, with a | between scales.
Loading parse_loading(std::string_view subject, std::string_view text, Scale scale);

// The name of an outcome of so many scales, with one space between their readings.
std::string parse_shown(std::string_view subject, std::string_view text, Scale scale,
                        std::size_t scales);

// "ROUND = OUTCOME", or for balances "1 2 < 3 4 | 5 = 6".
Record parse_round_made(std::string_view subject, std::string_view text, Scale scale);

// The members "left" and "right", or "scales". The object may also have the member `other`.
Loading loading_in(const Field& node, std::string_view other);

}  // namespace assay::formats
