// A listed game: what each test shows in each case.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assay/coins.hpp"
#include "engine/games/lists.hpp"

namespace assay::games {

inline constexpr std::size_t kMaxCells = 32'000'000;
inline constexpr std::size_t kMaxNames = 1'000'000;  // cases, tests, answers or different cells
inline constexpr Count kMaxWeight = 1'000'000'000;

// Each is an index into a list of the table.
using CaseId = std::uint32_t;
using TestId = std::uint32_t;
using OutcomeId = std::uint32_t;
using AnswerId = std::uint32_t;

inline constexpr CaseId kSameCase = std::numeric_limits<CaseId>::max();

// One thing that a test may do.
struct Move {
  OutcomeId shows = 0;
  CaseId becomes = kSameCase;

  bool operator==(const Move&) const = default;
};

struct Row {
  std::string name;
  std::vector<AnswerId> answers{};  // ascending; any of them is right
  Count weight = 1;                 // with 0 the game does not start here
};

// A table as it is read, before it is checked.
struct Listing {
  std::vector<Row> cases;
  std::vector<std::string> tests;
  std::vector<std::string> outcomes;
  std::vector<std::string> answers;
  std::vector<std::vector<Move>> cells;  // the different ones
  std::vector<std::uint32_t> grid;       // of indices into `cells`, a row after another
};

// A fault that only the whole table shows, with the cell that has it.
struct CellFault {
  CaseId row;
  TestId column;
  CaseId becomes;
};

class Table : public Listing {
 public:
  explicit Table(Listing listing);

  std::span<const Move> cell(CaseId row, TestId test) const {
    return cells[grid[row * tests.size() + test]];
  }

  // The outcomes that some cell of a test has, from the top down.
  std::span<const OutcomeId> column(TestId test) const { return columns_[test]; }

  bool wins(OutcomeId outcome) const { return winning_[outcome] != 0; }

  bool must_be_won() const { return must_be_won_; }  // by an outcome, so answers do not count
  bool changes() const { return changes_; }          // some case becomes another
  bool uncertain() const { return uncertain_; }      // some cell has several moves

  // The first cell that turns a case into one with other answers, where answers count.
  std::optional<CellFault> change_of_answers() const;

  std::optional<CaseId> case_named(std::string_view name) const;
  std::optional<TestId> test_named(std::string_view name) const;
  std::optional<OutcomeId> outcome_named(TestId test, std::string_view name) const;

 private:
  Lists<OutcomeId> columns_;
  std::vector<std::uint8_t> winning_;
  bool must_be_won_ = false;
  bool changes_ = false;
  bool uncertain_ = false;
};

}  // namespace assay::games
