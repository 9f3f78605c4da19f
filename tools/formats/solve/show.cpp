#include "tools/formats/solve/show.hpp"

#include <fmt/format.h>

#include <chrono>
#include <vector>

#include "assay/answer.hpp"
#include "assay/solve.hpp"
#include "engine/base/joined.hpp"
#include "search/recipes/few_situations.hpp"
#include "search/runtime/limits.hpp"
#include "tools/formats/explain/explanation.hpp"
#include "tools/formats/explain/game_explanation.hpp"
#include "tools/formats/explain/prose_writers.hpp"
#include "tools/formats/games/certificate.hpp"
#include "tools/formats/json/game_json.hpp"
#include "tools/formats/json/plan_writer.hpp"
#include "tools/formats/json/tree_writer.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/named/game_place.hpp"
#include "tools/formats/named/place_json.hpp"
#include "tools/formats/named/scale_place.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/game_words.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

bool is_fixed(const SolveReport& solved) {
  return solved.game ? solved.game->fixed : solved.rules.fixed;
}

// The members that come before the strategy.
std::string head_json(std::string_view format, const SolveReport& solved) {
  const Solution& solution = solved.solution;
  std::string head = opening_json(format, solved.game ? kGameVersion : version_of(solved.rules));
  const auto member = [&](std::string_view key, std::string_view value) {
    head += fmt::format(",\n  \"{}\": {}", key, value);
  };
  const auto words = [&](std::string_view key, std::string_view text) {
    member(key, json_string(text));
  };
  member("puzzle", solved.game ? game_json(*solved.game) : puzzle_json(solved.rules));
  member("weighings", solution.budget ? std::to_string(*solution.budget) : "null");
  if (!solved.budget_given) words("budget", solved.least ? "least" : "used");
  words("verdict", name(solution.verdict));
  words("reason", name(solution.reason));
  if (solution.stop_cause) words("stopped_by", name(*solution.stop_cause));
  if (solution.best) member("at_most", std::to_string(*solution.best->budget));
  if (const std::string& letters = coin_names().letters; !letters.empty()) {
    member("names",
           fmt::format(
               R"(["{}"])",
               joined(letters.substr(0, solved.rules.coins + solved.rules.reference), R"(",")")));
  }
  if (!solved.history.empty()) words("so_far", solved.history);
  if (const auto& average = solved.average) {
    member(solution.best ? "best_average" : "average",
           fmt::format(R"({{"total":{},"cases":{}}})", average->total, average->cases));
    if (solution.best) member("total_at_least", std::to_string(solved.least_total->at_least));
  }
  return head;
}

void write_result_json(std::ostream& out, const SolveReport& solved, Solver& solver) {
  out << head_json("assay-result", solved);
  const std::string prefix = solved.solution.best ? "best_" : "";
  if (solved.place) {
    const Export form = is_fixed(solved)     ? Export::plan
                        : solved.rules.truth ? Export::demonstration
                                             : Export::tree;
    write_strategy_json(out, *solved.place, form, prefix);
  } else if (const std::optional<Plan>& plan = solved.shown().plan; solved.root && plan) {
    out << ",\n  ";
    write_plan_json(out, *plan, solved.root->knowledge(), prefix);
  } else if (solved.root && solved.rules.truth) {
    write_demonstration_json(out << ",\n  ", *solved.root, prefix);
  } else if (solved.root) {
    out << ",\n  \"" << prefix << "strategy\": ";
    write_tree_json(out, *solved.root, solver);
  }
  out << "\n}\n";
}

std::string describe_average(const SolveReport& solved) {
  const Average& average = *solved.average;
  const std::string_view noun = solved.game               ? "tests"
                                : solved.rules.scales > 1 ? "rounds"
                                                          : "weighings";
  const std::string mean =
      fmt::format("{}/{} = {:.4f} {}", average.total, average.cases,
                  static_cast<double>(average.total) / static_cast<double>(average.cases), noun);
  if (solved.solution.best) {
    return fmt::format("The least mean is at least {}/{}, and at most {}.",
                       solved.least_total->at_least, average.cases, mean);
  }
  const bool weighted = solved.posed && !solved.posed->arena().equal_weights();
  return fmt::format(
      "The least mean{} is {}, over {}.",
      average.of_all || solved.budget_given ? "" : fmt::format(" within {} {}", kMaxBudget, noun),
      mean, weighted ? "the cases by their weights" : "equally likely cases");
}

// A plan, a classic method and the least average keep their own weighings.
Presentation with_recipe(const SolveReport& solved, Solver& solver) {
  Presentation shown = presentation_of(solved);
  if (!shown.root || shown.plan || shown.root->leaf()) return shown;
  Search* search = solved.average || !solved.lesson.empty() ? nullptr : &solver.search();
  shown.recipe = [&solved, search](std::size_t most) -> std::optional<ToldRecipe> {
    const auto recipe = recipe_of(*solved.root, solved.shown().budget.value(), search, most);
    if (!recipe) return std::nullopt;
    return told(*recipe, solved.rules);
  };
  return shown;
}

