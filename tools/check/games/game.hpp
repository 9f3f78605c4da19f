// A listed game with its rules, as a file states it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "tools/check/read/document.hpp"

namespace assay::check::games {

using Number = std::uint64_t;
using Index = std::uint32_t;

// The number of a case, plus the number of cases times what else must be remembered: the lies that
// are left, or what has become of the true case.
using State = Number;

// A state that is possible, with the weight of the case in which it began.
struct Item {
  State state;
  Number weight = 0;

  auto operator<=>(const Item&) const = default;
};

// Ascending. Only an average has weights, and there a state may come twice.
using Block = std::vector<Item>;

struct Branch {
  Index outcome;
  Block block;
};

class Game {
 public:
  // With `weighted`, for an average. Throws Invalid and Refused.
  Game(const Json& puzzle, bool weighted);

  Index cases() const { return static_cast<Index>(weights_.size()); }
  Index tests() const { return tests_; }
  bool fixed() const { return fixed_; }
  bool changes() const { return changes_; }
  bool has_answers() const { return has_answers_; }
  bool has_state(State state) const;
  Number weight(State state) const { return weights_[state % cases()]; }
  const Block& start() const { return start_; }

  // None where only an outcome wins.
  const std::vector<Index>& answers(State state) const { return answers_[state % cases()]; }

  bool wins(Index outcome) const { return winning_[outcome] != 0; }

  // Each throws Invalid if the game has no such name.
  Index test_named(const std::string& name) const;
  Index outcome_named(const std::string& name) const;
  Index answer_named(const std::string& name) const;

  // Calls `visit` with each outcome that the test may report, a winning one too, and the next
  // state.
  template <class Visit>
  void for_each_report(State state, Index test, const Visit& visit) const {
    const Number all = cases();
    const Number now = state < all ? state : state % all;
    const Number other = state < all ? 0 : state / all;
    for (const auto& [shows, becomes] : cell(now, test)) {
      const Number next = becomes.value_or(now);
      if (truth_) {
        for (const Move& real : cell(other, test))
          if (real.shows == shows) visit(shows, next + all * real.becomes.value_or(other));
        continue;
      }
      visit(shows, next + all * other);
      if (other == 0) continue;
      for (const Index lie : columns_[test])
        if (lie != shows && !wins(lie)) visit(lie, next + all * (other - 1));
    }
  }

  // The same for the outcomes after which the game goes on.
  template <class Visit>
  void for_each_move(State state, Index test, const Visit& visit) const {
    for_each_report(state, test, [&](Index outcome, State next) {
      if (!wins(outcome)) visit(outcome, next);
    });
  }

  // What each outcome that can occur leaves, which is nothing if it wins.
  std::vector<Branch> branches(const Block& block, Index test) const;

  bool is_right(Index answer, const Block& block) const;
  bool settled(const Block& block) const;

  // "In the listed game of 3 cases and 2 tests, with ..."
  std::string words() const;

 private:
  struct Move {
    Index shows;
    std::optional<Number> becomes;
  };
  using Names = std::unordered_map<std::string, Index>;

  const std::vector<Move>& cell(Number row, Index test) const {
    return cells_[grid_[row * tests_ + test]];
  }
  void read_table(const Json& table);
  void read_row(const std::string& text);
  void read_rules(const Json& puzzle);

  bool weighted_;
  Index tests_ = 0;
  Names case_names_, test_names_, outcome_names_, answer_names_;
  std::vector<Number> weights_;
  std::vector<std::vector<Index>> answers_;
  std::vector<std::vector<Move>> cells_;
  std::vector<Index> grid_;
  std::vector<std::uint8_t> winning_;
  std::vector<std::vector<Index>> columns_;  // only under lies
  bool has_answers_ = true;
  bool changes_ = false;

  bool fixed_ = false;
  Number lies_ = 0;
  std::optional<Number> truth_;
  std::size_t records_ = 0;
  Block start_;
};

}  // namespace assay::check::games
