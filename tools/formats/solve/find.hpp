#pragma once

#include <functional>

#include "tools/formats/options/arguments.hpp"
#include "tools/formats/solve/report.hpp"

namespace assay::formats {

Option method_option();
Option minimise_option();

// What the options state: coins, or else a listed game.
struct Subject {
  explicit Subject(const Arguments& arguments,
                   std::optional<games::Puzzle> stated);  // as game_from() gives it

  bool goes_by_name() const { return game || has_scale_rules(rules); }
  std::string words() const;
  std::string_view noun() const;  // what a budget counts

  std::optional<games::Puzzle> game;
  Rules rules;
};

struct FindHooks {
  // Of the least budget, or of a game's least average: as in BudgetHooks, and in words.
  std::function<void(const Solution& so_far, const std::string& interval)> on_narrowing;
  decltype(BudgetHooks::around) around{};  // the search within a given budget
};

// Decides the puzzle in the way that the options ask: by the search, by a classic method, or for
// the least average. Throws BadInput.
SolveReport find(const Arguments& arguments, const Subject& subject, Solver& solver,
                 const FindHooks& hooks);

// What the records prove. Throws NoCases, even without records, if the rules leave no case.
std::string history_of(const Rules& rules);

// Gives the report the root of the strategy that it shows, which unfolds through `solver`.
void unfold_strategy(SolveReport& solved, Solver& solver);

}  // namespace assay::formats