// A stopped search has little time left to show its best strategy. A summary must still fit in it.
Presentation with_timely_recipe(const SolveReport& solved, Solver& solver) {
  static constexpr std::chrono::milliseconds kPatience{300};
  Presentation shown = with_recipe(solved, solver);
  if (!shown.recipe || !solved.solution.best) return shown;
  shown.recipe = [recipe_of = shown.recipe](std::size_t most) {
    std::optional<ToldRecipe> recipe;
    attempt([&] {
      const Watch watch(within(kPatience, Watch::current()));
      recipe = recipe_of(most);
    });
    return recipe;
  };
  return shown;
}

// With nothing to show, a page or a paper says why. The verdict stands if a limit cuts that short.
Prose argument_of(const SolveReport& solved, Solver& solver) {
  Prose argument;
  if (solved.solution.verdict == Verdict::impossible)
    attempt([&] { argument = explanation_of(solved, solved.solution.budget, solver).prose; });
  return argument;
}

Presentation page_of(const SolveReport& solved, Solver& solver) {
  Presentation page = presentation_of(solved);
  page.lesson += to_text(argument_of(solved, solver));
  return page;
}

void write_paper(std::ostream& out, const SolveReport& solved, Solver& solver) {
  const Presentation paper = with_timely_recipe(solved, solver);
  const Prose argument = argument_of(solved, solver);
  if (argument.blocks.empty()) return write_latex(out, paper);
  out << to_latex(argument, paper.idiom.has_value());
}

}  // namespace

Explanation explanation_of(const SolveReport& solved, std::optional<Budget> budget,
                           Solver& solver) {
  return solved.posed ? explanation_of(solver, *solved.posed, budget)
                      : explanation_of(solver, solved.rules, budget);
}

std::string explain(const Subject& subject, std::optional<Budget> budget, Format format,
                    Solver& solver) {
  const auto& [game, rules] = subject;
  if (format == Format::json) check_listable(rules);
  SolveReport solved{
      .rules = rules, .least = !budget, .budget_given = budget.has_value(), .game = game};
  if (game) solved.posed = std::make_shared<games::Posed>(solver, *game);
  const auto [solution, prose] = explanation_of(solved, budget, solver);
  solved.solution = solution;
  if (format == Format::json)
    return head_json("assay-explanation", solved) + json_members(prose) + "\n}\n";
  if (format == Format::latex) return to_latex(prose, subject.goes_by_name());
  return format == Format::markdown ? to_markdown(prose) : to_text(prose);
}

Presentation presentation_of(const SolveReport& solved) {
  std::vector<std::string> notes{solved.history, solved.average ? describe_average(solved) : "",
                                 (solved.root || solved.place) && solved.solution.best
                                     ? "This is the best that was found."
                                     : ""};
  std::erase(notes, "");
  const auto& game = solved.game;
  return {.puzzle = game ? describe(*game) : describe(solved.rules),
          .verdict = game ? describe(*game, solved.posed.get(), solved.solution, solved.least)
                          : describe(solved.rules, solved.solution, solved.least),
          .notes = joined(notes, "\n"),
          .coins = solved.rules.coins,
          .reference = solved.rules.reference,
          .root = solved.root,
          .plan = solved.root ? solved.shown().plan : std::nullopt,
          .lesson = solved.lesson,
          .whole = solved.whole,
          .idiom = game                            ? game_idiom()
                   : has_scale_rules(solved.rules) ? std::optional(idiom_of(solved.rules))
                                                   : std::nullopt,
          .place = solved.place,
          .named_plan = is_fixed(solved),
          .blank = solved.blank};
}

void show(std::ostream& out, Format format, const SolveReport& solved, Solver& solver) {
  switch (format) {
    case Format::json:
      return write_result_json(out, solved, solver);
    case Format::dot:
      return write_dot(out, presentation_of(solved));
    case Format::svg:
      return write_svg(out, presentation_of(solved));
    case Format::latex:
      return write_paper(out, solved, solver);
    case Format::html:
      return write_html(out, page_of(solved, solver));
    case Format::text:
      return write_text(out, with_timely_recipe(solved, solver));
    case Format::recipe:
      return write_recipe(out, with_recipe(solved, solver));
    default:
      throw BadInput("csv, markdown and bfile are formats of tables");
  }
}

void write_proof(std::ostream& out, const SolveReport& solved, Solver& solver) {
  if (solved.posed) {
    write_game_certificate(out, solver, *solved.posed, solved.solution, solved.least,
                           solved.least_total);
  } else if (solved.average) {
    write_average_certificate(out, solver, solved.rules, solved.solution, solved.budget_given);
  } else {
    write_certificate(out, solver, solved.rules, solved.solution, !solved.least);
  }
}

}  // namespace assay::formats
