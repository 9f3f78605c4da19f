// A puzzle through the calls that `assay solve` makes.
#pragma once

#include <gmock/gmock.h>

#include <sstream>

#include "tools/check/check.hpp"
#include "tools/formats/games/game_options.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/solve/find.hpp"
#include "tools/formats/solve/show.hpp"
#include "tools/formats/verify/checked.hpp"

namespace assay::testing {

using Given = std::vector<formats::NamedValue>;

inline formats::Arguments arguments_of(const Given& given) {
  return {{formats::rule_or_game_options(),
           {"", {formats::budget_option(), formats::minimise_option()}}},
          given};
}

inline Given within(Given given, int budget) {
  return given.emplace_back("weighings", std::to_string(budget)), given;
}

struct Solved {
  explicit Solved(const Given& given, const SolverOptions& options = {.threads = 1},
                  const std::optional<games::Puzzle>& game = {})
      : solver(options) {
    const formats::Arguments arguments = arguments_of(given);
    report =
        formats::find(arguments, formats::Subject(arguments, game), solver, {[](auto&&...) {}});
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

inline void expect_it_reads_back(Solved& solved, const Given& given) {
  for (const formats::Format format : {formats::Format::text, formats::Format::json}) {
    const std::string text = solved.as(format);
    const formats::Checked read(text, "-", arguments_of(given), solved.report.game, nullptr);
    EXPECT_TRUE(read.findings().faults.empty()) << text;
    EXPECT_LE(read.findings().weighings, solved.budget());
  }
  EXPECT_TRUE(is_accepted(solved.as(formats::Format::json), ", a "));
}

}  // namespace assay::testing
