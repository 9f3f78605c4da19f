// The puzzle that a page shows, with what has been found of it so far.
#pragma once

#include <optional>
#include <vector>

#include "tools/assay/process/resources.hpp"
#include "tools/assay/solve/report.hpp"
#include "tools/assay/wording/coin_names.hpp"

namespace assay::web {

using Options = std::vector<cli::NamedValue>;

// Those options of `assay solve` and `assay verify` that make sense in a page.
std::vector<cli::OptionGroup> page_options();

class OpenPuzzle {
 public:
  // Throws BadInput, with the command line's message.
  explicit OpenPuzzle(const Options& options);

  const Options& options() const { return options_; }
  const cli::Arguments& arguments() const { return arguments_; }
  const Rules& rules() const { return rules_; }
  Solver& solver() { return resources_.solver(); }

  // A time limit holds for each job, as it does for each move of `assay play`.
  void start_job() { stop_ = resources_.fresh_stop(); }
  const Stop& stop() const { return stop_; }

  // Searches, unless an earlier call has decided it.
  const cli::SolveReport& solved();

  // The same, but these throw Stopped in place of "unknown". The second has the tree, if any.
  const cli::SolveReport& decided();
  const cli::SolveReport& with_strategy();

  // While it searches for the least budget: what it would find if it were stopped now.
  const std::optional<Solution>& so_far() const { return so_far_; }

 private:
  Options options_;
  cli::Arguments arguments_;
  Rules rules_;
  cli::NamedCoins named_;
  cli::Resources resources_;
  Stop stop_;
  std::optional<Solution> so_far_;
  std::optional<cli::SolveReport> solved_;
};

}  // namespace assay::web
