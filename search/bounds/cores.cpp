#include "search/bounds/cores.hpp"

#include <algorithm>

#include "search/runtime/ideas.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

std::vector<Coins> coins_worth_keeping(const Position& position) {
  if (position.sizes.size() == 1) return {tuning::size_of_the_next_core(position.sizes[0])};
  std::vector<Count> cases(position.sizes.size());  // with a fake in each class
  for (const Pattern pattern : position.patterns) {
    const Count more = position.cases(pattern);
    for (const Term& term : pattern.terms) cases[term.cls] = add(cases[term.cls], more);
  }
  std::vector<Coins> kept = position.sizes;
  kept[std::ranges::min_element(cases) - cases.begin()] = 0;
  return kept;
}

Position with_few_fakes(const Position& position) {
  Position part{position.game(), position.sizes, {}, position.ballast};
  for (const Pattern pattern : position.patterns)
    if (pattern.fakes() <= tuning::kFakesOfACore) part.patterns.add(pattern);
  return part;
}

}  // namespace

std::optional<Core> likely_core(const Position& position) {
  // Where counting is nearly tight, it refutes a position as soon as any core would.
  const bool tight =
      names_fakes(position.goal) && position.instrument.pan_limit >= position.suspects();
  if (!supports(Idea::cores, position) || tight) return std::nullopt;
  // With many fakes, little is left when coins go, and what is left has ballast to win with.
  const bool many = Coins{2} * position.most_fakes() > position.suspects();
  if (many &&
      (!labelled(position.goal) || position.most_fakes() <= tuning::kMostFakesOfAQuickLastWeighing))
    return std::nullopt;

  Position raw = many ? with_few_fakes(position) : thinned(position, coins_worth_keeping(position));
  raw.ballast += position.suspects() - raw.suspects();
  Branch branch = normalise(raw);
  if (settled(branch.position)) return std::nullopt;
  return Core{std::move(raw.sizes), std::move(branch)};
}

}  // namespace assay
