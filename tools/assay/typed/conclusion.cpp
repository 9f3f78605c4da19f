#include "tools/assay/typed/conclusion.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "tools/assay/wording/wording.hpp"

namespace assay::cli {
namespace {

// Moves `count` coins out of `pool`, those of `favoured` first.
CoinSet draw_coins(CoinSet& pool, Coins count, const CoinSet& favoured) {
  const CoinSet liked = pool & favoured;
  CoinSet drawn = liked.slice(0, std::min(count, liked.size()));
  drawn |= (pool - liked).slice(0, count - drawn.size());
  pool = pool - drawn;
  return drawn;
}

// The case of `pattern` with the most fakes among `favoured`. The first pick goes to the heavy
// fakes or to the light ones.
Case leaning_case(const Knowledge& knowledge, const Pattern& pattern, const CoinSet& favoured,
                  bool heavy_first) {
  Case one;
  for (const Term& term : pattern.terms) {
    CoinSet pool = knowledge.members(term.cls);
    if (heavy_first) one.heavy |= draw_coins(pool, term.heavy, favoured);
    one.light |= draw_coins(pool, term.light, favoured);
    if (!heavy_first) one.heavy |= draw_coins(pool, term.heavy, favoured);
  }
  return one;
}

}  // namespace

Conclusion conclusion_of(const Answer& answer) {
  switch (answer.goal) {
    case Goal::full:
      return {.heavy = answer.heavy, .light = answer.light, .no_others = true};
    case Goal::identify:
      return {.fakes = answer.fakes, .no_others = true};
    case Goal::direction:
      return {.direction = answer.direction};
    case Goal::detect:
      return {.any_fake = answer.any_fake};
    case Goal::count:
      return {.count = answer.count};
    case Goal::genuine:
      break;
  }
  return {.genuine = answer.genuine};
}

bool answers(const Conclusion& conclusion, Goal goal) {
  if (conclusion.no_others &&
      (conclusion.fakes.empty() || (goal != Goal::full && goal != Goal::direction))) {
    return true;
  }
  return (goal == Goal::direction && conclusion.direction) ||
         (goal == Goal::detect && (conclusion.any_fake || conclusion.count)) ||
         (goal == Goal::count && conclusion.count) ||
         (goal == Goal::genuine && !conclusion.genuine.empty());
}

bool holds(const Conclusion& conclusion, const Case& one) {
  const CoinSet fakes = one.heavy | one.light;
  if (conclusion.never || !(conclusion.heavy - one.heavy).empty() ||
      !(conclusion.light - one.light).empty() || !(conclusion.fakes - fakes).empty() ||
      !(conclusion.genuine & fakes).empty()) {
    return false;
  }
  if (conclusion.no_others && fakes != (conclusion.heavy | conclusion.light | conclusion.fakes))
    return false;
  if (conclusion.direction &&
      conclusion.direction != answer_of(one, Goal::direction, 0).direction) {
    return false;
  }
  if (conclusion.any_fake && *conclusion.any_fake == fakes.empty()) return false;
  return !conclusion.count || *conclusion.count == fakes.size();
}

// Each part of a conclusion is either the same for all cases of a pattern, or else false in the
// case that leans furthest against it, if it is false in any. So these trials miss nothing.
std::optional<Case> counterexample(const Conclusion& conclusion, const Knowledge& knowledge) {
  const CoinSet all = CoinSet::run(1, kMaxCoins);
  const std::array<std::pair<CoinSet, bool>, 5> trials{{
      {all - (conclusion.heavy | conclusion.light | conclusion.fakes), true},
      {all - conclusion.heavy, true},
      {all - conclusion.light, false},
      {all - conclusion.fakes, true},
      {conclusion.genuine, true},
  }};
  for (const Pattern pattern : knowledge.position().patterns) {
    for (const auto& [favoured, heavy_first] : trials) {
      Case one = leaning_case(knowledge, pattern, favoured, heavy_first);
      if (!holds(conclusion, one)) return one;
    }
  }
  return std::nullopt;
}

std::string to_text(const Conclusion& conclusion) {
  if (conclusion.never) return "impossible";
  std::vector<std::string> parts;
  const auto list = [&](const CoinSet& coins, std::string_view word) {
    if (!coins.empty()) parts.push_back(fmt::format("{} {}", to_text(coins), word));
  };
  const auto say = [&](const Answer& answer) { parts.push_back(to_text(answer)); };
  list(conclusion.heavy, "heavy");
  list(conclusion.light, "light");
  list(conclusion.fakes, "fake");
  list(conclusion.genuine, "genuine");
  if (conclusion.direction) say({.goal = Goal::direction, .direction = *conclusion.direction});
  if (conclusion.any_fake) say({.goal = Goal::detect, .any_fake = *conclusion.any_fake});
  if (conclusion.count) say({.goal = Goal::count, .count = *conclusion.count});
  if (parts.empty()) return conclusion.no_others ? "no fake" : "nothing";
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace assay::cli
