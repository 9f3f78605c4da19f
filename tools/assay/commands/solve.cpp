#include "tools/assay/commands/commands.hpp"

#include <fmt/core.h>

#include <array>
#include <chrono>
#include <sstream>

#include "assay/answer.hpp"
#include "assay/errors.hpp"
#include "search/runtime/limits.hpp"
#include "tools/assay/batch/stored_search.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/progress.hpp"
#include "tools/formats/games/game_options.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/solve/find.hpp"
#include "tools/formats/solve/show.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::cli {
namespace {

constexpr std::array kSolveFormats{Format::text, Format::recipe, Format::json, Format::dot,
                                   Format::svg,  Format::html,   Format::latex};

constexpr std::chrono::seconds kGrace{1};

// A part of the job that was left undone, although the verdict stands.
struct Shortfall {
  ExitStatus status;
  std::string message;
};

std::optional<Shortfall> certify(Output& output, const SolveReport& solved, Resources& resources) {
  if (solved.solution.verdict == Verdict::unknown) {
    return Shortfall{ExitStatus::undecided, "no certificate was written: the verdict is unknown"};
  }
  try {
    const std::optional<StopCause> cause = attempt([&] {
      const Watch watch = resources.watch();
      write_proof(output.stream(), solved, resources.solver());
      output.commit();
    });
    if (!cause) return std::nullopt;
    return Shortfall{ExitStatus::undecided,
                     fmt::format("no certificate was written: {}", to_text(*cause))};
  } catch (const BadInput& refusal) {
    return Shortfall{ExitStatus::bad_input, refusal.what()};
  }
}

// The limits are spent, so this has a short time of its own. Returns why it failed, if it did.
std::optional<std::string> show_with_best(std::ostream& out, Format format, SolveReport& solved,
                                          Resources& resources) {
  const Stop grace{std::chrono::steady_clock::now() + kGrace, resources.stop().memory_bytes};
  std::stringstream whole;
  whole.exceptions(std::ios::badbit);
  try {
    const std::optional<StopCause> cause = attempt([&] {
      const Watch watch(grace.poll());
      unfold_strategy(solved, resources.solver());
      show(whole, format, solved, resources.solver());
    });
    solved.hide_strategy();
    if (cause) return std::string(to_text(*cause));
  } catch (const BadInput& refusal) {
    return refusal.what();
  }
  out << whole.rdbuf();
  return std::nullopt;
}

std::optional<Shortfall> present(Output& output, Format format, const Arguments& arguments,
                                 SolveReport& solved, Resources& resources) {
  const Extent extent =
      solved.solution.verdict == Verdict::unknown ? Extent::partial : Extent::whole;
  solved.whole = output.is_a_file();
  const auto write = [&](Extent written) {
    show(output.stream(), format, solved, resources.solver());
    output.commit(written);
  };
  const auto write_verdict = [&](Extent written) {
    solved.hide_strategy();
    write(written);
  };
  // The two ends may also have met just as the search was stopped.
  const bool met = solved.least && solved.solution.verdict == Verdict::feasible &&
                   attempt([&] { resources.stop().check(); });
  if ((solved.solution.best || met) && !arguments.has("no-strategy")) {
    const auto failure = show_with_best(output.stream(), format, solved, resources);
    failure ? write_verdict(Extent::partial) : output.commit(extent);
    if (!failure) return std::nullopt;
    return Shortfall{
        ExitStatus::undecided,
        fmt::format("the best strategy was not written (--weighings {} finds it again): {}",
                    *solved.shown().budget, *failure)};
  }
  if (solved.solution.verdict != Verdict::feasible || arguments.has("no-strategy")) {
    write_verdict(extent);
    return std::nullopt;
  }

  const std::optional<StopCause> cause = attempt([&] {
    const Watch watch = resources.watch();
    unfold_strategy(solved, resources.solver());
    write(extent);
  });
  if (!cause) return std::nullopt;
  // A file is written whole or not at all.
  if (output.retract() && !output.is_a_file()) write_verdict(Extent::partial);
  return Shortfall{
      ExitStatus::undecided,
      fmt::format("the puzzle is feasible, but its strategy was not written in full: {}",
                  to_text(*cause))};
}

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
  Resources resources(arguments);
  std::optional<StoredSearch> stored;
  if (const auto folder = arguments.text("store")) stored.emplace(*folder, subject, resources);

  std::optional<Progress> progress(std::in_place, resources.solver());
  FindHooks hooks{[&](const Solution&, const std::string& interval) { progress->show(interval); }};
  if (stored) hooks.around = std::bind_front(&StoredSearch::solve, &*stored);
  SolveReport solved = [&] {
    const Watch watch = resources.watch();
    return find(arguments, subject, resources.solver(), hooks);
  }();
  progress->show("");
  solved.blank = blank;
  const auto unproved = certificate ? certify(*certificate, solved, resources) : std::nullopt;
  if (!arguments.has("output")) progress.reset();
  const auto unshown = present(output, format, arguments, solved, resources);
  progress.reset();

  ExitStatus status = status_of_verdict(arguments, solved.solution.verdict);
  for (const std::optional<Shortfall>& shortfall : {unproved, unshown}) {
    if (!shortfall) continue;
    report(shortfall->message);
    if (status == ExitStatus::ok) status = shortfall->status;
  }
  return status;
}

}  // namespace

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
