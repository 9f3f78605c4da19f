#include "tools/check/rules/focus.hpp"

#include <set>

#include "tools/check/base/errors.hpp"
#include "tools/check/game/division.hpp"

namespace assay::check {

Focused focus_on(const Position& position, const std::vector<Coins>& kept) {
  require(std::ranges::equal(kept, position.sizes, std::less_equal{}),
          "\"focus\" needs one number a class, at most its size");
  Division division;
  std::vector<Coins> aside;
  for (std::size_t cls = 0; cls < kept.size(); ++cls) {
    aside.push_back(position.sizes[cls] - kept[cls]);
    division.parts.push_back({2 * cls, 2 * cls + 1});
    division.sizes.insert(division.sizes.end(), {kept[cls], aside[cls]});
  }

  Focused focused{{.sizes = kept, .patterns = {}}, {}};
  std::int64_t patterns = 0;
  for (const Pattern& pattern : position.patterns) {
    division.spread(pattern.terms, [&](const Terms& terms) {
      require<Refused>(++patterns <= kMaxPatterns, "a focus is past the limit of {} patterns",
                       kMaxPatterns);
      std::array<Terms, 2> halves;
      for (const Term& term : terms)
        halves[term.cls % 2].push_back(make_term(term.cls / 2, term.heavy, term.light));
      focused.others[halves[0]].add(halves[1], pattern.lies);
    });
  }
  for (auto& [found, others] : focused.others) {
    others.sizes = aside;
    focused.kept.add(found, std::ranges::max(others.patterns, {}, &Pattern::lies).lies);
  }
  return focused;
}

void require_counting_serves(const Puzzle& puzzle, const std::map<Terms, Position>& others) {
  require(puzzle.goal == Goal::count || puzzle.goal == Goal::exactly,
          "this goal cannot be met without the rest");
  std::set<int> numbers;
  for (const auto& [found, rest] : others)
    for (const Pattern& pattern : rest.patterns) numbers.insert(pattern.heavy() + pattern.light());
  require(numbers.size() <= 1, "the coins that are set aside hold no known number of fakes");
}

}  // namespace assay::check
