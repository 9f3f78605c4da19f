// Phrases that speak to a person at the balance.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "engine/model/knowledge.hpp"

namespace assay::formats {

std::string coins_phrase(const CoinSet& coins);  // "coin 3", "coins 3 5"
std::string signs_text(std::span<const Outcome> outcomes,
                       const Instrument& instrument = {});   // "< = >"
std::string key_to_the_signs(const Instrument& instrument);  // "< is left lighter, ..."
std::string counted_cases(Count cases);                      // "8 cases"

std::string to_clause(const Case& one);
std::string to_clause(const Answer& answer);    // "coin 3 is heavy"
std::string to_sentence(const Answer& answer);  // "Coin 3 is heavy."

// "8 cases: 5 6 7 8 may be heavy; 1 2 3 4 may be light", cut short when it is long.
std::string still_possible(const Knowledge& knowledge);

// Text of at most `most` bytes, cut between words and ended with "..." if need be.
std::string elided(std::string text, std::size_t most);

}  // namespace assay::formats
