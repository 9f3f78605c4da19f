#include "engine/games/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "assay/errors.hpp"
#include "engine/base/watch.hpp"

namespace assay::games {
namespace {

void refuse_clashes(const Puzzle& puzzle) {
  const auto& [table, fixed, lies, after, truth, average] = puzzle;
  const std::pair<bool, const char*> clashes[] = {
      {truth && lies > 0,
       "a truth does not combine with lies: the tester could not know what will be reported"},
      {truth && fixed,
       "a truth does not combine with a fixed plan: the tests are chosen for that case already"},
      {truth && table->cases[*truth].weight == 0,
       "the truth has the weight 0, so the game does not start in that case"},
      {average && truth, "there is no average under a truth, which is one case"},
      {average && fixed, "there is no average for a fixed plan, which makes all its tests"},
      {average && lies > 0, "there is no average under lies, which have no probabilities"},
      {average && table->uncertain(),
       "there is no average where a cell has several outcomes, which have no probabilities"},
  };
  for (const auto& [clash, reason] : clashes)
    if (clash) throw BadInput(reason);
}

template <class Items>
Items sorted_once_each(Items items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

}  // namespace

// "At most L lies" is any allowance from 0 to L, so a situation with more lies left contains the
// one with fewer.
Situation Puzzle::start() const {
  refuse_clashes(*this);
  Situation situation;
  for (CaseId row = 0; row < table->cases.size(); ++row) {
    for (int left = 0; left <= lies && table->cases[row].weight > 0; ++left)
      situation.push_back({row, average ? row : truth.value_or(left)});
  }
  if (situation.empty()) throw NoCases("every case has the weight 0, so the game cannot start");
  for (std::size_t made = 0; made < after.size(); ++made) {
    if (situation.empty())
      throw NoCases(fmt::format("earlier test {} comes after the game is won", made + 1));
    if (std::ranges::count(outcomes_of(situation, after[made].test), after[made].outcome) == 0) {
      throw NoCases(fmt::format("{} the outcome of earlier test {}{}",
                                truth ? "the truth does not give" : "no case gives", made + 1,
                                made > 0 ? " after those before it" : ""));
    }
    situation = following(situation, after[made]);
  }
  return situation;
}

std::vector<OutcomeId> Puzzle::outcomes_of(const Situation& situation, TestId test) const {
  Watch::count(situation.size());
  std::vector<OutcomeId> shown;
  for (const Possibility one : situation)
    for_each_move(one, test, [&](OutcomeId outcome, Possibility) { shown.push_back(outcome); });
  return sorted_once_each(std::move(shown));
}

Situation Puzzle::following(const Situation& situation, Record record) const {
  if (table->wins(record.outcome)) return {};
  Watch::count(situation.size());
  Situation left;
  for (const Possibility one : situation) {
    for_each_move(one, record.test, [&](OutcomeId outcome, Possibility next) {
      if (outcome == record.outcome) left.push_back(next);
    });
  }
  return sorted_once_each(std::move(left));
}

std::optional<AnswerId> Puzzle::answer_of(const Situation& situation) const {
  if (table->must_be_won() || situation.empty()) return std::nullopt;
  for (const AnswerId answer : table->cases[situation.front().now].answers) {
    const auto is_right = [&](Possibility one) {
      return std::ranges::binary_search(table->cases[one.now].answers, answer);
    };
    if (std::ranges::all_of(situation, is_right)) return answer;
  }
  return std::nullopt;
}

std::vector<CaseId> cases_in(const Situation& situation) {
  std::vector<CaseId> cases;
  for (const Possibility one : situation) cases.push_back(one.now);
  return sorted_once_each(std::move(cases));
}

}  // namespace assay::games
