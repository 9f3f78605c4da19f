#include "tools/assay/puzzle/statement.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/errors.hpp"
#include "engine/game/names.hpp"
#include "tools/assay/strings/numbers.hpp"
#include "tools/assay/strings/quote.hpp"

namespace assay::cli {
namespace {

// Groups change the defaults: they hold any total of fakes, of either direction.
void adopt_groups(Rules& rules, const Statement& statement) {
  if (statement.groups.size() > kMaxGroups) {
    throw BadInput(
        fmt::format("{} groups are past the limit of {}", statement.groups.size(), kMaxGroups));
  }
  rules.groups = statement.groups;
  rules.kind = Kind::mixed;
  rules.fakes = {0, 0};
  for (const Group& group : rules.groups) {
    rules.coins += group.size;
    rules.fakes.high += std::min(group.size, group.fakes.high);
  }
  if (statement.coins && *statement.coins != rules.coins) {
    throw BadInput(fmt::format("the groups hold {} coins, not {}: they replace the number of coins",
                               rules.coins, *statement.coins));
  }
}

}  // namespace

StatedGoal parse_goal(std::string_view subject, std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::optional<Goal> goal = named<Goal>(text.substr(0, colon));
  if (goal && colon == std::string_view::npos) return {.goal = *goal};
  if (goal != Goal::genuine) {
    throw BadInput(fmt::format("{}: {} is not one of {}, genuine:K", subject, quote(text),
                               fmt::join(kNames<Goal>, ", ")));
  }
  return {Goal::genuine, parse_number(subject, text.substr(colon + 1), {1, kMaxCoins})};
}

Statement overridden(Statement base, const Statement& changes) {
  if (changes.coins || !changes.groups.empty()) {
    base.coins = changes.coins;
    base.groups = changes.groups;
  }
  if (changes.reference) base.reference = changes.reference;
  if (changes.fakes) base.fakes = changes.fakes;
  if (changes.kind) base.kind = changes.kind;
  if (changes.goal) base.goal = changes.goal;
  if (changes.fixed) base.fixed = changes.fixed;
  if (changes.lies) base.lies = changes.lies;
  if (changes.pan_limit) base.pan_limit = changes.pan_limit;
  if (!changes.after.empty()) base.after = changes.after;
  return base;
}

Rules completed(const Statement& statement) {
  Rules rules;
  if (!statement.groups.empty()) {
    adopt_groups(rules, statement);
  } else if (statement.coins) {
    rules.coins = *statement.coins;
  } else {
    throw BadInput("the number of coins is missing: give --coins, --group or --puzzle");
  }
  rules.reference = statement.reference.value_or(rules.reference);
  rules.fakes = statement.fakes.value_or(rules.fakes);
  rules.kind = statement.kind.value_or(rules.kind);
  if (statement.goal) {
    rules.goal = statement.goal->goal;
    rules.genuine = statement.goal->genuine;
  }
  rules.fixed = statement.fixed.value_or(rules.fixed);
  rules.lies = statement.lies.value_or(rules.lies);
  rules.pan_limit = statement.pan_limit;
  rules.after = statement.after;
  return rules;
}

}  // namespace assay::cli
