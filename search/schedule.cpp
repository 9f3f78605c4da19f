// The schedule: all that the search does, in the order in which one round does it.
#include <array>
#include <optional>
#include <utility>
#include <variant>

#include "search/adaptive/position_steps.hpp"
#include "search/adaptive/products.hpp"
#include "search/adaptive/start_steps.hpp"
#include "search/driver/attempts.hpp"
#include "search/driver/round.hpp"
#include "search/games/posed.hpp"
#include "search/plans/plan_steps.hpp"
#include "search/scales/posed.hpp"

namespace assay {
namespace {

// A step that may decide either way; one that can only win; and one that only proposes attempts,
// which race() then runs side by side.
using Decides = Result (*)(Round&);
using Wins = std::optional<Win> (*)(Round&);
using Proposes = void (*)(Round&);

struct Row {
  Section section;
  bool once;                 // only in the first round
  std::optional<Idea> idea;  // that must be on, and whose needs the position must meet
  std::variant<Decides, Wins, Proposes> step;
};

// The earliest attempt that decides.
Result race(Round& round) {
  std::vector<Attempted> all =
      run_side_by_side(std::exchange(round.attempts, {}), round.context,
                       [](const Result& result) { return !result.open(); });
  return all.empty() ? Result() : std::move(all.back().result);
}

// Only try_all_plans, search_the_start, try_all_weighings, try_all_tests and try_all_rounds are
// needed: with effort enough they decide everything. The other steps are shortcuts.
constexpr auto kSchedule = [] {
  using enum Section;
  using namespace plans;
  using assay::scales::Question;
  constexpr bool once = true;
  constexpr bool each = false;
  // clang-format off
  return std::to_array<Row>({
    {product,   once, {},                        count_the_factors},
    {product,   once, {},                        win_by_bundles},

    {start,     once, Idea::inseparable,         find_inseparable_cases},
    {start,     once, Idea::dead_ends,           look_for_a_dead_end},
    {start,     once, {},                        count_the_answers},

    {some_plan, once, Idea::parity,              check_the_parity},
    {some_plan, each, Idea::one_fake_words,      check_the_load},
    {some_plan, each, Idea::one_fake_words,      deal_words},
    {some_plan, each, {},                        race},
    {some_plan, each, Idea::repeated_plans,      repeat_a_plan},
    {some_plan, each, Idea::capped_counts,       try_all_shapes},
    {some_plan, each, Idea::greedy_plans,        plan_greedily},
    {some_plan, each, Idea::symmetric_plans,     plan_by_symmetry},
    {some_plan, each, Idea::annealing,           anneal},
    {some_plan, each, {},                        race},
    {some_plan, once, Idea::narrow_strategies,   gather_a_strategy},
    {no_plan,   each, Idea::adaptive_refutation, refute_every_strategy},
    {no_plan,   each, {},                        try_all_plans},

    {at_once,   once, Idea::simple_weighings,    weigh_greedily},

    {slack,     once, Idea::plain_piles,         weigh_for_piles},
    {slack,     once, Idea::forgetting,          forget_and_halve},
    {slack,     once, Idea::bisection,           bisect_the_classes},
    {slack,     once, Idea::forcing,             force_the_truth},
    {slack,     each, Idea::annealing,           anneal_a_strategy},
    {slack,     each, Idea::heaps,               weigh_heaps},
    {slack,     each, Idea::blocks,              sort_in_blocks},
    {slack,     each, Idea::simple_weighings,    weigh_simply},
    {slack,     each, Idea::piles,               weigh_piles},
    {slack,     each, {},                        race},
    {strategy,  each, {},                        search_the_start},

    {position,  each, Idea::thirds,              refute_a_third},
    {position,  each, Idea::cores,               refute_a_core},
    {position,  each, Idea::halving,             try_halving},
    {position,  each, Idea::untouched,           save_a_block_for_last},
    {position,  each, Idea::listing,             climb_on_listed_cases},
    {position,  each, Idea::untouched,           climb_on_a_short_list},
    {position,  once, Idea::mirroring,           climb_in_mirror},
    {position,  once, Idea::climbing,            climb_first},
    {position,  each, Idea::three_sets,          refute_the_last_weighing},
    {position,  each, {},                        try_all_weighings},
    {position,  each, Idea::climbing,            climb_last},
    {position,  each, {},                        try_the_weighings_found},

    {game,      once, Idea::dead_ends,           games::look_for_a_trap},
    {game,      once, {},                        games::count_the_labels},
    {game,      each, Idea::symmetries,          games::find_the_symmetries},
    {game,      each, {},                        games::try_all_tests},

    {scales,    once, {},                        Question::count_the_cases},
    {scales,    each, Idea::words,               Question::take_the_first_words},
    {scales,    each, Idea::climbing,            Question::divide_evenly},
    {scales,    each, Idea::dead_ends,           Question::survey},
    {scales,    each, Idea::adaptive_refutation, Question::refute_every_strategy},
    {scales,    each, Idea::words,               Question::assign_words},
    {scales,    each, {},                        Question::try_all_rounds},
    {scales,    each, {},                        race},
  });
  // clang-format on
}();

Result take(Decides step, Round& round) { return step(round); }
Result take(Wins step, Round& round) { return step(round); }
Result take(Proposes step, Round& round) { return step(round), Result(); }

}  // namespace

Result run(Round& round) {
  for (const auto& [section, once, idea, step] : kSchedule) {
    if (!round.sections.has(section) || (once && round.effort > 0) || (idea && !round.uses(*idea)))
      continue;
    Result result = std::visit([&](auto each) { return take(each, round); }, step);
    if (!result.open() || round.over) return result;
  }
  return {};
}

}  // namespace assay
