#include "search/games/tree_search.hpp"

#include <mutex>

namespace assay::games {

Result TreeSearch::result_of(std::size_t first_win, std::size_t choices) {
  if (first_win < choices) return Win(OnListedCases{});
  return Finished(Ground::every_weighing).if_none_passed(first_win, choices);
}

// A store knows the states by their numbers, and an average has other states.
PartStore* TreeSearch::parts_of(const Search& search) const {
  return board_.arena.puzzle().average ? nullptr : search.parts;
}

std::optional<Result> TreeSearch::recalled(Position position, Budget budget,
                                           const Context& context) const {
  if (budget < tuning::kLeastBudgetKept) return std::nullopt;
  Search& search = context.search();
  std::optional<Decision> known;
  if (board_.uses(Idea::table)) known = search.table.find(board_.key(position, budget));
  if (known) ++search.counters.table_hits;
  if (PartStore* parts = parts_of(search); parts && !known)
    known = parts->find(Key(0, 0, budget, position));
  return known ? std::optional(std::move(known->result)) : std::nullopt;
}

Result TreeSearch::decide(Position position, Budget budget, const Descent& descent) const {
  if (budget == 0) return out_of_tests(budget, position.empty());
  if (budget == 1 && board_.masks.can_settle()) {
    board_.charge(position);
    return result_of(board_.masks.first_to_settle(position), board_.arena.tests());
  }
  if (auto known = recalled(position, budget, descent.context)) return std::move(*known);

  Search& search = descent.context.search();
  PartStore* const parts = parts_of(search);
  const auto begun = parts ? PartStore::Clock::now() : PartStore::Clock::time_point{};
  Test first = 0;
  Decision decision{try_each_test(position, budget, descent, first)};
  if (budget < tuning::kLeastBudgetKept) return std::move(decision.result);
  ++search.counters.listed_positions;
  if (board_.uses(Idea::table)) search.table.store(board_.key(position, budget), decision);
  if (parts && parts->wants(budget, begun)) parts->keep(Key(0, 0, budget, position), decision);
  return std::move(decision.result);
}

bool TreeSearch::wants_symmetries(Budget budget, std::size_t choices) const {
  return budget >= tuning::kLeastBudgetForSymmetries && choices > 2;
}

Result TreeSearch::try_each_test(Position position, Budget budget, const Descent& above,
                                 Test& first) const {
  Choices choices(board_, position, budget);
  const auto result_at = [&](std::size_t rank) -> Result {
    if (rank < choices.size()) first = choices[rank];
    return result_of(rank, choices.size());
  };
  if (choices.size() == 0) return result_at(0);
  Stabiliser symmetries(above.symmetries, position);
  const Descent descent{above.context, symmetries, above.pieces * 2};

  Splitter own_splitter(board_.arena);
  std::mutex mutex;
  const auto wins = [&](std::size_t rank, const Descent& piece) {
    const bool alone = &piece == &descent;
    std::unique_lock lock(mutex, std::defer_lock);
    if (!alone) lock.lock();
    if (choices.ruled_out(rank)) return false;
    if (!alone) lock.unlock();
    Splitter other_splitter(board_.arena);
    const auto children = (alone ? own_splitter : other_splitter).children(position, choices[rank]);
    const std::optional<Position> lost = lost_child(position, children, budget - 1, piece);
    if (!alone) lock.lock();
    if (lost) choices.rule_out(*lost);
    return !lost;
  };
  // The first is tried alone, as it mostly wins if any does, and else rules out many.
  if (wins(0, descent)) return result_at(0);
  choices.rank_the_rest(wants_symmetries(budget, choices.size()) ? symmetries.group().get()
                                                                 : nullptr);
  return result_at(
      descent.find_first(1, choices.size(), budget >= tuning::kLeastBudgetForThreads, wins));
}

// A test that may leave all that was there is of no use: whatever wins after it wins without it.
std::optional<Position> TreeSearch::lost_child(Position position, std::span<const Branch> children,
                                               Budget budget, const Descent& descent) const {
  for (const auto& [outcome, child] : children) {
    if (child.size() >= position.size() && board_.uses(Idea::idle_weighings) &&
        covers(child, position))
      return position;
  }
  const std::size_t at = descent.find_first(
      0, children.size(), children.size() > 1 && budget >= tuning::kLeastBudgetForThreads,
      [&](std::size_t branch, const Descent& piece) {
        return decide(children[branch].position, budget, piece).lost();
      });
  return at < children.size() ? std::optional(children[at].position) : std::nullopt;
}

// It follows the largest branch of each test down until there are enough tests to deal out.
bool TreeSearch::share(Position position, Budget budget, const Owns& owns, std::size_t parts,
                       const Descent& above) const {
  Choices choices(board_, position, budget);
  if (choices.size() == 0) return false;
  Stabiliser symmetries(above.symmetries, position);
  const Descent descent{above.context, symmetries, above.pieces};
  choices.rank_the_rest(symmetries.group().get());
  const bool deals = choices.size() >= parts || budget <= tuning::kLeastBudgetForThreads;
  if (deals) above.context.search().parts->want_all_from(budget - 1);
  const std::uint64_t first_part = Key(0, 0, budget, position).hash >> 1;

  Splitter splitter(board_.arena);
  for (std::size_t rank = 0; rank < choices.size(); ++rank) {
    if (deals && !owns(first_part + rank)) continue;
    const auto children = splitter.children(position, choices[rank]);
    if (!deals && !children.empty() &&
        !share(children[0].position, budget - 1, owns, parts / choices.size(), descent))
      continue;
    if (!lost_child(position, children, budget - 1, descent)) return true;
  }
  return false;
}

}  // namespace assay::games
