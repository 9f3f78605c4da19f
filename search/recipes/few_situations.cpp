// A situation that has been solved serves wherever its kind comes up again, with enough weighings
// and ballast. So each new one takes the winning weighing that leaves the fewest unsolved kinds. A
// second pass tries several to their ends before it chooses.
#include "search/recipes/few_situations.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "engine/model/product.hpp"
#include "engine/strategy/conclusion.hpp"
#include "search/adaptive/found_strategy.hpp"
#include "search/driver/round.hpp"
#include "search/explain/contenders.hpp"
#include "search/recipes/grouping.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

// A third of each class on each pan, rounded either way.
std::vector<Placement> in_thirds(const Position& position) {
  std::vector<Placement> placements;
  for (const Coins more : {1, 2, 0}) {
    Placement placement;
    for (const Coins size : position.sizes)
      placement.push_back({(size + more) / 3, (size + more) / 3});
    if (legal(position, placement) && std::ranges::count(placements, placement) == 0)
      placements.push_back(std::move(placement));
  }
  return placements;
}

class RecipeSearch {
 public:
  RecipeSearch(Search* search, std::size_t most) : search_(search), most_(most) {}

  std::optional<Recipe> run(const Node& root, Budget budget) {
    Spot& start = spot_of(root.knowledge(), budget);
    start.node = root;
    std::optional<Recipe> best;
    for (const bool careful : {false, true}) {
      try {
        forget_from(0);
        Recipe recipe = laid_out(solve(start, careful), root.knowledge());
        if (!best || recipe.situations.size() < best->situations.size()) best = std::move(recipe);
      } catch (const TooLarge&) {
        break;
      }
      if (search_ == nullptr) break;
    }
    return best;
  }

 private:
  struct TooLarge {};
  struct Spot;

  struct Lead {
    Outcome outcome;
    Knowledge known;
    Spot* spot;  // null if it is settled
  };
  struct Move {
    Weighing weighing;
    std::vector<Lead> leads{};
  };
  // A position with its budget, in the coins with which it first came up.
  struct Spot {
    Knowledge known;
    Budget budget;
    std::size_t kind;
    std::optional<Node> node{};  // of a strategy that wins it
    std::optional<bool> won{};   // with little effort, if it has no node
    std::optional<Move> own{};   // that of the node
    std::optional<std::vector<Move>> others{};
  };
  struct Solved {
    const Spot* spot;
    const Move* move;
    std::vector<std::size_t> next{};  // for each lead that is not settled
    Budget depth = 1;
    Coins ballast = 0;  // that it needs
  };

  Spot& spot_of(const Knowledge& known, Budget budget) {
    work_ += tuning::kRecipeWorkOfASpot + known.position().patterns.term_count();
    const std::size_t kind = kinds_.try_emplace(Pools(known).kind, kinds_.size()).first->second;
    solved_of_.resize(kinds_.size());
    return spots_.try_emplace({kind, known.position().ballast, budget}, Spot{known, budget, kind})
        .first->second;
  }

  const Move& own_move(Spot& spot) {
    if (spot.own) return *spot.own;
    own_work_ += spot.known.position().patterns.term_count();
    if (own_work_ > most_ * tuning::kRecipeTermsOfASituation) throw TooLarge{};
    if (!spot.node) spot.node.emplace(spot.known, found_strategy(*search_, spot.budget, false));
    Move move{spot.node->weighing()};
    for (const Outcome outcome : spot.known.outcomes()) {
      const std::optional<Node> child = spot.node->child(outcome);
      if (!child) continue;
      Spot* next = child->leaf() ? nullptr : &spot_of(child->knowledge(), spot.budget - 1);
      // A spot without a node has no moves yet, so it can take the coins of this one.
      if (next != nullptr && !next->node) next->known = child->knowledge(), next->node = child;
      move.leads.push_back({outcome, child->knowledge(), next});
    }
    return spot.own.emplace(std::move(move));
  }

