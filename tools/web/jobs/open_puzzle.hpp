// The puzzle that a page shows, with what has been found of it so far.
#pragma once

#include <optional>
#include <vector>

#include "tools/assay/process/resources.hpp"
#include "tools/formats/solve/report.hpp"
#include "tools/formats/wording/coin_names.hpp"

namespace assay::web {

using Options = std::vector<formats::NamedValue>;

// Those options of `assay solve` and `assay verify` that make sense in a page.
std::vector<formats::OptionGroup> page_options();

class OpenPuzzle {
 public:
  // Throws BadInput, with the command line's message.
  explicit OpenPuzzle(const Options& options);

  const Options& options() const { return options_; }
  const formats::Arguments& arguments() const { return arguments_; }
  const Rules& rules() const { return rules_; }
  Solver& solver() { return resources_.solver(); }

  // A time limit holds for each job, as it does for each move of `assay play`.
  Stop fresh_stop() const { return resources_.fresh_stop(); }

  // Searches, unless an earlier call has decided it.
  const formats::SolveReport& solved();

  // The same, but these throw Stopped in place of "unknown". The second has the tree, if any.
  const formats::SolveReport& decided();
  const formats::SolveReport& with_strategy();

  // While it searches for the least budget: what it would find if it were stopped now.
  const std::optional<Solution>& so_far() const { return so_far_; }

 private:
  Options options_;
  formats::Arguments arguments_;
  Rules rules_;
  formats::NamedCoins named_;
  cli::Resources resources_;

  std::optional<Solution> so_far_;
  std::optional<formats::SolveReport> solved_;
};

}  // namespace assay::web
