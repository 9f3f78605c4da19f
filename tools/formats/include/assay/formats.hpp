// Text in and text out, as the command reads and writes it. Link to assay::formats.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "assay/draft.hpp"
#include "assay/solve.hpp"

namespace assay::formats {

// The rules as options, "--coins 12 --kind light", or as the JSON of a puzzle file or a result.
// Throws BadInput, naming the cause.
Rules parse_rules(std::string_view text);

// A strategy in any form that `assay verify` reads, for check_strategy(). Throws BadInput.
Draft parse_strategy(std::string_view text, const Rules& rules);

// The rules in sentences, on one line: "Among 12 coins, exactly 1 is fake, ... Find ...".
std::string describe(const Rules& rules);

// "1 2 3 4 9". A run of more than four coins is written "5..20".
std::string to_text(const CoinSet& coins);
// "1 2 v 3 4", or with the sign of its outcome.
std::string to_text(const Weighing& weighing, std::string_view sign = "v");
// "3 heavy, 5 light", or "no fake".
std::string to_text(const Case& one);
// By goal: as a case; "3 5 fake"; "heavy", "light" or "neither"; "some fake" or "no fake";
// "2 fakes"; "1 2 genuine"; "piles 1 2 and 3 4".
std::string to_text(const Answer& answer);

enum class Format : std::uint8_t {
  text,
  json,
  csv,
  markdown,
  dot,
  svg,
  html,
  latex,
  bfile,
  recipe
};

// What `assay solve` writes to a file: the verdict and the whole strategy. `budget_given` says
// whether solve() or least_average() had a budget. Throws Stopped; and BadInput when the strategy
// is too large for the format, or the format is one for tables.
void write_result(std::ostream& out, Format format, Solver& solver, const Rules& rules,
                  const Solution& solution, bool budget_given, const Stop& stop = {});
void write_result(std::ostream& out, Format format, Solver& solver, const Rules& rules,
                  const LeastAverage& average, bool budget_given, const Stop& stop = {});

// What `assay explain` writes. Throws BadInput and Stopped.
std::string explain(Solver& solver, const Rules& rules, std::optional<Budget> budget,
                    const Stop& stop = {});

}  // namespace assay::formats

namespace assay {
using formats::describe, formats::explain, formats::Format, formats::parse_rules,
    formats::parse_strategy, formats::to_text, formats::write_result;
}
