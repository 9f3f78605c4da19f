// The things of the game as JSON text.
#pragma once

#include <string>
#include <string_view>

#include "engine/rules/puzzle_json.hpp"
#include "engine/strategy/conclusion.hpp"

namespace assay::formats {

inline constexpr Coins kMaxRecordedCoins = 200'000;

std::string to_json(const CoinSet& coins);  // lists every coin
std::string to_json(const Answer& answer);

// The label that a member of an answer stands for. `value` is JSON text.
std::optional<Label> label_in_json(std::string_view key, std::string_view value);

// puzzle_json() lists every coin of the records, so call this first. Throws BadInput when they are
// too many.
void check_listable(const Rules& rules);

// Appends the members "left" and "right", without braces. In a long list it calls `now_and_then`,
// which may take the text so far away.
void append_pans(std::string& text, const Weighing& weighing, const Poll& now_and_then = {});

// The start of a document, through its `format` and `version`.
std::string opening_json(std::string_view format, int version = 1);

}  // namespace assay::formats
