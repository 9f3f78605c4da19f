#include "search/adaptive/search.hpp"

#include <algorithm>
#include <bit>
#include <set>
#include <stdexcept>

#include "search/bounds/counting.hpp"
#include "search/bounds/thinning.hpp"
#include "search/listed/listed_search.hpp"
#include "search/moves/candidates.hpp"
#include "search/moves/climb.hpp"
#include "search/moves/halving.hpp"

namespace assay {
namespace {

constexpr std::size_t kFirstRanks = 4;  // weighings that the first round tries

// Each round may do four times the work of the one before.
std::uint64_t scaled(std::uint64_t base, int effort) { return base << 2 * std::min(effort, 24); }

// The first weighing tried gets the whole effort, the next three one round less, the next twelve
// two less. So a round both looks deeper below its best guesses and tries more of them.
Task ranked(const Task& task, std::size_t rank) {
  const int discount = (static_cast<int>(std::bit_width(rank)) + 1) / 2;
  return {task.position, task.budget, std::max(0, task.effort - discount)};
}

// After the first round, enumeration gets about as much time as the climbs.
EnumerationLimit enumeration_limit(const Task& task) {
  const std::uint64_t steps = task.effort == 0 ? 0 : 8 * steps_of_a_climb(task.position);
  return {scaled(128 + steps, task.effort), scaled(128, task.effort)};
}

bool worth_threads(const Task& task) {
  return task.budget > 1 && (task.effort > 0 || task.position.cases() > 2000);
}

}  // namespace

Decision AdaptiveSearch::decide(const Task& task, const Context& context) {
  if (settled(task.position)) return {Standing::won};
  if (exceeds_bound(task.position, task.budget) || out_of_reach(task.position, task.budget))
    return {Standing::lost};
  context.check();

  const Key key(task.position, task.budget);
  Decision decision{Standing::open, -1};
  if (std::optional<Decision> known = table_.find(key)) {
    ++counters_.table_hits;
    decision = std::move(*known);
  }
  if (decision.effort > task.effort) return {};
  while (decision.standing == Standing::open && decision.effort < task.effort) {
    const int effort = decision.effort + 1;
    decision = round({task.position, task.budget, effort}, key.hash + seed_, context);
    decision.effort = effort;
    table_.store(key, decision);
  }
  return decision;
}

// The climbs can only win. Every loss goes back to exhaust(), here or on a thinned part, and with
// effort enough that always decides.
Decision AdaptiveSearch::round(const Task& task, std::uint64_t seed, const Context& context) {
  ++counters_.positions;
  if (const auto part = thinned(task.position, task.effort, context.poll()))
    if (decide({part->branch.position, task.budget, task.effort}, context).standing ==
        Standing::lost)
      return {Standing::lost};
  if (const auto simple = halving_weighings(task.position, task.budget, context.poll());
      !simple.empty())
    if (Decision decision = hunt(task, simple, 0, context); decision.standing == Standing::won)
      return decision;
  const bool listed = worth_listing(task.position, task.budget);
  if (listed) {
    const ListedResult result =
        search_listed(task.position, task.budget, task.effort, seed, context.poll());
    counters_.listed_positions += result.positions;
    if (result.won) return {Standing::won};
  }
  // At first a climb is likelier to decide. Later, a complete list makes climbing needless.
  if (task.effort == 0 && !listed)
    if (Decision decision = climb(task, seed, context); decision.standing == Standing::won)
      return decision;
  const Candidates candidates =
      find_candidates(task.position, task.budget, enumeration_limit(task), context);
  if (candidates.complete) return exhaust(task, candidates.placements, context);
  if (task.effort > 0)
    if (Decision decision = climb(task, seed, context); decision.standing == Standing::won)
      return decision;
  return hunt(task, candidates.placements, 1, context);
}

CoinTree AdaptiveSearch::listed_tree(const Task& task, const Context& context) {
  const std::uint64_t seed = Key(task.position, task.budget).hash + seed_;
  CoinTree tree;
  if (!search_listed(task.position, task.budget, task.effort, seed, context.poll(), &tree).won)
    throw std::logic_error("a search on listed cases did not repeat its win");
  return tree;
}

// The first climb nearly always wins, so it runs alone. The others are retries.
Decision AdaptiveSearch::climb(const Task& task, std::uint64_t seed, const Context& context) {
  const auto find = [&](std::size_t attempt, const Context& piece) {
    const Poll poll = piece.poll();
    return Climb(task.position, task.budget, poll).find(seed + attempt, attempt % 3 == 2);
  };
  std::set<Placement> tried;
  const std::size_t attempts = climbs_worth_making(task.position, scaled(kFirstRanks, task.effort));
  for (std::size_t done = 0; done < attempts;) {
    std::vector<std::optional<Placement>> found(std::clamp<std::size_t>(done / 2, 1, 64));
    context.for_each(found.size(), [&](std::size_t i, const Context& piece) {
      found[i] = find(done + i, piece);
    });
    done += found.size();

    std::vector<Placement> fresh;
    for (std::optional<Placement>& placement : found)
      if (placement && tried.insert(*placement).second) fresh.push_back(std::move(*placement));
    Decision decision = hunt(task, fresh, tried.size() - fresh.size(), context);
    if (decision.standing == Standing::won) return decision;
  }
  return {};
}

// If any weighing wins, one of `placements` does.
Decision AdaptiveSearch::exhaust(const Task& task, std::span<const Placement> placements,
                                 const Context& context) {
  std::vector<Standing> standings(placements.size());
  const auto survives = [&](std::size_t i, const Context& piece) {
    standings[i] = judge(task, placements[i], piece);
    return standings[i] != Standing::lost;
  };
  const bool parallel = task.budget > 2 || worth_threads(task);
  const std::size_t first = context.find_first(placements.size(), parallel, survives);
  if (first == placements.size()) return {Standing::lost};
  if (standings[first] == Standing::won) return {Standing::won, 0, placements[first]};
  return hunt(task, placements.subspan(first + 1), 1, context);
}

// Looks only for a win, among weighings that rank from `first_rank` on.
Decision AdaptiveSearch::hunt(const Task& task, std::span<const Placement> placements,
                              std::size_t first_rank, const Context& context) {
  const std::size_t ranks = scaled(kFirstRanks, task.effort);
  placements = placements.first(std::min(placements.size(), ranks - std::min(ranks, first_rank)));
  const std::size_t winner = context.find_first(
      placements.size(), worth_threads(task), [&](std::size_t i, const Context& piece) {
        return wins_by(ranked(task, first_rank + i), placements[i], piece);
      });
  if (winner == placements.size()) return {};
  return {Standing::won, 0, placements[winner]};
}

bool AdaptiveSearch::wins_by(const Task& task, const Placement& placement, const Context& context) {
  ++counters_.weighings;
  const auto branches = branches_to_search(task.position, task.budget, placement, context.poll());
  if (!branches) return false;
  const auto fails = [&](std::size_t i, const Context& piece) {
    return decide({(*branches)[i], task.budget - 1, task.effort}, piece).standing != Standing::won;
  };
  return context.find_first(branches->size(), worth_threads(task), fails) == branches->size();
}

// One lost outcome refutes a weighing. The outcomes take turns, so a hard one never hides an easy
// one; but those behind an open one lag, as winning them may be for nothing.
Standing AdaptiveSearch::judge(const Task& task, const Placement& placement,
                               const Context& context) {
  ++counters_.weighings;
  const auto branches = branches_to_search(task.position, task.budget, placement, context.poll());
  if (!branches) return Standing::lost;
  for (int effort = 0; effort <= task.effort; ++effort) {
    int lag = 0;
    for (const Position& branch : *branches) {
      if (lag > effort) break;
      const Standing standing = decide({branch, task.budget - 1, effort - lag}, context).standing;
      if (standing == Standing::lost) return Standing::lost;
      if (standing == Standing::open) lag = 2 + task.budget / 4;
    }
    if (lag == 0) return Standing::won;
  }
  return Standing::open;
}

}  // namespace assay
