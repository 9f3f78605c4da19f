// The puzzle that a page shows, with what has been found of it so far.
#pragma once

#include <optional>
#include <vector>

#include "tools/assay/process/resources.hpp"
#include "tools/formats/solve/find.hpp"
#include "tools/formats/wording/coin_names.hpp"

namespace assay::web {

using Options = std::vector<formats::NamedValue>;

// Those options of `assay solve` and `assay verify` that make sense in a page. The value of
// --game is the table itself.
std::vector<formats::OptionGroup> page_options();

class OpenPuzzle {
 public:
  // Throws BadInput, with the command line's message.
  explicit OpenPuzzle(const Options& options);

  const Options& options() const { return options_; }
  const formats::Arguments& arguments() const { return arguments_; }
  const formats::Subject& subject() const { return subject_; }
  const Rules& rules() const;  // throws BadInput where tests go by name
  Solver& solver() { return resources_.solver(); }

  // A time limit holds for each job, as it does for each move of `assay play`.
  Stop fresh_stop() const { return resources_.fresh_stop(); }

  // Searches, unless an earlier call has decided it.
  const formats::SolveReport& solved();

  // The same, but these throw Stopped in place of "unknown". The second has the tree, if any.
  const formats::SolveReport& decided();
  const formats::SolveReport& with_strategy();

  // While it searches from both ends: what it would find if it were stopped now, and that in words.
  using SoFar = std::pair<Solution, std::string>;
  const std::optional<SoFar>& so_far() const { return so_far_; }

 private:
  Options options_;
  formats::Arguments arguments_;
  formats::Subject subject_;
  formats::NamedCoins named_;
  cli::Resources resources_;

  std::optional<SoFar> so_far_;
  std::optional<formats::SolveReport> solved_;
};

}  // namespace assay::web
