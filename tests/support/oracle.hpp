// A naive second opinion. It lists every case and every weighing of numbered coins, and takes only
// plain data types from the engine.
#pragma once

#include <optional>
#include <vector>

#include "assay/answer.hpp"

namespace assay::oracle {

struct LiveCase {
  std::vector<int> weights;  // by coin from 0, references too: by how much it is too heavy
  int lies = 0;              // left

  auto operator<=>(const LiveCase&) const = default;
};

// The cases that the rules and their records leave.
std::vector<LiveCase> cases(const Rules& rules);

Outcome true_outcome(const LiveCase& one, const Weighing& weighing);

// The cases that are left once `record` is reported.
std::vector<LiveCase> after(const Rules& rules, const std::vector<LiveCase>& cases,
                            const Record& record);

// Whether `outcome` can be reported without a lie, in the case `one`. Under a truth, only its own
// outcome can.
bool can_report(const Rules& rules, const LiveCase& one, const Weighing& weighing, Outcome outcome);

// Whether the pans may be weighed, but for the limit on uses.
bool legal(const Rules& rules, const Weighing& weighing);

// Every legal weighing, without mirror images.
std::vector<Weighing> weighings(const Rules& rules);

// Whether one answer fits all of `cases`.
bool settled(const Rules& rules, const std::vector<LiveCase>& cases);

// Under the goals fake, any, equal and unequal: each answer that says no more than it must.
std::vector<Answer> least_answers(const Rules& rules);

// Whether `answer` is right in the case `one`.
bool correct(const Rules& rules, const Answer& answer, const LiveCase& one);

// Whether a strategy, or under Rules::fixed a plan, of `budget` weighings exists.
bool feasible(const Rules& rules, Budget budget);

// The same once some weighings have been `made`, which unlike those of Rules::after spend uses.
bool feasible_after(Rules rules, const std::vector<Record>& made, Budget budget);

// Whether some cases can give the same outcome in every weighing, and lack a common answer.
bool inseparable(const Rules& rules);

// Whether no budget suffices.
bool never(const Rules& rules);

}  // namespace assay::oracle
