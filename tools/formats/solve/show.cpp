#include "tools/formats/solve/show.hpp"

#include <fmt/core.h>

#include <vector>

#include "assay/answer.hpp"
#include "assay/solve.hpp"
#include "engine/base/joined.hpp"
#include "search/runtime/limits.hpp"
#include "tools/formats/explain/explanation.hpp"
#include "tools/formats/json/plan_writer.hpp"
#include "tools/formats/json/tree_writer.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

// The members that come before the strategy. None of their strings needs an escape.
std::string result_head(const SolveReport& solved) {
  const Solution& solution = solved.solution;
  std::string head = opening_json("assay-result");
  const auto member = [&](std::string_view key, std::string_view value) {
    head += fmt::format(",\n  \"{}\": {}", key, value);
  };
  const auto words = [&](std::string_view key, std::string_view text) {
    member(key, fmt::format(R"("{}")", text));
  };
  member("puzzle", puzzle_json(solved.rules));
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
    member("average", fmt::format(R"({{"total":{},"cases":{}}})", average->total, average->cases));
  }
  return head;
}

void write_result_json(std::ostream& out, const SolveReport& solved, Solver& solver) {
  out << result_head(solved);
  const std::string prefix = solved.solution.best ? "best_" : "";
  if (const std::optional<Plan>& plan = solved.shown().plan; solved.root && plan) {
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

std::string describe_average(const Average& average, bool budget_given) {
  return fmt::format(
      "The least mean{} is {}/{} = {:.4f} weighings, over equally likely cases.",
      average.of_all || budget_given ? "" : fmt::format(" within {} weighings", kMaxBudget),
      average.total, average.cases,
      static_cast<double>(average.total) / static_cast<double>(average.cases));
}

// With nothing to play, a page says why. The verdict stands if a limit cuts that short.
Presentation page_of(const SolveReport& solved, Solver& solver) {
  Presentation page = presentation_of(solved);
  if (solved.solution.verdict == Verdict::impossible)
    attempt([&] { page.lesson = explain(solver, solved.rules, solved.solution.budget); });
  return page;
}

}  // namespace

Presentation presentation_of(const SolveReport& solved) {
  std::vector<std::string> notes{
      solved.history, solved.average ? describe_average(*solved.average, solved.budget_given) : "",
      solved.root && solved.solution.best ? "This is the best that was found." : ""};
  std::erase(notes, "");
  return {.puzzle = describe(solved.rules),
          .verdict = describe(solved.rules, solved.solution, solved.least),
          .notes = joined(notes, "\n"),
          .coins = solved.rules.coins,
          .reference = solved.rules.reference,
          .root = solved.root,
          .plan = solved.root ? solved.shown().plan : std::nullopt,
          .lesson = solved.lesson,
          .whole = solved.whole};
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
      return write_latex(out, presentation_of(solved));
    case Format::html:
      return write_html(out, page_of(solved, solver));
    case Format::text:
      return write_text(out, presentation_of(solved));
    default:
      throw BadInput("csv, markdown and bfile are formats of tables");
  }
}

void write_proof(std::ostream& out, const SolveReport& solved, Solver& solver) {
  if (solved.average) {
    write_average_certificate(out, solver, solved.rules, solved.solution, solved.budget_given);
  } else {
    write_certificate(out, solver, solved.rules, solved.solution, !solved.least);
  }
}

}  // namespace assay::formats
