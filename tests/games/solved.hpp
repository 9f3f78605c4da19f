// A listed game through the calls that `assay solve` makes.
#pragma once

#include <gmock/gmock.h>

#include <sstream>

#include "tests/support/run.hpp"
#include "tests/support/settings.hpp"
#include "tools/check/check.hpp"
#include "tools/formats/games/game_options.hpp"
#include "tools/formats/games/table_reader.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/solve/find.hpp"
#include "tools/formats/solve/show.hpp"

namespace assay::testing {

using Given = std::vector<formats::NamedValue>;

inline formats::Arguments game_arguments(const Given& given) {
  return {{formats::rule_or_game_options(),
           {"", {formats::budget_option(), formats::minimise_option()}}},
          given};
}

inline games::Puzzle game_of(const std::string& csv, const Given& given = {}) {
  return formats::with_options({std::make_shared<const games::Table>(formats::read_table(csv))},
                               game_arguments(given));
}

// What tools/dev/games.py writes.
inline std::string example(const std::string& arguments) {
  return run("python3 '" ASSAY_SOURCE_DIR "/tools/dev/games.py' " + arguments).out;
}

// Small games then use their symmetries too.
inline Settings eager(Settings settings = {}) {
  settings.polls_before_symmetries = [](Count) { return std::uint64_t{0}; };
  settings.states_for_symmetries = 3;
  return settings;
}

struct SolvedGame {
  SolvedGame(const std::string& csv, const Given& given = {},
             const SolverOptions& options = {.threads = 1})
      : solver(options) {
    const formats::Arguments arguments = game_arguments(given);
    report = formats::find(arguments, formats::Subject(arguments, game_of(csv, given)), solver,
                           {[](auto&&...) {}});
    report.whole = true;
    if (report.shown().verdict == Verdict::feasible) formats::unfold_strategy(report, solver);
  }

  std::optional<Budget> budget() const { return report.solution.budget; }

  std::string as(formats::Format format) {
    std::ostringstream out;
    formats::show(out, format, report, solver);
    return out.str();
  }

  std::string certificate() {
    std::ostringstream out;
    formats::write_proof(out, report, solver);
    return out.str();
  }

  Solver solver;
  formats::SolveReport report;
};

inline check::Report checked(const std::string& text) {
  std::istringstream in(text);
  return check::check(in);
}

inline ::testing::AssertionResult is_accepted(const std::string& text,
                                              const std::string& claim = "") {
  const check::Report report = checked(text);
  if (report.status == check::Status::valid && report.text.find(claim) != std::string::npos)
    return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << report.text << '\n' << text.substr(0, 4000);
}

}  // namespace assay::testing
