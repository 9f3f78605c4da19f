// Reading and checking a typed strategy, without the command around it.
#pragma once

#include <gmock/gmock.h>

#include <sstream>
#include <string>

#include "assay/errors.hpp"
#include "tools/formats/verify/report.hpp"

namespace assay::testing {

inline const std::string kStrategies = ASSAY_SOURCE_DIR "/tests/data/strategies/";

// The draft in its plainest spelling, without comments, and with "/" between lines.
inline std::string plain(const Draft& draft, const Rules& rules = {}) {
  std::stringstream echo;
  formats::write_draft(echo, draft, rules);
  std::string text;
  for (std::string line; std::getline(echo, line);) {
    line.erase(std::min(line.find('#'), line.size()));
    line.erase(line.find_last_not_of(' ') + 1);
    if (!line.empty()) text += (text.empty() ? "" : "/") + line;
  }
  return text;
}

// How the text is understood, or else why it is refused.
inline std::string understood(const std::string& text, const Rules& rules = {.coins = 12}) {
  try {
    return plain(formats::read_typed(text, rules), rules);
  } catch (const BadInput& refusal) {
    return std::string("refused: ") + refusal.what();
  }
}

// The verdict and the faults.
inline std::string judged(const std::string& text, const Rules& rules,
                          std::optional<Budget> budget = {}) {
  Solver solver({.threads = 1});

  std::ostringstream out;
  write_findings(out, check(formats::Submission{rules, budget, formats::read_typed(text, rules)},
                            formats::search_completer(solver, {})));
  return out.str();
}

}  // namespace assay::testing
