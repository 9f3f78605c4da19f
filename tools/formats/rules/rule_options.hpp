// The options that state a puzzle. All of these throw BadInput.
#pragma once

#include <optional>

#include "assay/draft.hpp"
#include "engine/rules/statement.hpp"
#include "tools/formats/options/arguments.hpp"

namespace assay::formats {

OptionGroup rule_options();

// Reads the file of --puzzle. A budget that was given there stands for --weighings, unless that is
// given too; "--weighings least" is as if neither were.
void take_in_puzzle_file(Arguments& arguments);

// The valid rules that the options state. They override --puzzle. Where neither gives the suspects,
// they override `fallback`; otherwise it counts for nothing.
Rules rules_from(const Arguments& arguments, const Statement& fallback = {});

// The same without defaults, and without --coins and --reference, which a table reads as lists.
Statement shared_statement_from(const Arguments& arguments);

// Refuses a statement with no coins, groups or weights.
void require_suspects(const Statement& stated);

// --letters. The names are numbers without it.
Option letters_option();
CoinNames names_from(const Arguments& arguments, const Rules& rules);

// --weighings W.
Option budget_option();
std::optional<Budget> budget_from(const Arguments& arguments);

}  // namespace assay::formats
