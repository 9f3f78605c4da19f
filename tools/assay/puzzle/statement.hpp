#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/game/rules.hpp"

namespace assay::cli {

// A goal as it is written: "full", or "genuine:2".
struct StatedGoal {
  Goal goal = Goal::full;
  Coins genuine = 1;
};

// Throws BadInput that begins with `subject`.
StatedGoal parse_goal(std::string_view subject, std::string_view text);

// The rules that a user has stated, in a file or as options, before defaults fill the rest.
struct Statement {
  std::optional<Coins> coins{};
  std::optional<Coins> reference{};
  std::optional<Range> fakes{};
  std::optional<Kind> kind{};
  std::optional<StatedGoal> goal{};
  std::optional<bool> fixed{};
  std::optional<int> lies{};
  std::optional<Coins> pan_limit{};
  std::vector<Group> groups{};
  std::vector<Record> after{};
};

// `base`, but with everything that `changes` states. Coins and groups replace each other.
Statement overridden(Statement base, const Statement& changes);

// Fills in the defaults. Throws BadInput when the number of coins is missing or stated two ways.
Rules completed(const Statement& statement);

}  // namespace assay::cli
