#include "tools/formats/wording/recipe_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/joined.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

using Situation = Recipe::Situation;

constexpr std::size_t kMostPatternsInARemark = 6;

std::string heap_text(const Situation& situation, const std::vector<Coins>& groups,
                      Coins genuine = 0) {
  std::vector<std::string> names(groups.size());
  std::ranges::transform(groups, names.begin(),
                         [&](Coins group) { return situation.groups[group].name; });
  if (genuine == 0) return joined(names, "+");
  return fmt::format("{}{}{} genuine", joined(names, "+"), names.empty() ? "" : " + ", genuine);
}

std::vector<Coins> groups_of(const Situation& situation, std::size_t pool) {
  std::vector<Coins> groups;
  for (Coins group = 0; group < std::ssize(situation.groups); ++group)
    if (situation.groups[group].pool == pool) groups.push_back(group);
  return groups;
}

std::string answer_text(const Situation& situation, const Conclusion& answer, const Rules& rules) {
  if (const auto& piles = answer.piles)
    return fmt::format("piles {} and {}", heap_text(situation, piles->left.list()),
                       heap_text(situation, piles->right.list()));
  std::vector<std::string> claims;
  for (const auto& [groups, state] : {std::pair(answer.heavy.list(), "heavy"),
                                      {answer.light.list(), "light"},
                                      {answer.fakes.list(), "fake"},
                                      {answer.genuine.list(), "genuine"}}) {
    if (groups.empty()) continue;
    const bool one = groups.size() == 1 && situation.groups[groups[0]].coins == 1;
    claims.push_back(
        fmt::format("{} {} {}", heap_text(situation, groups), one ? "is" : "are", state));
  }
  return claims.empty() ? to_text(answer, rules) : joined(claims, ", ");
}

// With `by_pans`, a pan goes by how it has moved.
std::string sequel_text(const Recipe& recipe, const Situation& situation, Outcome outcome,
                        const Rules& rules, bool by_pans) {
  const Recipe::Sequel& sequel = *situation.sequels[index(outcome)];
  if (sequel.answer) return answer_text(situation, *sequel.answer, rules);
  auto [lighter, heavier] = situation.pans;
  if (outcome == Outcome::left_heavier) std::swap(lighter, heavier);
  std::vector<std::string> pools;
  for (const std::vector<Coins>& pool : sequel.pools) {
    CoinSet rest = CoinSet::of(pool);
    std::vector<std::string> names;
    for (const auto& [pan, word] : {std::pair(lighter, "lighter"), {heavier, "heavier"}}) {
      if (!by_pans || pan.empty() || !(pan - rest).empty()) continue;
      rest = rest - pan;
      names.emplace_back(word);
    }
    if (!rest.empty()) names.push_back(heap_text(situation, rest.list()));
    pools.push_back(joined(names, "+"));
  }
  return fmt::format("{} with {}", recipe.situations[sequel.situation].name, joined(pools, ", "));
}

std::vector<std::string> sequels_text(const Recipe& recipe, const Situation& situation,
                                      const Rules& rules) {
  const auto text = [&](Outcome outcome, bool by_pans) {
    return situation.sequels[index(outcome)]
               ? sequel_text(recipe, situation, outcome, rules, by_pans)
               : "";
  };
  std::array<std::string, 3> texts;
  std::ranges::transform(kOutcomes, texts.begin(),
                         [&](Outcome outcome) { return text(outcome, false); });
  if (std::string either = text(Outcome::left_lighter, true);
      texts[0] != texts[2] && either == text(Outcome::left_heavier, true))
    texts[0] = texts[2] = std::move(either);

  std::vector<std::string> lines;
  for (std::size_t at = 0; at < texts.size(); ++at) {
    const std::string own = texts[at];
    std::string signs;
    for (std::size_t same = at; same < texts.size() && !own.empty(); ++same) {
      if (texts[same] != own) continue;
      signs += symbol(kOutcomes[same]);
      texts[same].clear();
    }
    if (!own.empty()) lines.push_back(fmt::format("{} {}", joined(signs, " or "), own));
  }
  return lines;
}

}  // namespace

