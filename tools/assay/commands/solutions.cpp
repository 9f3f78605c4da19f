#include "tools/assay/commands/commands.hpp"

#include <array>

#include "tools/assay/process/output.hpp"
#include "tools/assay/process/progress.hpp"
#include "tools/assay/process/resources.hpp"
#include "tools/formats/games/game_options.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/options/format.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/solutions/census.hpp"
#include "tools/formats/wording/coin_names.hpp"

namespace assay::cli {
namespace {

constexpr std::array kSolutionsFormats{Format::text, Format::json};

ExitStatus run_solutions(const Arguments& arguments) {
  const Subject subject(arguments, game_from(arguments));
  const NamedCoins named(names_from(arguments, subject.rules));
  const Format format = format_from(arguments, kSolutionsFormats);
  if (format == Format::json) check_listable(subject.rules);
  Output output(arguments.text("output"));
  Resources resources(arguments);

  const Census census = [&] {
    const Progress progress(resources.solver());
    const Watch watch = resources.watch();
    return census_of(subject, budget_from(arguments), resources.solver());
  }();
  (format == Format::json ? write_census_json : write_census_text)(output.stream(), subject,
                                                                   census);
  output.commit(census.stop_cause ? Extent::partial : Extent::whole);
  return census.stop_cause ? ExitStatus::undecided : ExitStatus::ok;
}

}  // namespace

Command solutions_command() {
  return {.name = "solutions",
          .usage = "RULES [--weighings W]",
          .summary = "List the winning openings, and count the strategies or list the fixed plans.",
          .details =
              "Without --weighings it takes the least budget. With --after, the openings are the "
              "winning continuations.",
          .options = {rule_or_game_options(),
                      {"Solutions",
                       {budget_option(), format_option(kSolutionsFormats), output_option(),
                        letters_option()}},
                      resource_options()},
          .examples = {"assay solutions --coins 12 --weighings 3",
                       "assay solutions --coins 12 --weighings 3 --fixed",
                       "assay solutions --coins 12 --weighings 2 --after \"1 2 3 4 < 5 6 7 8\""},
          .run = run_solutions};
}

}  // namespace assay::cli
