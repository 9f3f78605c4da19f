// The things of the game in plain words.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "assay/amount.hpp"
#include "assay/formats.hpp"
#include "assay/solve.hpp"
#include "engine/strategy/conclusion.hpp"

namespace assay::formats {

// "1 coin", "12 coins".
std::string counted(std::int64_t number, std::string_view noun);
std::string counted(Amount number, std::string_view noun);

// What a budget counts: "weighing", or after some records "more weighing".
std::string_view weighing_noun(const Rules& rules);

// "1 2 < 3 4".
std::string to_text(const Record& record);

// What ends the text of a case where the fakes differ in size: " (3 by 1 unit, 5 by 2 units)".
std::string amounts_remark(const Case& one);

std::string to_text(const Conclusion& conclusion, const Rules& rules);

// "1 2 may be heavy; 3 4 may be light; 9 may be either".
std::string suspicions(const Knowledge& knowledge);
std::string suspicions(const CoinSet& heavy, const CoinSet& light);

// The rules of a table: "Among N coins, ...", with nothing on reference coins.
std::string describe_family(const Rules& rules, const Dependence& on_n);

// The verdict and its reason in one sentence: "Feasible in 3 weighings." `least` says that no
// budget was given.
std::string describe(const Rules& rules, const Solution& solution, bool least);

// The same, given what a budget counts, and `why` it is impossible if it is.
std::string describe(const Solution& solution, bool least, std::string_view noun,
                     std::string_view why);

// Of a search for the least budget: "at least 5 weighings", or "5 to 7 weighings".
std::string describe_interval(std::string_view noun, const Solution& so_far);

// What `rules.after` proves, in a sentence or two on one line; empty when there are no records.
std::string describe_history(const Rules& rules, const Knowledge& knowledge);

// "the search refuted every choice of weighings", and "the time limit was reached".
std::string_view to_text(Reason reason);
std::string_view to_text(StopCause cause);

}  // namespace assay::formats
