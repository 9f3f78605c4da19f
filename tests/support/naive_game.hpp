// A naive second opinion on listed games. It takes nothing from the engine.
#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

namespace assay::oracle {

struct ListedGame {
  struct Move {
    std::string shows;
    int becomes;
  };

  std::vector<std::vector<std::vector<Move>>> cells;  // by case and test
  std::vector<unsigned> answers;                      // as bits; none without the column
  std::vector<int> weights;
  bool fixed = false;
  int lies = 0;
  std::vector<std::pair<int, std::string>> after;
  std::optional<int> truth;
  bool average = false;

  // The cases are c0, c1..., and the tests t0, t1...
  std::string csv() const;
  std::vector<std::pair<std::string, std::string>> options() const;
};

inline constexpr int kNever = 1000;

// Nothing if the game has too many positions.
std::optional<int> least_budget(const ListedGame& game);

// Nothing if no strategy keeps to the budget.
std::optional<std::int64_t> least_total(const ListedGame& game, int budget);

// With every feature of the format, and rules that go together. Half have symmetries.
ListedGame random_game(std::mt19937_64& random);

}  // namespace assay::oracle
