#include "tools/web/jobs/open_puzzle.hpp"

#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/solve/find.hpp"

namespace assay::web {

using namespace formats;

std::vector<OptionGroup> page_options() {
  std::vector<OptionGroup> groups{
      rule_options(),
      {"Question", {budget_option(), method_option(), minimise_option(), letters_option()}},
      cli::resource_options()};
  for (OptionGroup& group : groups) {
    std::erase_if(group.options, [](const Option& option) {
      return option.role != FileRole::none || option.name == "threads" || option.name == "stats";
    });
  }
  return groups;
}

OpenPuzzle::OpenPuzzle(const Options& options)
    : options_(options),
      arguments_(page_options(), options),
      rules_(rules_from(arguments_)),
      named_(names_from(arguments_, rules_)),
      resources_(arguments_) {
  budget_from(arguments_);  // to refuse a bad one now
}

const SolveReport& OpenPuzzle::solved() {
  if (!solved_ || solved_->solution.verdict == Verdict::unknown) {
    solved_ =
        find(arguments_, rules_, solver(), {[&](const Solution& so_far) { so_far_ = so_far; }});
    so_far_.reset();
  }
  return *solved_;
}

const SolveReport& OpenPuzzle::decided() {
  if (const Solution& solution = solved().solution; solution.verdict == Verdict::unknown)
    throw Stopped(solution.stop_cause.value());
  return *solved_;
}

const SolveReport& OpenPuzzle::with_strategy() {
  if (decided().solution.verdict == Verdict::feasible && !solved_->root)
    solved_->root = strategy_of(solver(), rules_, solved_->solution);
  return *solved_;
}

}  // namespace assay::web
