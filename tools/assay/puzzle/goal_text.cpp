#include "tools/assay/puzzle/goal_text.hpp"

#include <fmt/core.h>

#include "engine/base/errors.hpp"
#include "engine/base/joined.hpp"
#include "engine/game/names.hpp"
#include "tools/assay/strings/numbers.hpp"
#include "tools/assay/strings/quote.hpp"

namespace assay::cli {
namespace {

bool stands_alone(const GoalRow& row) { return !row.number || row.number->by_default; }

}  // namespace

void parse_goal(std::string_view subject, std::string_view text, Rules& rules) {
  const std::size_t colon = text.find(':');
  const bool bare = colon == std::string_view::npos;
  std::vector<std::string> spellings;
  for (const GoalRow& row : kGoals) {
    if (stands_alone(row)) spellings.emplace_back(row.name);
    if (row.number) spellings.push_back(fmt::format("{}:K", row.name));
    if (row.name != text.substr(0, colon) || (bare ? !stands_alone(row) : !row.number)) continue;
    rules.goal = row.goal;
    if (const std::optional<GoalNumber>& k = row.number) {
      rules.*k->field = bare ? *k->by_default
                             : parse_number(subject, text.substr(colon + 1), {k->least, kMaxCoins});
    }
    return;
  }
  throw BadInput(
      fmt::format("{}: {} is not one of {}", subject, quote(text), joined(spellings, ", ")));
}

std::string goals_help() {
  std::vector<std::string> items;
  for (const GoalRow& row : kGoals) {
    std::string help(row.help);
    if (row.number && stands_alone(row)) {
      help += fmt::format("; {0} is {0}:{1}", row.name, *row.number->by_default);
    }
    items.push_back(fmt::format("{}{} ({})", row.name, row.number ? ":K" : "", help));
  }
  return joined(items, ", ");
}

}  // namespace assay::cli
