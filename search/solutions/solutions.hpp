// All the ways to solve a puzzle. Unlike the search for one, this leaves out no weighing as
// dominated or idle: its only shortcuts are symmetry and the counting bound.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assay/rules.hpp"
#include "engine/games/puzzle.hpp"

namespace assay::solutions {

inline constexpr Coins kMostCoins = 1000;
inline constexpr std::size_t kMostListed = 100'000;  // openings, or plans

// A `Step` is a round in numbered coins, or a test. What is listed when the work is stopped holds,
// but there may be more.
template <class Step>
struct Found {
  std::vector<Step> openings{};
  std::optional<std::string> strategies{};  // in decimal, unless the rules want a plan
  std::vector<std::vector<Step>> plans{};   // if they do
};

// Both throw BadInput past a limit, and Stopped.
void find_all(const Rules& rules, Budget budget, Found<Loading>& found);
void find_all(const games::Puzzle& puzzle, Budget budget, Found<games::TestId>& found);

// Throws BadInput if `listed` leaves no room for one more.
void require_room(std::size_t listed, std::string_view things);

}  // namespace assay::solutions
