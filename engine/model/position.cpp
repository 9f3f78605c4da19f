#include "engine/model/position.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <numeric>

#include "engine/base/errors.hpp"

namespace assay {

int Pattern::heavy() const {
  int heavy = 0;
  for (const Term& term : terms) heavy += term.heavy;
  return heavy;
}

int Pattern::light() const {
  int light = 0;
  for (const Term& term : terms) light += term.light;
  return light;
}

void Patterns::require_room(Count patterns) {
  if (patterns > kMaxPatterns)
    throw PositionTooLarge(
        fmt::format("a position has more than {} patterns of fakes, the limit", kMaxPatterns));
}

void Patterns::add(std::span<const Term> terms, int lies) {
  require_room(rows_.size() + 1);
  assert(std::ranges::adjacent_find(terms, std::greater_equal{}, &Term::cls) == terms.end());
  assert(std::ranges::count(terms, 0, &Term::fakes) == 0 && lies >= 0);
  rows_.push_back({static_cast<std::uint32_t>(terms_.size()),
                   static_cast<std::uint16_t>(terms.size()), static_cast<std::uint16_t>(lies)});
  for (const Term& term : terms) terms_.push_back(term);
}

void Patterns::reserve(std::size_t patterns, std::size_t terms) {
  rows_.reserve(patterns);
  terms_.reserve(terms);
}

Coins Position::suspects() const { return std::reduce(sizes.begin(), sizes.end()); }

Count Position::cases(const Pattern& pattern) const { return cases_of(sizes, pattern.terms); }

Count Position::cases() const {
  Count all = 0;
  for (const Pattern pattern : patterns) all = add(all, cases(pattern));
  return all;
}

int Position::most_fakes() const {
  int most = 0;
  for (const Pattern pattern : patterns) most = std::max(most, pattern.fakes());
  return most;
}

int Position::most_lies() const {
  int most = 0;
  for (const Pattern pattern : patterns) most = std::max(most, pattern.lies);
  return most;
}

int label(Goal goal, const Pattern& pattern) {
  return labelled(goal) ? Game({.goal = goal}).label(pattern.heavy(), pattern.light())
                        : pattern.fakes();
}

bool well_formed(const Position& position) {
  std::vector<bool> holds_a_fake(position.sizes.size());
  std::vector<std::span<const Term>> rows;
  for (const Pattern pattern : position.patterns) {
    for (const Term& term : pattern.terms) {
      if (term.cls >= position.sizes.size() || term.fakes() > position.sizes[term.cls])
        return false;
      holds_a_fake[term.cls] = true;
    }
    rows.push_back(pattern.terms);
  }
  std::ranges::sort(rows, std::ranges::lexicographical_compare);
  return std::ranges::count(holds_a_fake, false) == 0 && position.ballast >= 0 &&
         std::ranges::adjacent_find(rows, std::ranges::equal) == rows.end();
}

bool settled(const Position& position) {
  const Patterns& patterns = position.patterns;
  if (patterns.empty()) return true;
  const auto all = [&](auto holds) {
    for (const Pattern pattern : patterns)
      if (!holds(pattern)) return false;
    return true;
  };
  switch (position.form()) {
    case AnswerForm::whole_case:
      return patterns.size() == 1 && position.cases() == 1;
    case AnswerForm::fake_coins:
      // Each coin of a class is fake in some case, so it has to be fake in all.
      return all([suspects = position.suspects()](Pattern p) { return p.fakes() == suspects; });
    case AnswerForm::label:
      return all([&, first = position.label(patterns[0])](Pattern p) {
        return position.label(p) == first;
      });
    case AnswerForm::genuine_coins:
      break;
  }
  return position.wanted == 0;
}

}  // namespace assay
