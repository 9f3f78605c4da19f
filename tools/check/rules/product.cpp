#include "tools/check/rules/product.hpp"

#include <utility>

#include "tools/check/base/errors.hpp"
#include "tools/check/rules/counting.hpp"

namespace assay::check {
namespace {

void require_independent_groups(const Puzzle& puzzle) {
  Range total;
  for (const Group& group : puzzle.groups) {
    total.low += std::min(group.fakes.low, group.size);
    total.high += std::min(group.fakes.high, group.size);
  }
  const bool any_directions =
      puzzle.kind == Kind::light || puzzle.kind == Kind::heavy || puzzle.kind == Kind::mixed;
  const bool plain = puzzle.plain() && !puzzle.unknown_sizes &&
                     (puzzle.goal == Goal::genuine || !names_some_coins(puzzle.goal));
  require(!puzzle.groups.empty() && plain && any_directions && puzzle.lies == 0 &&
              puzzle.fakes.low <= total.low && total.high <= puzzle.fakes.high,
          "the puzzle is no product of independent groups");
  require<Refused>(total.high <= kMaxFakes, "the puzzle is past the limit of {} fakes", kMaxFakes);
}

void multiply_by(Knowledge& product, const Knowledge& factor) {
  Position& position = product.position;
  for (const auto earlier = std::exchange(position.patterns, {}); const Pattern& first : earlier) {
    for (const Pattern& second : factor.position.patterns) {
      Terms terms = first.terms;
      for (const Term& term : second.terms)
        terms.push_back(make_term(position.sizes.size() + term.cls, term.heavy, term.light));
      position.add(terms, 0);
    }
  }
  std::ranges::copy(factor.position.sizes, std::back_inserter(position.sizes));
  std::ranges::copy(factor.members, std::back_inserter(product.members));
}

}  // namespace

std::vector<Knowledge> starting_factors(const Puzzle& puzzle) {
  require_independent_groups(puzzle);
  std::vector<Knowledge> factors;
  Coins last = 0;
  for (const Group& group : puzzle.groups) {
    factors.push_back(starting_knowledge(
        {.coins = group.size, .fakes = {0, group.size}, .kind = puzzle.kind, .groups = {group}}));
    for (CoinSet& members : factors.back().members) members = {{last + 1, last + group.size}};
    last += group.size;
  }
  for (const auto& [weighing, outcome] : puzzle.after) {
    const Knowledge weighed = take_factors(factors, disjoint_union(weighing.left, weighing.right));
    factors.push_back(weigh(puzzle, weighed, weighing)[outcome]);
    require(!factors.back().position.patterns.empty(), "the rules of the puzzle leave no case");
  }
  return factors;
}

Knowledge take_factors(std::vector<Knowledge>& factors, const CoinSet& coins) {
  Knowledge product;
  product.position.add({}, 0);
  const auto is_named = [&](const CoinSet& members) { return !common(members, coins).empty(); };
  for (Knowledge& factor : std::exchange(factors, {})) {
    if (std::ranges::any_of(factor.members, is_named)) {
      multiply_by(product, factor);
    } else {
      factors.push_back(std::move(factor));
    }
  }
  return product;
}

void require_too_many_answers(const Puzzle& puzzle, int budget) {
  require(puzzle.goal == Goal::full || puzzle.goal == Goal::identify,
          "answers multiply only under a goal that names the fakes");
  Count answers = 1;
  double rough = 1;
  for (const Knowledge& factor : starting_factors(puzzle)) {
    answers = times(answers, sequences_of_all_answers(puzzle, factor.position, budget));
    rough *= rough_sequences(puzzle, factor.position, budget);
  }
  require(answers > power(3, budget) || surely_too_many(puzzle, rough, budget),
          "the answers of the factors fit the budget");
}

}  // namespace assay::check
