#include "tools/assay/commands/commands.hpp"

#include <array>

#include "assay/errors.hpp"
#include "search/bounds/parity.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/progress.hpp"
#include "tools/assay/process/resources.hpp"
#include "tools/formats/explain/parity_text.hpp"
#include "tools/formats/games/game_options.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/solve/show.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/wording/coin_names.hpp"

namespace assay::cli {
namespace {

constexpr std::array kExplainFormats{Format::text, Format::markdown, Format::latex, Format::json};
constexpr std::array kParityFormats{Format::text, Format::csv, Format::markdown};

std::string asked_parity_table(const Arguments& arguments) {
  for (const Option& option : rule_or_game_options().options) {
    if (arguments.has(option.name)) {
      throw BadInput("--parity prints one table for all puzzles, so it takes no --" +
                     std::string(option.name));
    }
  }
  const Range budgets = parse_range("--weighings", arguments.text("weighings").value_or("1..6"),
                                    {1, kMaxParityBudget});
  return parity_table(budgets, format_from(arguments, kParityFormats));
}

std::string asked_explanation(const Arguments& arguments) {
  if (arguments.text("format") == "csv") throw BadInput("--format csv is only for --parity");
  const Format format = format_from(arguments, kExplainFormats);
  const Subject subject(arguments, game_from(arguments));
  const std::optional<Budget> budget = budget_from(arguments);
  const NamedCoins named(names_from(arguments, subject.rules));
  Resources resources(arguments);
  const Progress progress(resources.solver());
  const Watch watch = resources.watch();
  return explain(subject, budget, format, resources.solver());
}

ExitStatus run_explain(const Arguments& arguments) {
  Output output(arguments.text("output"));
  output.stream() << (arguments.has("parity") ? asked_parity_table(arguments)
                                              : asked_explanation(arguments));
  output.commit();
  return ExitStatus::ok;
}

}  // namespace

Command explain_command() {
  const Option weighings{
      .name = "weighings",
      .value = "W",
      .help =
          "The budget (default: the least, and one fewer); with --parity, a range (default 1..6)."};
  const Option parity{
      .name = "parity", .value = "", .help = "Print the parity table in place of an explanation."};
  Option format = format_option(kExplainFormats);
  format.choices.emplace_back("csv");  // for --parity
  return {
      .name = "explain",
      .usage = "RULES [--weighings W]",
      .summary = "Say why a puzzle can or cannot be solved, in words and numbers.",
      .details =
          "It gives the shortest reason that applies: counting, cases that nothing tells "
          "apart, the fate of every opening with the lost situations as lemmas, or parity.",
      .options = {rule_or_game_options(),
                  {"Explanation", {weighings, parity, format, output_option(), letters_option()}},
                  resource_options()},
      .examples = {"assay explain --coins 13 --weighings 3",
                   "assay explain --coins 10 --kind light",
                   "assay explain --coins 50 --fakes 3 --kind light --weighings 9",
                   "assay explain --parity --format markdown"},
      .run = run_explain};
}

}  // namespace assay::cli
