#include "tools/assay/commands/solved.hpp"

#include <fmt/format.h>

#include <chrono>
#include <sstream>

#include "assay/errors.hpp"
#include "search/runtime/limits.hpp"
#include "tools/formats/solve/show.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::cli {
namespace {

constexpr std::chrono::seconds kGrace{1};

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

}  // namespace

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

std::optional<Shortfall> present(Output& output, Format format, const Arguments& arguments,
                                 SolveReport solved, Resources& resources) {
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

ExitStatus after_shortfalls(ExitStatus status,
                            std::initializer_list<std::optional<Shortfall>> shortfalls) {
  for (const std::optional<Shortfall>& shortfall : shortfalls) {
    if (!shortfall) continue;
    report(shortfall->message);
    if (status == ExitStatus::ok) status = shortfall->status;
  }
  return status;
}

}  // namespace assay::cli
