// Those calls of assay/formats.hpp that the command and the page have no need of.
#include <boost/program_options/parsers.hpp>
#include <sstream>

#include "assay/formats.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/options/command_line.hpp"
#include "tools/formats/rules/puzzle_reader.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/solve/find.hpp"
#include "tools/formats/solve/show.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/verify/submission.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

void write_whole(std::ostream& out, Format format, Solver& solver, SolveReport solved) {
  if (format == Format::json) check_listable(solved.rules);
  if (!solved.rules.after.empty()) solved.history = history_of(solved.rules);
  if (solved.shown().verdict == Verdict::feasible) unfold_strategy(solved, solver);
  solved.whole = true;
  show(out, format, solved, solver);
}

Arguments arguments_of(const Rules& rules) {
  Arguments arguments({}, {});
  arguments.puzzle_file = Statement(rules);
  return arguments;
}

}  // namespace

Rules parse_rules(std::string_view text) {
  if (text.find('{') != std::string_view::npos) {
    std::istringstream in{std::string(text)};
    return rules_from(Arguments({}, {}), read_puzzle(in).stated);
  }
  Arguments arguments = parse_command_line(
      {rule_options()},
      boost::program_options::split_unix(std::string(text), " \t\r\n", "'\"", ""));
  if (!arguments.operands().empty())
    throw BadInput("unexpected argument " + quote(arguments.operands().front()));
  take_in_puzzle_file(arguments);
  return rules_from(arguments);
}

Draft parse_strategy(std::string_view text, const Rules& rules) {
  return submission_in(std::string(text), "the strategy", arguments_of(rules)).draft;
}

void write_result(std::ostream& out, Format format, Solver& solver, const Rules& rules,
                  const Solution& solution, bool budget_given, const Stop& stop) {
  const Watch watch(stop.poll());
  write_whole(out, format, solver, {rules, solution, !budget_given, budget_given});
}

void write_result(std::ostream& out, Format format, Solver& solver, const Rules& rules,
                  const LeastAverage& average, bool budget_given, const Stop& stop) {
  const Watch watch(stop.poll());
  SolveReport solved{.rules = rules,
                     .solution = average.solution,
                     .budget_given = budget_given,
                     .root = average.root};
  if (average.solution.verdict == Verdict::feasible)
    solved.average = {average.total, average.cases, average.of_all};
  write_whole(out, format, solver, std::move(solved));
}

}  // namespace assay::formats