std::string to_text(Coins coins, const Suspicion& suspicion) {
  const std::string_view way = suspicion.heavy == suspicion.light ? ""
                               : suspicion.heavy                  ? "heavy"
                                                                  : "light";
  const std::string_view are = coins == 1 ? "is" : "are";
  if (suspicion.fakes == 0) return fmt::format("{} {} genuine", coins, are);
  if (suspicion.fakes == coins)
    return fmt::format("{} {} {}", coins, are, way.empty() ? "fake" : way);
  if (suspicion.fakes)
    return fmt::format(
        "{} hold {}", coins,
        counted(*suspicion.fakes, way.empty() ? "fake" : fmt::format("{} fake", way)));
  if (suspicion.alike && coins > 1) return fmt::format("{} are alike", coins);
  return fmt::format("{} may be {}", coins, way.empty() ? "either" : way);
}

std::string pools_text(const Situation& situation) {
  std::vector<std::string> pools;
  for (const Recipe::Pool& pool : situation.pools) {
    const std::vector<Coins> groups = groups_of(situation, pools.size());
    std::vector<std::string> shares;
    for (const Coins group : groups) {
      const auto& own = situation.groups[group];
      shares.push_back(groups.size() == 1 ? own.name : fmt::format("{} {}", own.name, own.coins));
    }
    pools.push_back(
        fmt::format("{} ({})", to_text(pool.coins.value(), pool.suspicion), joined(shares, ", ")));
  }
  return joined(pools, ", ");
}

std::string cases_text(const Situation& situation, std::size_t most) {
  if (situation.cases.size() > most) return "";
  bool lies = false;
  for (const Pattern pattern : situation.cases) lies = lies || pattern.lies > 0;
  std::vector<std::string> cases;
  for (const Pattern pattern : situation.cases) {
    std::vector<std::string> fakes;
    for (const Term& term : pattern.terms) {
      const std::string pool = heap_text(situation, groups_of(situation, term.cls));
      if (term.heavy > 0) fakes.push_back(fmt::format("{} heavy in {}", term.heavy, pool));
      if (term.light > 0) fakes.push_back(fmt::format("{} light in {}", term.light, pool));
    }
    cases.push_back((fakes.empty() ? "no fake" : joined(fakes, " and ")) +
                    (lies ? fmt::format(" ({} to come)", counted(pattern.lies, "lie")) : ""));
  }
  std::ranges::sort(cases);
  return joined(cases, ", or ");
}

ToldRecipe told(const Recipe& recipe, const Rules& rules) {
  ToldRecipe words{
      fmt::format("Begin at S1{}. Deal the coins into the groups in brackets, and weigh: < is left "
                  "lighter, = is balanced, > is left heavier.\n"
                  "\"S2 with A+B, C\" goes on at S2, with A and B as its first lot of coins and C "
                  "as its second. \"lighter\" and \"heavier\" are the groups on that pan.\n"
                  "Each situation names its groups anew. \"2 genuine\" are any two coins that are "
                  "known to be.",
                  recipe.start.empty() && recipe.situations[0].pools.size() > 1
                      ? ", with the coins in order"
                      : ""),
      "",
      {}};
  const NamedCoins by_number({});  // as letters are the names of groups
  std::vector<std::string> pools(recipe.start.size());
  std::ranges::transform(recipe.start, pools.begin(),
                         [](const CoinSet& pool) { return to_text(pool); });
  if (!pools.empty()) words.start = "Begin with " + joined(pools, ", ");

  for (const Situation& situation : recipe.situations) {
    words.situations.push_back(
        {situation.name,
         fmt::format("{}. Weigh {} v {}.", pools_text(situation),
                     heap_text(situation, situation.pans.left.list(), situation.genuine.left),
                     heap_text(situation, situation.pans.right.list(), situation.genuine.right)),
         cases_text(situation, kMostPatternsInARemark), sequels_text(recipe, situation, rules)});
  }
  return words;
}

}  // namespace assay::formats
