// Playing a draft against every case at once, class by class.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "assay/draft.hpp"

namespace assay {

// A check ends once it has found this many.
inline constexpr std::size_t kMaxFaults = 1000;

enum class FaultKind : std::uint8_t {
  illegal_weighing,  // even if no case reaches it
  not_fixed,         // the rules want a plan, but the weighing differs from another of its level
  over_budget,       // the first weighing past the budget; in a tree, `witness` comes to it
  unsettled,         // nothing follows the outcomes, but no one answer fits them
  missing_answer,    // nothing follows the outcomes, and the draft promises all its leaves
  false_conclusion,  // in the case `witness`
  early_conclusion,  // it is true, but no one answer fits the outcomes yet
  not_a_suspect,     // it calls a coin genuine that is no suspect
  too_few_genuine,
  off_goal,  // it does not tell what the goal asks
  overused,  // the weighing has the coins `coins` on the pans once too often
  too_few_fakes,
  wrong_piles,  // they are not two piles of suspects, of the size that is asked
  objection,    // that of its entry
};

struct Fault {
  FaultKind kind;
  int entry = kNoEntry;  // the one at fault, or that nothing follows
  int row = kNoEntry;    // in place of the entry: a row of the decoding table
  int model = kNoEntry;  // not_fixed: the first entry of the level
  std::vector<Outcome> outcomes{};
  std::optional<Case> witness{};

  // What is known after the outcomes, where a branch ends.
  Count cases = 0;
  Coins cleared = 0;
  std::optional<Answer> answer{};  // when one fits all the cases
  std::vector<Case> rivals{};      // else a case, and one with another answer if there is one

  CoinSet coins{};
};

struct StrategyCheck {
  std::vector<Fault> faults{};
  Budget weighings = 0;     // the most that any case needs
  std::vector<int> late{};  // the entries just past the budget that some case reaches

  bool valid() const { return faults.empty(); }
};

// Throws BadInput on bad rules, and on a draft that is neither a plan nor a tree.
StrategyCheck check_strategy(const Rules& rules, const Draft& draft,
                             std::optional<Budget> budget = {}, const Poll& poll = {});

}  // namespace assay
