#include "tools/web/jobs/open_puzzle.hpp"

#include "tools/formats/games/game_options.hpp"
#include "tools/formats/games/table_reader.hpp"
#include "tools/formats/rules/rule_options.hpp"

namespace assay::web {

using namespace formats;

namespace {

std::optional<games::Puzzle> pasted_game(const Arguments& arguments) {
  if (!arguments.has("game")) return std::nullopt;
  return with_options(
      {std::make_shared<const games::Table>(read_table(arguments.all("game").front()))}, arguments);
}

}  // namespace

std::vector<OptionGroup> page_options() {
  std::vector<OptionGroup> groups{
      rule_or_game_options(),
      {"Question", {budget_option(), method_option(), minimise_option(), letters_option()}},
      cli::resource_options()};
  for (OptionGroup& group : groups) {
    std::erase_if(group.options, [](const Option& option) {
      return (option.role != FileRole::none && option.name != "game") || option.name == "threads" ||
             option.name == "stats";
    });
  }
  return groups;
}

OpenPuzzle::OpenPuzzle(const Options& options)
    : options_(options),
      arguments_(page_options(), options),
      subject_(arguments_, pasted_game(arguments_)),
      named_(names_from(arguments_, subject_.rules)),
      resources_(arguments_) {
  budget_from(arguments_);  // to refuse a bad one now
}

const Rules& OpenPuzzle::rules() const {
  if (subject_.goes_by_name()) throw BadInput("this needs single coins on one balance");
  return subject_.rules;
}

const SolveReport& OpenPuzzle::solved() {
  if (!solved_ || solved_->solution.verdict == Verdict::unknown) {
    solved_ = find(arguments_, subject_, solver(),
                   {[&](const Solution& so_far, const std::string& interval) {
                     so_far_ = {so_far, interval};
                   }});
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
  if (decided().solution.verdict == Verdict::feasible) unfold_strategy(*solved_, solver());
  return *solved_;
}

}  // namespace assay::web
