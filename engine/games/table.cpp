#include "engine/games/table.hpp"

#include <algorithm>
#include <utility>

#include "engine/base/watch.hpp"

namespace assay::games {
namespace {

template <class Items, class Name>
std::optional<std::uint32_t> index_named(const Items& items, std::string_view name, Name name_of) {
  const auto found = std::ranges::find(items, name, name_of);
  if (found == items.end()) return std::nullopt;
  return static_cast<std::uint32_t>(found - items.begin());
}

}  // namespace

Table::Table(Listing listing) : Listing(std::move(listing)) {
  for (const std::string& outcome : outcomes) winning_.push_back(outcome.ends_with('!') ? 1 : 0);
  must_be_won_ = std::ranges::count(winning_, 1) > 0;
  uncertain_ = std::ranges::any_of(cells, [](const auto& moves) { return moves.size() > 1; });

  // Each holds the last test that had it, plus one.
  std::vector<TestId> cell_seen(cells.size());
  std::vector<TestId> outcome_seen(outcomes.size());
  std::vector<OutcomeId> column;
  for (TestId test = 0; test < tests.size(); ++test) {
    Watch::count(cases.size());
    column.clear();
    for (std::size_t at = test; at < grid.size(); at += tests.size()) {
      if (std::exchange(cell_seen[grid[at]], test + 1) == test + 1) continue;
      for (const auto [shows, becomes] : cells[grid[at]]) {
        changes_ = changes_ || becomes != kSameCase;
        if (std::exchange(outcome_seen[shows], test + 1) != test + 1) column.push_back(shows);
      }
    }
    columns_.push_back(column);
  }
}

std::optional<CellFault> Table::change_of_answers() const {
  for (CaseId row = 0; changes_ && !must_be_won_ && row < cases.size(); ++row) {
    for (TestId test = 0; test < tests.size(); ++test) {
      for (const Move move : cell(row, test)) {
        if (move.becomes != kSameCase && cases[move.becomes].answers != cases[row].answers)
          return CellFault{row, test, move.becomes};
      }
    }
  }
  return std::nullopt;
}

std::optional<CaseId> Table::case_named(std::string_view name) const {
  return index_named(cases, name, &Row::name);
}

std::optional<TestId> Table::test_named(std::string_view name) const {
  return index_named(tests, name, std::identity{});
}

std::optional<OutcomeId> Table::outcome_named(TestId test, std::string_view name) const {
  const auto at = index_named(columns_[test], name,
                              [&](OutcomeId outcome) -> auto& { return outcomes[outcome]; });
  return at ? std::optional(columns_[test][*at]) : std::nullopt;
}

}  // namespace assay::games