  std::span<const Move> other_moves(Spot& spot) {
    const Position& position = spot.known.position();
    if (spot.others) return *spot.others;
    if (search_ == nullptr || work_ > tuning::kRecipeWork || is_thinned(spot.known) ||
        position.patterns.term_count() > tuning::kRecipeTermsToChoose)
      return {};
    std::vector<Placement> placements = in_thirds(position);
    if (position.suspects() <= tuning::kRecipeCoinsToChoose) {
      placements = contenders_of(position, spot.budget, tuning::kRecipeSteps).placements;
      work_ +=
          placements.size() * (tuning::kRecipeWorkOfASpot + position.patterns.term_count()) / 4;
      placements.resize(std::min(placements.size(), tuning::kRecipeChoices));
    }
    std::vector<Move>& moves = spot.others.emplace();
    for (const Placement& placement : placements) {
      Move& move = moves.emplace_back(Move{weighing_of(spot.known, placement)});
      for (const Outcome outcome : spot.known.outcomes()) {
        if (const auto next = spot.known.after(move.weighing, outcome))
          move.leads.push_back(
              {outcome, *next, next->settled() ? nullptr : &spot_of(*next, spot.budget - 1)});
      }
    }
    return moves;
  }

  bool is_won(Spot& spot) {
    if (spot.node) return true;
    if (!spot.won) {
      if (work_ > 2 * tuning::kRecipeWork) return false;
      const std::uint64_t cases = std::min<Count>(spot.known.cases(), tuning::kRecipeWorkOfATrial);
      work_ += cases + spot.known.position().patterns.term_count();
      spot.won = try_to_win(*search_, spot.known.position(), spot.budget, 0).won();
    }
    return *spot.won;
  }

  std::optional<std::size_t> solution_for(const Spot& spot) const {
    for (const std::size_t id : solved_of_[spot.kind]) {
      const Solved& solved = solved_[id];
      if (search_ == nullptr
              ? solved.spot == &spot
              : solved.depth <= spot.budget && solved.ballast <= spot.known.position().ballast)
        return id;
    }
    return std::nullopt;
  }

  // Up to `most` that win, the most promising first.
  std::vector<const Move*> best_moves(Spot& spot, std::size_t most) {
    std::vector<std::pair<std::size_t, const Move*>> ranked;
    const auto rank = [&](const Move& move) {
      std::vector<std::size_t> kinds;
      for (const Lead& lead : move.leads)
        if (lead.spot != nullptr && !solution_for(*lead.spot) &&
            std::ranges::count(kinds, lead.spot->kind) == 0)
          kinds.push_back(lead.spot->kind);
      ranked.emplace_back(kinds.size(), &move);
    };
    rank(own_move(spot));
    if (ranked[0].first > 0) std::ranges::for_each(other_moves(spot), rank);
    // Among many coins, thirds keep the sizes that come up close together.
    if (spot.known.position().suspects() > tuning::kRecipeCoinsToChoose)
      std::rotate(ranked.begin(), ranked.begin() + 1, ranked.end());
    std::ranges::stable_sort(ranked, {}, [](const auto& one) { return one.first; });
    work_ += ranked.size() / 4;

    std::vector<const Move*> moves;
    for (const auto& [kinds, move] : ranked) {
      const auto is_served = [&](const Lead& lead) {
        return lead.spot == nullptr || solution_for(*lead.spot) || is_won(*lead.spot);
      };
      if (std::ranges::all_of(move->leads, is_served)) moves.push_back(move);
      if (moves.size() == most || (kinds == 0 && !moves.empty())) break;
    }
    return moves;
  }

  std::size_t solve(Spot& spot, bool careful) {
    if (const auto id = solution_for(spot)) return *id;
    Watch::poll();
    careful = careful && work_ < tuning::kRecipeWork;
    const std::vector<const Move*> moves = best_moves(spot, careful ? tuning::kRecipeTrials : 1);
    const Move* best = moves.front();
    const std::size_t before = solved_.size();
    for (std::size_t at = 0, fewest = kHuge; moves.size() > 1 && at < moves.size(); ++at) {
      solve_by(spot, *moves[at], false);
      if (solved_.size() < fewest) fewest = solved_.size(), best = moves[at];
      forget_from(before);
    }
    return solve_by(spot, *best, careful);
  }

