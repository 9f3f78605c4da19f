// The rules that options and puzzle files write alike: goals, weights, cases, and numbers that may
// depend on N.
#pragma once

#include <string>
#include <string_view>

#include "assay/amount.hpp"

namespace assay::formats {

// The rules that have been read so far.
struct ReadRules {
  Rules rules;
  Dependence on_n;

  void set_reference(Amount reference);
  void set_fakes(AmountRange fakes);

  // "0..2", or the list "0,2,5..N". Throws BadInput that begins with `subject`.
  void parse_fakes(std::string_view subject, std::string_view text, Range allowed);

  // "full", or "genuine:2". Throws BadInput that begins with `subject`.
  void parse_goal(std::string_view subject, std::string_view text);
};

// Where a text comes from. Words without a comma have two readings, unless they are one `item` of a
// JSON list. In a `result` or a certificate, each byte of a name counts: the verdict rests on it.
enum class Source : std::uint8_t { typed, item, result };

// Adds the coins of "1,2,3,5", "1..9" or "rose gold,silver:3".
void append_weights(std::vector<WeightRun>& weights, std::string_view subject,
                    std::string_view text, Source source = Source::typed);

// "1 2 heavy, 5..7 light", "no fake" or "as listed".
Case parse_case(std::string_view subject, std::string_view text);

// Such a case, and perhaps "= LABEL".
ListedCase parse_listed_case(std::string_view subject, std::string_view text);

// "1 2, 5..7", or in letters "AB, e..g". No coin may come twice.
CoinSet parse_coins(std::string_view subject, std::string_view text);

// "1 2 < 3 4".
Record parse_record(std::string_view subject, std::string_view text);

// Each goal, and what it asks.
std::string goals_help();

}  // namespace assay::formats
