#include "search/adaptive/simplicity.hpp"

#include <algorithm>
#include <utility>

#include "engine/model/normalise.hpp"
#include "engine/model/position.hpp"
#include "engine/model/shares.hpp"
#include "search/runtime/key.hpp"

namespace assay {

double rough_cases(const Position& position) {
  if (const Count exact = position.cases(); exact < kHuge) return static_cast<double>(exact);
  double all = 0;
  for (const Pattern pattern : position.patterns)
    all += rough_cases_of(position.sizes, pattern.terms);
  return std::min(all, 1e300);
}

std::vector<bool> undecided_classes(const Position& position) {
  std::vector<std::size_t> agreeing(position.sizes.size());
  const std::span<const Term> first = position.patterns[0].terms;
  for (const Pattern pattern : position.patterns)
    for (const Term& term : pattern.terms)
      agreeing[term.cls] += std::ranges::binary_search(first, term) ? 1 : 0;
  std::vector<bool> undecided(agreeing.size());
  for (std::size_t cls = 0; cls < agreeing.size(); ++cls)
    undecided[cls] = agreeing[cls] < position.patterns.size();
  return undecided;
}

std::string gist_of(const Position& position) {
  if (position.form() != AnswerForm::label || !keeps(position, needs::kPlain))
    return Key(position, 0).bytes;
  const std::vector<bool> undecided = undecided_classes(position);
  Position gist{position.game(), position.sizes, {}, std::min<Coins>(position.ballast, 1)};
  std::vector<Term> terms;
  for (const Pattern pattern : position.patterns) {
    terms.clear();
    std::ranges::copy_if(pattern.terms, std::back_inserter(terms),
                         [&](Term term) { return undecided[term.cls]; });
    gist.patterns.add(terms, pattern.lies);
  }
  bool pure = false;
  bool mixed = false;
  for (const Term& term : position.patterns[0].terms)
    if (!undecided[term.cls])
      (term.fakes() == std::exchange(gist.sizes[term.cls], 0) ? pure : mixed) = true;
  return Key(normalise(gist).position, pure + 2 * mixed).bytes;
}

double rough_refinements(const Position& position, const Placement& placement) {
  double all = 0;
  for (const Pattern pattern : position.patterns) {
    double ways = 1;
    for (const Term& term : pattern.terms) {
      const auto [left, right, off] = parts_of(placement[term.cls], position.sizes[term.cls]);
      std::array sizes{left, right, off};
      std::ranges::sort(sizes);
      const Coins free = std::min<Coins>(term.fakes(), position.sizes[term.cls] - term.fakes());
      ways *= static_cast<double>((1 + std::min(sizes[0], free)) * (1 + std::min(sizes[1], free)));
    }
    all += ways;
  }
  return all;
}

}  // namespace assay
