#include "search/games/proof.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "search/games/totals.hpp"
#include "search/games/tree_search.hpp"
#include "search/games/unfold.hpp"

namespace assay::games {
namespace {

// It takes the way of the search again, and asks that which branch is lost.
struct Refuter {
  const Board& board;
  TreeSearch search{board};
  Proof proof{};
  PositionMap<std::size_t> latest{};

  std::size_t refute(Position position, Budget budget, const Descent& above) {
    const auto known = latest.find(position);
    if (known != latest.end() && proof.lemmas[known->second].budget >= budget) return known->second;
    Lemma lemma{copy_of(position), budget};
    if (budget > 0) refute_each_test(lemma, above);
    proof.lemmas.push_back(std::move(lemma));
    return latest[copy_of(position)] = proof.lemmas.size() - 1;
  }

  void refute_each_test(Lemma& lemma, const Descent& above) {
    const Position position = lemma.position;
    Choices choices(board, position, lemma.budget);
    lemma.core = copy_of(choices.core());
    if (choices.size() == 0) return;
    Stabiliser symmetries(above.symmetries, position);
    const Descent descent{above.context, symmetries};
    if (search.wants_symmetries(lemma.budget, choices.size()))
      lemma.symmetries = symmetries.group();
    choices.rank_the_rest(lemma.symmetries.get());
    Splitter splitter(board.arena);
    for (std::size_t rank = 0; rank < choices.size(); ++rank) {
      if (choices.ruled_out(rank)) continue;
      const auto children = splitter.children(position, choices[rank]);
      const Position lost =
          search.lost_child(position, children, lemma.budget - 1, descent).value();
      if (lemma.budget > 1 && lost.data() != position.data())
        lemma.by.push_back(refute(lost, lemma.budget - 1, descent));
      choices.rule_out(lost);
    }
    std::ranges::sort(lemma.by);
    lemma.by.erase(std::unique(lemma.by.begin(), lemma.by.end()), lemma.by.end());
  }
};

}  // namespace

Proof prove_lost(Posed& game, Budget budget, const Context& context) {
  const Block start = game.arena().start();
  const bool plain = game.counted_out(budget) || budget < tuning::kLeastBudgetForSymmetries ||
                     Choices(game.board(), start, budget).size() == 0;
  Stabiliser all(plain ? nullptr : game.symmetries());
  Refuter refuter{game.board()};
  refuter.proof.of_the_start = refuter.refute(start, budget, {context, all});
  return std::move(refuter.proof);
}

Proof prove_trapped(const Posed& game, const Trap& trap) {
  Proof proof{{{trap.front(), kNoBudget}}};
  PositionMap<std::size_t> numbers{{trap.front(), 0}};
  Splitter splitter(game.arena());
  for (std::size_t at = 0; at < proof.lemmas.size(); ++at) {
    const States position = proof.lemmas[at].position;
    std::vector<std::size_t> by{at};
    for (Test test = 0; test < game.arena().tests(); ++test) {
      const auto children = splitter.children(position, test);
      const auto is_covered = [&](Position member) {
        Watch::count(member.size());
        return std::ranges::any_of(children,
                                   [&](auto& one) { return covers(one.position, member); });
      };
      if (std::ranges::any_of(by,
                              [&](auto cited) { return is_covered(proof.lemmas[cited].position); }))
        continue;
      const auto member = std::ranges::find_if(trap, is_covered);
      if (member == trap.end()) throw std::logic_error("a test leads out of a trap");
      const auto [entry, fresh] = numbers.try_emplace(*member, proof.lemmas.size());
      if (fresh) proof.lemmas.push_back({*member, kNoBudget});
      by.push_back(entry->second);
    }
    proof.lemmas[at].by.assign(by.begin() + 1, by.end());
  }
  return proof;
}

// A bound that is not exact depends on what was known before. So this searches afresh, on one
// thread, and keeps the highest bound of each block.
Proof prove_total(Posed& game, Budget budget, Count total, const Context& context) {
  Proof proof;
  std::map<Budget, PositionMap<std::size_t>> numbers;
  const auto keep = [&](Block block, Budget left, Count bound, const auto& symmetries) {
    const auto [entry, fresh] = numbers[left].try_emplace(copy_of(block), proof.lemmas.size());
    if (fresh) proof.lemmas.push_back({entry->first, left});
    if (Lemma& lemma = proof.lemmas[entry->second]; std::min(bound, total) > lemma.total) {
      lemma.total = std::min(bound, total);
      lemma.symmetries = symmetries;
    }
    proof.of_the_start = entry->second;  // which ends last
  };
  // A checker knows the cases, and not where they came from.
  const bool plain =
      !game.arena().still() || game.arena().states() < game.board().settings.states_for_symmetries;
  Stabiliser all(plain ? nullptr : game.symmetries());
  PositionTable never_forgets(std::size_t{1} << 40);
  const Totals totals(game.board(), never_forgets, Totals::kAllTests, keep);
  if (totals.least(game.arena().start(), budget, total, {context, all}) < total)
    throw std::logic_error("a total that is said to be the least is not");
  return proof;
}

}  // namespace assay::games
