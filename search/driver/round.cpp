#include "search/driver/round.hpp"

#include <cassert>
#include <stdexcept>

#include "engine/base/hash.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/leaves.hpp"
#include "search/bounds/reach.hpp"
#include "search/driver/guide.hpp"
#include "search/listed/listed_search.hpp"
#include "search/runtime/limits.hpp"

namespace assay {

Result decide(const Knowledge& start, Sections sections, Budget budget, const Context& context,
              int most_effort) {
  if (start.settled())
    return sections.has(Section::some_plan) ? Win(Plan{}) : Win(std::make_shared<const Guide>());
  Round round{.context = context, .sections = sections, .budget = budget, .start = &start};
  for (;; ++round.effort)
    if (Result result = run(round); !result.open() || round.effort == most_effort) return result;
}

Result lost_on_sight(const Position& position, Budget budget, const Settings& settings) {
  Result result = out_of_weighings(position, budget);
  if (result.open()) result = by_counting(position, budget, settings);
  if (result.open())
    result = by_bound<Idea::leaves>(position, settings,
                                    [&] { return too_few_leaves(position, budget); });
  if (result.lost()) return result;
  return by_bound<Idea::reach>(position, settings,
                               [&] { return out_of_reach(position, budget).has_value(); });
}

std::uint64_t seed_of(const Key& key, const Context& context) {
  return key.hash + scramble(context.search().options.seed);
}

Decision decision_of(const Position& position, Budget budget, int effort, const Context& context) {
  assert(well_formed(position));
  if (settled(position)) return {Win(Settled{})};
  if (Result loss = lost_on_sight(position, budget, context.settings()); loss.lost())
    return {std::move(loss)};
  if (const Count most = most_weighings(position); most < static_cast<Count>(budget))
    return decision_of(position, static_cast<Budget>(most), effort, context);
  Watch::poll();

  Search& search = context.search();
  const Key key(position, budget);
  const bool remembers = search.settings.uses(Idea::table, position);
  std::optional<Decision> known = remembers ? search.table.find(key) : std::nullopt;
  if (known) ++search.counters.table_hits;
  if (!known && search.parts) known = search.parts->find(key);
  Decision decision = std::move(known).value_or(Decision{.effort = -1});
  assert(!decision.result.won_by<Placement>() ||
         legal(position, *decision.result.won_by<Placement>()));
  if (decision.effort > effort) return {};

  while (decision.result.open() && decision.effort < effort) {
    const auto begun = search.parts ? PartStore::Clock::now() : PartStore::Clock::time_point{};
    ++search.counters.positions;
    Round round{.context = context,
                .sections = Section::position,
                .budget = budget,
                .effort = ++decision.effort,
                .within = &position,
                .seed = seed_of(key, context)};
    decision.result = run(round);
    if (remembers) search.table.store(key, decision);
    // A win on listed cases is only a promise to repeat them, which a later release could not keep.
    if (search.parts && !decision.result.won_by<OnListedCases>() &&
        search.parts->wants(budget, begun))
      search.parts->keep(key, decision);
  }
  return decision;
}

Result try_to_win(Search& search, const Position& position, Budget budget, int effort) {
  return within_the_model([&] { return decide(position, budget, effort, Context(search)); });
}

WayToWin how_to_win(Search& search, const Position& position, Budget budget) {
  const Context context(search);
  const Decision decision =
      within_the_model([&] { return decision_of(position, budget, kAnyEffort, context); });
  if (const auto* placement = decision.result.won_by<Placement>()) return *placement;
  CoinTree tree;
  if (!decision.result.won_by<OnListedCases>() ||
      !search_listed(position, budget, decision.effort, seed_of(Key(position, budget), context),
                     &tree)
           .won)
    throw std::logic_error("a position that is said to be won is not");
  return tree;
}

}  // namespace assay