  std::size_t solve_by(const Spot& spot, const Move& move, bool careful) {
    const CoinSet& ballast = spot.known.ballast();
    Solved solved{&spot, &move};
    if (!spot.known.position().instrument.tagged())
      solved.ballast = ((move.weighing.left | move.weighing.right) & ballast).size();
    for (const Lead& lead : move.leads) {
      if (lead.spot == nullptr) continue;
      const Solved& next = solved_[solved.next.emplace_back(solve(*lead.spot, careful))];
      solved.depth = std::max(solved.depth, next.depth + 1);
      solved.ballast =
          std::max(solved.ballast, next.ballast - (lead.known.ballast() - ballast).size());
    }
    if (const auto id = solution_for(spot)) return *id;
    for (const std::size_t id : solved_of_[spot.kind]) {
      const Solved& other = solved_[id];
      if (other.next == solved.next && placement_of(other.spot->known, other.move->weighing) ==
                                           placement_of(spot.known, move.weighing))
        return id;
    }
    if (solved_.size() == most_) throw TooLarge{};
    solved_of_[spot.kind].push_back(solved_.size());
    solved_.push_back(std::move(solved));
    return solved_.size() - 1;
  }

  void forget_from(std::size_t id) {
    for (; solved_.size() > id; solved_.pop_back())
      solved_of_[solved_.back().spot->kind].pop_back();
  }

  static std::vector<CoinSet> pools_for(const Solved& solved, const Knowledge& known) {
    const Pools pools(known);
    std::vector<CoinSet> listed;
    for (const std::size_t pool : by_lowest_coin(Pools(solved.spot->known)))
      listed.push_back(pools.coins[pool]);
    return listed;
  }

  // The longest situations come first, so a reader only ever goes down the page.
  Recipe laid_out(std::size_t root, const Knowledge& start) const {
    std::vector<std::size_t> order{root};
    std::map<std::size_t, std::size_t> places{{root, 0}};
    for (std::size_t at = 0; at < order.size(); ++at)
      for (const std::size_t next : solved_[order[at]].next)
        if (places.emplace(next, 0).second) order.push_back(next);
    std::ranges::stable_sort(order, std::greater{},
                             [&](std::size_t id) { return solved_[id].depth; });
    for (std::size_t at = 0; at < order.size(); ++at) places[order[at]] = at;

    Recipe recipe{pools_for(solved_[root], start)};
    Coins dealt = 0;
    const auto comes_next = [&](const CoinSet& pool) {
      dealt += pool.size();
      return pool == CoinSet::run(dealt - pool.size() + 1, dealt);
    };
    if (std::ranges::all_of(recipe.start, comes_next)) recipe.start.clear();
    for (const std::size_t id : order) {
      const Solved& solved = solved_[id];
      std::vector<Continuation> continuations;
      for (auto next = solved.next.begin(); const Lead& lead : solved.move->leads) {
        if (lead.spot == nullptr) {
          continuations.push_back({lead.outcome, conclusion_of(lead.known.answer())});
        } else {
          continuations.push_back(
              {lead.outcome, {}, places[*next], pools_for(solved_[*next], lead.known)});
          ++next;
        }
      }
      recipe.situations.push_back(
          situation_of(solved.spot->known, solved.move->weighing, continuations));
      recipe.situations.back().name = 'S' + std::to_string(recipe.situations.size());
    }
    return recipe;
  }

  Search* search_;
  std::size_t most_;
  std::uint64_t work_ = 0;      // past its limit, no further choices are looked for
  std::uint64_t own_work_ = 0;  // on the positions that the recipe must have
  std::unordered_map<std::string, std::size_t> kinds_;
  std::map<std::tuple<std::size_t, Coins, Budget>, Spot> spots_;
  std::vector<Solved> solved_;
  std::vector<std::vector<std::size_t>> solved_of_;  // by kind
};

}  // namespace

std::optional<Recipe> recipe_of(const Node& root, Budget budget, Search* search, std::size_t most) {
  const Knowledge& start = root.knowledge();
  if (start.factors().size() > 1 && patterns_of(start.factors()) > most) return std::nullopt;
  try {
    return RecipeSearch(search, most).run(root, budget);
  } catch (const PositionTooLarge&) {
    return std::nullopt;
  }
}

}  // namespace assay
