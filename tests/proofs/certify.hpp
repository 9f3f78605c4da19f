// Writing and checking certificates in memory.
#pragma once

#include <gmock/gmock.h>

#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "assay/solve.hpp"
#include "search/proof/json_lines.hpp"
#include "tests/support/random_rules.hpp"
#include "tools/check/check.hpp"

namespace assay::testing {

inline std::string certificate(Solver& solver, const Rules& rules, std::optional<Budget> budget) {
  std::ostringstream out;
  write_certificate(out, solver, rules, solve(solver, rules, budget), budget.has_value());
  return out.str();
}

inline std::string certificate(const std::string& options, std::optional<Budget> budget) {
  Solver solver;
  return certificate(solver, from_options(options), budget);
}

inline check::Report checked(const std::string& text) {
  std::istringstream in(text);
  return check::check(in);
}

inline ::testing::AssertionResult judged(const std::string& text, check::Status status,
                                         const std::string& words) {
  const check::Report report = checked(text);
  if (report.status == status && report.text.find(words) != std::string::npos) {
    return ::testing::AssertionSuccess();
  }
  return ::testing::AssertionFailure()
         << "status " << static_cast<int>(report.status) << ", " << report.text << ", on\n"
         << text.substr(0, 2000);
}

inline auto verified(const std::string& text, const std::string& words = "") {
  return judged(text, check::Status::valid, words);
}
inline auto rejected(const std::string& text, const std::string& words = "") {
  return judged(text, check::Status::invalid, words);
}
inline auto refused(const std::string& text, const std::string& words = "") {
  return judged(text, check::Status::refused, words);
}

// Whether the checker accepts that the puzzle is lost, without a hint.
inline bool accepts_bare_loss(const Rules& rules, Budget budget) {
  std::ostringstream out;
  const auto sink = json_lines_sink(out, rules);
  const Knowledge start(rules);
  sink->claim({Verdict::impossible, Reason::search, budget}, true);
  sink->lost_by_refutations({1, start.position(), budget}, {});
  sink->start(1, start);
  return checked(out.str()).status == check::Status::valid;
}

// `text` with its first `old` replaced.
inline std::string edited(std::string text, const std::string& old, const std::string& fresh) {
  return text.replace(text.find(old), old.size(), fresh);
}

}  // namespace assay::testing
