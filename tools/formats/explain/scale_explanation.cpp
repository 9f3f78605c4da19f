#include "tools/formats/explain/scale_explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/scales/answers.hpp"
#include "search/on_scales.hpp"
#include "search/runtime/limits.hpp"
#include "search/scales/counting.hpp"
#include "tools/formats/explain/beginning.hpp"
#include "tools/formats/named/scale_place.hpp"
#include "tools/formats/wording/scale_words.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::uint64_t kClimbsForOpenings = 12;

std::string why_counting_refutes(const scales::Counting& counting, Budget budget,
                                 std::string_view noun) {
  const std::string lead = fmt::format("There are {}, and a {} has at most {}.",
                                       so_many(counting.answers(), "different answer"), noun,
                                       so_many(counting.outcomes(), "outcome"));
  if (counting.volume(budget) <= counting.answers())
    return fmt::format("{} So {} can tell at most {} apart.", lead, counted(budget, noun),
                       counting.room(budget));
  return fmt::format(
      "With the lies, the cases need {} of readings between them, but {} give only {}.",
      so_many(counting.volume(budget), "sequence"), counted(budget, noun), counting.room(budget));
}

// Some even first rounds, each with an outcome that is lost.
std::vector<TextRow> even_openings(const scales::Posed& puzzle, Search& search, Budget budget) {
  const auto& [start, slots] = puzzle;
  scales::Prover prover(start.setup(), slots, search, false);
  std::vector<TextRow> rows;
  std::set<std::vector<Count>> seen;
  for (std::uint64_t seed = 0; seed < kClimbsForOpenings; ++seed) {
    const auto round = climb(start.setup(), slots, start.position(), scales::Breadth::all_classes,
                             seed, prover.meter);
    if (!round) break;
    const Loading loading = scales::Laid(start.setup(), *round, start.members()).loading;
    auto outcomes = start.after(loading).all;
    std::vector<Count> sizes;
    sizes.reserve(outcomes.size());
    for (const auto& [outcome, left] : outcomes) sizes.push_back(left.cases());
    const std::string divided = elided(slashed(sizes), 60);
    std::ranges::sort(sizes);
    if (!seen.insert(sizes).second) continue;
    std::ranges::stable_sort(outcomes, std::greater{},
                             [](const auto& one) { return one.second.cases(); });
    for (const auto& [outcome, left] : outcomes) {
      scales::Heap heap;
      std::vector<int> class_of;
      prover.cut(left.position(), heap, class_of);
      if (settled(start.setup(), left.position()) || !prover.decide(heap, budget - 1)->loss)
        continue;
      rows.push_back({cell_text(to_text(loading, start.setup().rules)), divided,
                      fmt::format("{} after {}", counted_cases(left.cases()),
                                  start.setup().name_of(outcome, loading.size()))});
      break;
    }
  }
  return rows;
}

Prose why_it_is_lost(const scales::Posed& puzzle, Search& search, Budget budget) {
  const scales::Setup& setup = puzzle.start.setup();
  const Idiom idiom = idiom_of(setup.rules);
  const scales::Counting counting(setup, puzzle.start.position());
  if (budget == 0) return paragraph("It is not settled at the start.");
  if (counting.refutes(budget))
    return paragraph(why_counting_refutes(counting, budget, idiom.noun));
  const std::string lead =
      fmt::format("Counting allows it, but the search refutes every {}.",
                  setup.rules.fixed ? "plan" : "first " + std::string(idiom.noun));
  std::vector<TextRow> rows = setup.rules.fixed || setup.rules.truth
                                  ? std::vector<TextRow>{}
                                  : even_openings(puzzle, search, budget);
  if (rows.empty()) return paragraph(lead);
  rows.insert(rows.begin(), {std::string(idiom.heading), "Cases by outcome",
                             fmt::format("What {} more cannot settle", budget - 1)});
  return paragraph(lead + " This is how the most even fail.") + columns(rows);
}

}  // namespace

Explanation explain_on_scales(Solver& solver, const Rules& rules, std::optional<Budget> budget) {
  const scales::Posed puzzle(rules);
  const Solution solution =
      budget ? solve(puzzle, *budget, Context(solver.search())) : least_budget(solver, puzzle);
  if (solution.verdict == Verdict::unknown) throw Stopped(solution.stop_cause.value());
  const auto why_not = [&](Budget too_few) {
    return within_the_model([&] { return why_it_is_lost(puzzle, solver.search(), too_few); });
  };
  Prose text = paragraph(describe(rules));
  if (!rules.after.empty()) text += paragraph(describe_history(puzzle.start));
  text += verdict_paragraph(solution, weighing_noun(rules), describe(rules, solution, !budget));
  if (holds_for_any_budget(solution.reason)) {
    text += paragraph(
        "Whatever is weighed, the outcomes can lead to cases that have no answer in common, and of "
        "which no legal weighing rules out any. So no budget helps.");
  } else if (solution.verdict == Verdict::impossible) {
    text += why_not(*budget);
  } else {
    text += how_to_begin(*place_of(solver, rules, solution), idiom_of(rules));
    if (const Budget fewer = *solution.budget - 1; !budget && fewer >= 0)
      text += paragraph(fmt::format("Impossible in {}.", counted(fewer, weighing_noun(rules)))) +
              why_not(fewer);
  }
  return {solution, text};
}

}  // namespace assay::formats
