// A listed game with its rules, and what a player knows of it.
#pragma once

#include <compare>
#include <memory>
#include <optional>
#include <vector>

#include "engine/games/table.hpp"

namespace assay::games {

// One thing that may be so: a case, and beside it whatever else the rules have to remember.
struct Possibility {
  CaseId now = 0;
  // The lies that are left; or what has become of the true case; or, for an average, the case in
  // which the game began. Those rules do not combine.
  std::uint32_t layer = 0;

  auto operator<=>(const Possibility&) const = default;
};

// All that may be so, in ascending order.
using Situation = std::vector<Possibility>;

// A test that has been made, with the outcome that was reported.
struct Record {
  TestId test = 0;
  OutcomeId outcome = 0;
};

struct Puzzle {
  std::shared_ptr<const Table> table;
  bool fixed = false;
  int lies = 0;
  std::vector<Record> after{};
  std::optional<CaseId> truth{};
  bool average = false;

  // Calls `visit` with each outcome that `test` may report, and what is so afterwards.
  template <class Visit>
  void for_each_move(Possibility from, TestId test, const Visit& visit) const {
    for (const auto [shows, becomes] : table->cell(from.now, test)) {
      const CaseId next = becomes == kSameCase ? from.now : becomes;
      if (truth) {
        for (const Move real : table->cell(from.layer, test)) {
          if (real.shows == shows)
            visit(shows, Possibility{next, real.becomes == kSameCase ? from.layer : real.becomes});
        }
        continue;
      }
      visit(shows, Possibility{next, from.layer});
      if (lies == 0 || from.layer == 0) continue;
      for (const OutcomeId lie : table->column(test))
        if (lie != shows && !table->wins(lie)) visit(lie, Possibility{next, from.layer - 1});
    }
  }

  // Before the first test of the budget, so after the records. It is empty if one of those has won.
  // Throws BadInput on rules that clash, and NoCases, naming the cause, when no case is left.
  Situation start() const;

  // What `test` may report, in the order of the table.
  std::vector<OutcomeId> outcomes_of(const Situation& situation, TestId test) const;

  // What is left after that report: nothing if it wins, or if no case gives it.
  Situation following(const Situation& situation, Record record) const;

  // The first answer that is right in every case, where answers count.
  std::optional<AnswerId> answer_of(const Situation& situation) const;

  bool settled(const Situation& situation) const {
    return situation.empty() || answer_of(situation);
  }

  Count weight_of(Possibility one) const {
    return table->cases[average ? one.layer : one.now].weight;
  }
};

// The different cases of a situation, in the order of the table.
std::vector<CaseId> cases_in(const Situation& situation);

}  // namespace assay::games
