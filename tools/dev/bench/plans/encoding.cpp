#include "tools/dev/bench/plans/encoding.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace plan_cnf {
namespace {

using Word = std::vector<int>;  // for each weighing: -1 left, 0 off, 1 right
using Variables = std::map<Word, Literal>;

Variables word_variables(Formula& formula, int weighings) {
  std::vector<Word> words(1);
  for (int weighing = 0; weighing < weighings; ++weighing) {
    for (const Word& shorter : std::exchange(words, {})) {
      for (const int letter : {-1, 0, 1}) words.emplace_back(shorter).push_back(letter);
    }
  }
  Variables variables;
  for (const Word& word : words) variables[word] = formula.variable();
  return variables;
}

void one_case_a_sequence(Formula& formula, const Variables& used, const Puzzle& puzzle) {
  std::map<Word, Literals> cases;  // by outcome sequence
  if (puzzle.least_fakes == 0) {
    const Literal no_fake = formula.variable();
    formula.clause({no_fake});
    cases[Word(puzzle.weighings)].push_back(no_fake);
  }
  for (auto first = used.begin(); first != used.end(); ++first) {
    if (puzzle.least_fakes <= 1) cases[first->first].push_back(first->second);
    for (auto second = used.begin(); puzzle.most_fakes == 2 && second != first; ++second) {
      const Literal both = formula.variable();
      formula.clause({-first->second, -second->second, both});
      Word outcomes(puzzle.weighings);
      std::ranges::transform(first->first, second->first, outcomes.begin(),
                             [](int a, int b) { return std::clamp(a + b, -1, 1); });
      cases[outcomes].push_back(both);
    }
  }
  for (const auto& [outcomes, literals] : cases) formula.at_most_one(literals);
}

void count_coins(Formula& formula, const Variables& used, int coins) {
  Literals all;
  for (const auto& [word, literal] : used) all.push_back(literal);
  const Literals more_than = formula.count(all, coins);
  formula.clause(std::ssize(more_than) == coins ? Literals{more_than.back()} : Literals{});
}

void even_pans(Formula& formula, const Variables& used, const Puzzle& puzzle) {
  for (int weighing = 0; weighing < puzzle.weighings; ++weighing) {
    std::map<int, Literals> sides;
    for (const auto& [word, literal] : used) sides[word[weighing]].push_back(literal);
    const Literals left = formula.count(sides[-1], puzzle.coins / 2);
    const Literals right = formula.count(sides[1], puzzle.coins / 2);
    for (std::size_t at = 0; at < left.size(); ++at) {
      formula.clause({-left[at], right[at]});
      formula.clause({left[at], -right[at]});
    }
  }
}

// The plan is no less than its image under each reflection of the words: swapping the pans of one
// weighing, or exchanging two weighings with or without swapping the pans of both.
void break_symmetry(Formula& formula, const Variables& used, int weighings) {
  for (int a = 0; a < weighings; ++a) {
    for (int b = a; b < weighings; ++b) {
      for (const int sign : {-1, 1}) {
        Literals own;
        Literals images;
        for (const auto& [word, literal] : used) {
          Word image = word;
          image[a] = sign * word[b];
          image[b] = sign * word[a];
          if (image <= word) continue;  // equal, or already compared the other way round
          own.push_back(literal);
          images.push_back(used.at(image));
        }
        formula.at_least_as_great(own, images);
      }
    }
  }
}

}  // namespace

Formula encode(const Puzzle& puzzle) {
  Formula formula;
  const Variables used = word_variables(formula, puzzle.weighings);
  one_case_a_sequence(formula, used, puzzle);
  count_coins(formula, used, puzzle.coins);
  even_pans(formula, used, puzzle);
  break_symmetry(formula, used, puzzle.weighings);
  return formula;
}

}  // namespace plan_cnf
