#include "search/games/totals.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <tuple>
#include <unordered_map>

#include "search/games/floors.hpp"
#include "search/games/split.hpp"

namespace assay::games {

// The first tests of a block whose floors are below some total.
struct Totals::Openings {
  struct Opening {
    Count floor;
    Count squares;
    Test test;

    auto operator<=>(const Opening&) const = default;
  };

  Block block;
  Budget left;
  Count weight;
  Count capacity;
  Floors floors;
  std::vector<Opening> all{};
  Count least_of_the_others = kHuge;

  Count floor_of(const Arena& arena, Block branch) const {
    if (arena.settled(branch)) return 0;
    return left == 0 || labels_in(arena, branch) > capacity ? kHuge : floors.of(arena, branch);
  }

  // Tests that split the block alike have the same floor and squares, and only the first stays.
  void rank(const Arena& arena, const Group* group) {
    if (group) {
      const std::vector<Test> orbits = group->orbits();
      std::erase_if(all, [&](const Opening& one) { return orbits[one.test] != one.test; });
    }
    std::unordered_multimap<std::uint64_t, Test> seen;
    seen.reserve(all.size());
    std::vector<std::uint32_t> numbers(arena.most_outcomes());
    States own;
    States other;
    const auto spell = [&](Test test, States& spelt) {
      std::ranges::fill(numbers, 0);
      spelt.clear();
      std::uint32_t used = 0;
      std::uint64_t hash = 0;
      for (const State state : block) {
        spelt.push_back(0);
        arena.for_each_move(state, test, [&](std::uint32_t outcome, State) {
          spelt.back() = numbers[outcome] = numbers[outcome] != 0 ? numbers[outcome] : ++used;
        });
        hash = (hash + spelt.back()) * 0x9e3779b97f4a7c15;
      }
      return hash;
    };
    const auto repeats = [&](const Opening& one) {
      const std::uint64_t hash = spell(one.test, own);
      for (auto [it, end] = seen.equal_range(hash); it != end; ++it)
        if (spell(it->second, other), other == own) return true;
      return seen.emplace(hash, one.test), false;
    };
    if (arena.still()) std::erase_if(all, repeats);
    std::ranges::sort(all);
  }
};

// The floor of a test is refined in three steps, each only if the one before leaves it below beta.
Totals::Openings Totals::openings(Block block, Budget budget, Count beta,
                                  bool only_the_least) const {
  const Arena& arena = board_.arena;
  board_.charge(block);
  static thread_local Tally labels;
  labels.take(board_.masks, block, Tally::Of::labels);
  const Reach reach = board_.reach_of(labels);
  Openings found{block, one_less(budget), 0, board_.capacity(reach, one_less(budget)),
                 Floors(reach, labels.total(), board_.uses(Idea::huffman))};
  Count lightest = kHuge;
  for (const State state : block) {
    found.weight += arena.weight(state);
    lightest = std::min(lightest, arena.weight(state));
  }
  Splitter splitter(arena);
  Count least = kHuge;
  for (Test test = 0; test < arena.tests(); ++test) {
    const auto [largest, branches, exits] = labels[test];
    if (largest > found.capacity) continue;
    Count floor =
        found.weight + lightest * found.floors.of_any_split(labels.total() - exits, branches);
    Count squares = 0;
    if (floor < beta) {
      Count sum = 0;
      labels.for_each_count(test, [&](std::size_t, Count count) {
        sum += found.floors.of(count);
        squares += count * count;
      });
      floor = add(found.weight, multiply(lightest, sum));
    }
    if (floor < beta && !(arena.own_labels() && arena.equal_weights())) {
      floor = found.weight;
      for (const auto& [outcome, branch] : splitter.all_branches(block, test))
        floor = add(floor, found.floor_of(arena, branch));
    }
    if (only_the_least) beta = std::min(beta, floor);
    floor < beta ? found.all.push_back({floor, squares, test})
                 : void(least = std::min(least, floor));
  }
  found.least_of_the_others = least;
  return found;
}

Totals::Bound Totals::recalled(Block block, Budget budget) const {
  if (!board_.uses(Idea::table)) return {};
  const std::optional<Decision> known = table_.find(board_.key(block, budget, width_));
  return known ? Bound{known->total, known->result.won()} : Bound{};
}

Count Totals::kept(Block block, Budget budget, Bound bound,
                   const std::shared_ptr<const Group>& group) const {
  if (listener_) listener_(block, budget, bound.total, group);
  if (board_.uses(Idea::table)) {
    table_.store(board_.key(block, budget, width_),
                 {bound.exact ? Result(Win(OnListedCases{})) : Result(), 0, bound.total});
  }
  return bound.total;
}

Count Totals::at_a_glance(Block block, Budget budget) const {
  return kept(block, budget, {openings(block, budget, kHuge, true).least_of_the_others}, nullptr);
}

Count Totals::least(Block block, Budget budget, Count beta, const Descent& above) const {
  const Bound known = recalled(block, budget);
  if (known.exact || known.total >= beta) return known.total;
  ++above.context.search().counters.listed_positions;

  Openings found = openings(block, budget, beta, false);
  Stabiliser symmetries(above.symmetries, block);
  const bool large = block.size() >= board_.settings.states_for_symmetries;
  const auto group = large && found.all.size() > 2 ? symmetries.group() : nullptr;
  found.rank(board_.arena, group.get());
  if (found.all.size() > width_) found.all.resize(width_);

  std::atomic<Count> lowest{found.least_of_the_others};
  // Returns whether no later one can do better.
  const auto try_one = [&](std::size_t rank, const Descent& piece) {
    const Count to_beat = std::min(lowest.load(), beta);
    const auto [floor, squares, test] = found.all[rank];
    const Count total = floor < to_beat ? after(test, found, to_beat, piece) : floor;
    for (Count before = lowest; total < before && !lowest.compare_exchange_weak(before, total);) {
    }
    return floor >= to_beat || total <= known.total;
  };
  const Descent descent{above.context, symmetries, above.pieces * 2};
  if (!found.all.empty() && !try_one(0, descent))
    descent.find_first(1, found.all.size(), large && !listener_, try_one);
  return kept(block, budget, {lowest, lowest < beta}, group);
}

// The total with this first test, as in least(). It raises the bounds of the branches by the
// cheapest means first, and stops once they reach beta.
Count Totals::after(Test test, const Openings& openings, Count beta, const Descent& descent) const {
  const Arena& arena = board_.arena;
  struct Part {
    Block block;
    Bound bound;
    bool seen = false;
  };
  Splitter splitter(arena);
  std::vector<Part> parts;
  Count total = openings.weight;
  for (const auto& [outcome, branch] : splitter.children(openings.block, test)) {
    if (std::ranges::equal(branch, openings.block)) return kHuge;  // the test is wasted
    parts.push_back({branch, {openings.floor_of(arena, branch)}});
    total = add(total, parts.back().bound.total);
  }
  const auto raise = [&](Part& part, Count bound) {
    if (bound > part.bound.total)
      total = add(total, bound - std::exchange(part.bound.total, bound));
    total = bound == kHuge ? kHuge : total;
  };
  for (Part& part : parts) {
    if (total >= beta) return total;
    const Bound known = recalled(part.block, openings.left);
    part.bound.exact = known.exact;
    part.seen = known.total > 0;
    raise(part, known.total);
  }
  for (Part& part : parts) {
    if (total >= beta) return total;
    if (!part.seen && part.block.size() > 2) raise(part, at_a_glance(part.block, openings.left));
  }
  for (Part& part : parts) {
    if (total >= beta) return total;
    if (part.bound.exact) continue;
    raise(part, least(part.block, openings.left, beta - total + part.bound.total, descent));
  }
  return total;
}

Test Totals::first_best(Block block, Budget budget, const Descent& above) const {
  const Count total = least(block, budget, kHuge, above);
  Openings found = openings(block, budget, total + 1, false);
  Stabiliser symmetries(above.symmetries, block);
  const bool large = block.size() >= board_.settings.states_for_symmetries;
  found.rank(board_.arena, large && found.all.size() > 2 ? symmetries.group().get() : nullptr);
  for (const auto& [floor, squares, test] : found.all)
    if (after(test, found, total + 1, {above.context, symmetries}) == total) return test;
  throw std::logic_error("no test attains the least total");
}

}  // namespace assay::games
