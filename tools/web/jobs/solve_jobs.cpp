#include <fmt/format.h>

#include "assay/answer.hpp"
#include "search/runtime/limits.hpp"
#include "tools/formats/explain/prose_writers.hpp"
#include "tools/formats/page/page_data.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/solve/show.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"
#include "tools/web/jobs/jobs.hpp"

namespace assay::web {

using namespace formats;

namespace {

constexpr std::chrono::seconds kPatienceToExplain{1};
constexpr std::size_t kMostRunsOfAPlan = 50'000;

// As game.js writes them: with spaces between them if some sign is longer than a character.
std::vector<Outcome> outcomes_in(std::string_view signs, const Instrument& instrument) {
  const bool spaced = std::ranges::any_of(instrument.outcomes(), [&](Outcome outcome) {
    return instrument.names_of(outcome).sign.size() > 1;
  });
  std::vector<Outcome> outcomes;
  for (std::string_view rest = signs; !rest.empty();) {
    const std::string_view sign = rest.substr(0, spaced ? rest.find(' ') : 1);
    const std::optional<Outcome> outcome = instrument.outcome_with(sign);
    if (!outcome)
      throw BadInput(fmt::format("outcomes: write only {}, not {}",
                                 signs_text(instrument.outcomes(), instrument), quote(signs)));
    outcomes.push_back(*outcome);
    rest.remove_prefix(std::min(rest.size(), sign.size() + (spaced ? 1 : 0)));
  }
  return outcomes;
}

std::vector<Outcome> places_in(std::string_view places) {
  std::vector<Outcome> outcomes;
  for (const std::string_view place : pieces(places, " "))
    if (!place.empty())
      outcomes.push_back(static_cast<Outcome>(parse_number("outcomes", place, {0, 65535})));
  return outcomes;
}

void require_readable(const Plan& plan) {
  std::size_t runs = 0;
  for (const auto& [left, right] : plan) runs += left.runs().size() + right.runs().size();
  if (runs > kMostRunsOfAPlan) throw BadInput("the plan is too long for a page: download it");
}

// [low, high, what they weigh] for each run of coins.
Json weight_labels(const Rules& rules) {
  Json labels = Json::array();
  Coins before = 0;
  for (const WeightRun& run : rules.weights) {
    labels.push_back({before + 1, before + run.coins,
                      run.metal.empty() ? fmt::format("weighs {}", run.weight) : run.metal});
    before += run.coins;
  }
  return labels;
}

}  // namespace

Json read_job(OpenPuzzle& puzzle, const Json& /*request*/) {
  const Rules& rules = puzzle.subject().rules;
  const std::optional<Budget> budget = budget_from(puzzle.arguments());
  return {{"rules", puzzle.subject().words()},
          {"listed", puzzle.subject().goes_by_name()},
          {"noun", puzzle.subject().game ? "test" : weighing_noun({.scales = rules.scales})},
          {"coins", rules.coins},
          {"reference", rules.reference},
          {"budget", budget ? Json(*budget) : Json()},
          {"weights", weight_labels(rules)},
          {"letters", coin_names().letters}};
}

Json solve_job(OpenPuzzle& puzzle, const Json& /*request*/) {
  const SolveReport& solved = puzzle.solved();
  const Presentation shown = presentation_of(solved);
  const bool has_strategy = solved.shown().verdict == Verdict::feasible;
  return {{"verdict", name(solved.solution.verdict)},
          {"summary", shown.verdict},
          {"notes", shown.notes},
          {"suffice", has_strategy ? Json(*solved.shown().budget) : Json()}};
}

Json play_job(OpenPuzzle& puzzle, const Json& request) {
  const std::string signs = request.at("outcomes");
  const std::vector<Outcome> outcomes = puzzle.subject().goes_by_name()
                                            ? places_in(signs)
                                            : outcomes_in(signs, Instrument::of(puzzle.rules()));
  if (const std::optional<Plan>& plan = puzzle.decided().solution.plan) require_readable(*plan);
  PagePuzzle page{.presentation = presentation_of(puzzle.with_strategy())};
  if (const std::optional<Node>& root = page.presentation.root)
    page.outline = outline_along(*root, outcomes);
  if (const PlacePtr& root = page.presentation.place) page.outline = outline_along(root, outcomes);
  page.handout = handout_of(page.presentation, kMostHandoutRows).value_or(Handout{});
  return Json::parse(puzzle_data(page));
}

Json explain_job(OpenPuzzle& puzzle, const Json& request) {
  if (const std::string& lesson = puzzle.decided().lesson; !lesson.empty())
    return {{"text", lesson}};
  const Watch watch(request.at("patient") ? nullptr : within(kPatienceToExplain));
  return {{"text", to_text(explanation_of(puzzle.decided(), budget_from(puzzle.arguments()),
                                          puzzle.solver())
                               .prose)}};
}

}  // namespace assay::web
