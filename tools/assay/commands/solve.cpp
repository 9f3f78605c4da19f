#include "tools/assay/commands/commands.hpp"

#include <fmt/format.h>

#include "assay/errors.hpp"
#include "search/runtime/limits.hpp"
#include "tools/assay/batch/stored_search.hpp"
#include "tools/assay/commands/solved.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/progress.hpp"
#include "tools/formats/games/game_options.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/solve/find.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::cli {
namespace {

ExitStatus status_of_verdict(const Arguments& arguments, Verdict verdict) {
  if (verdict == Verdict::unknown) return ExitStatus::undecided;
  const std::optional<std::string> expected = arguments.text("expect");
  if (!expected || *expected == name(verdict)) return ExitStatus::ok;
  report(fmt::format("expected {}, but the verdict is {}", *expected, name(verdict)));
  return ExitStatus::wrong;
}

// The recipes give a shard the options of the last run, so it passes over those for the output.
ExitStatus run_shard(const Arguments& arguments, const Subject& subject) {
  const Shard shard = shard_from(arguments);
  const std::optional<Budget> budget = budget_from(arguments);
  const std::optional<std::string> folder = arguments.text("store");
  if (!folder) throw BadInput("--shard needs --store DIR to keep its parts in");
  Resources resources(arguments);
  StoredSearch stored(*folder, subject, resources);
  if (arguments.has("minimise") || arguments.text("method").value_or("search") != "search") {
    report(kHasNoParts);
    return ExitStatus::ok;
  }
  const std::optional<StopCause> cause = attempt([&] {
    const Progress progress(resources.solver());
    stored.do_share(shard, budget);
  });
  if (cause) report(fmt::format("the share is not finished: {}", to_text(*cause)));
  return cause ? ExitStatus::undecided : ExitStatus::ok;
}

ExitStatus run_solve(const Arguments& arguments) {
  std::optional<Solved> solved;
  return solve_and_keep(arguments, solved);
}

}  // namespace

ExitStatus solve_and_keep(const Arguments& arguments, std::optional<Solved>& kept) {
  // Whatever can be refused is refused before the search.
  const Subject subject(arguments, game_from(arguments));
  const Rules& rules = subject.rules;
  const NamedCoins named(names_from(arguments, rules));
  const Format format = format_from(arguments, kSolveFormats);
  const bool blank = blank_from(arguments, format);
  if (format == Format::json) check_listable(rules);
  if (arguments.has("shard")) {
    const ExitStatus status = run_shard(arguments, subject);
    if (!arguments.has("expect")) return status;
    report("a shard gives no verdict, so --expect is left to the run without --shard");
    return ExitStatus::undecided;
  }
  std::optional<Output> certificate;
  if (arguments.has("certificate")) {
    check_listable(rules);
    certificate.emplace(arguments.text("certificate"));
  }
  Output output(arguments.text("output"));
  auto& [resources, solved, names] = kept.emplace(arguments);
  names = coin_names();
  Solver& solver = resources.solver();
  std::optional<StoredSearch> stored;
  if (const auto folder = arguments.text("store")) stored.emplace(*folder, subject, resources);

  std::optional<Progress> progress(std::in_place, solver);
  FindHooks hooks{[&](const Solution&, const std::string& interval) { progress->show(interval); }};
  if (stored) hooks.around = std::bind_front(&StoredSearch::solve, &*stored);
  {
    const Watch watch = resources.watch();
    solved = find(arguments, subject, solver, hooks);
  }
  progress->show("");
  solved.blank = blank;
  const auto unproved = certificate ? certify(*certificate, solved, resources) : std::nullopt;
  if (!arguments.has("output")) progress.reset();
  const auto unshown = present(output, format, arguments, solved, resources);
  progress.reset();
  return after_shortfalls(status_of_verdict(arguments, solved.solution.verdict),
                          {unproved, unshown});
}

Command solve_command() {
  const OptionGroup question{"Question",
                             {budget_option(),
                              method_option(),
                              minimise_option(),
                              {.name = "expect",
                               .value = "VERDICT",
                               .help = "Exit with status 1 on the other verdict.",
                               .choices = {"feasible", "impossible"}}}};
  const OptionGroup result{"Output",
                           {format_option(kSolveFormats),
                            output_option(),
                            letters_option(),
                            blank_option(),
                            {.name = "certificate",
                             .value = "FILE",
                             .help = "Also write the proof of the verdict, for assay-check.",
                             .role = FileRole::written},
                            {"no-strategy", "", "Find the whole strategy, but do not print it."}}};
  return {.name = "solve",
          .usage = "RULES [--weighings W]",
          .summary = "Decide one puzzle and show the strategy.",
          .details = "Without --weighings it finds the least budget, or that no budget suffices.",
          .options = {rule_or_game_options(), question, result, stored_search_options(),
                      resource_options()},
          .examples = {"assay solve --coins 12 --weighings 3",
                       "assay solve --coins 13 --weighings 3 --certificate proof.jsonl",
                       "assay solve --coins 22 --fakes 2 --kind light -o strategy.json",
                       "assay solve --coins 39 --format recipe", "assay solve --coins 12 --fixed",
                       "assay solve --coins 12 --after \"1 2 3 4 < 5 6 7 8\"",
                       "assay solve --coins 13 --minimise average --no-strategy"},
          .run = run_solve};
}

}  // namespace assay::cli
