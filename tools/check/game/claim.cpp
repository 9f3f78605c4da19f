#include "tools/check/game/claim.hpp"

#include <fmt/format.h>

#include "tools/check/base/joined.hpp"

namespace assay::check {
namespace {

std::string amount(Coins number, std::string_view noun) {
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

std::string fakes_text(Range fakes, Coins coins) {
  fakes.high = std::min(fakes.high, coins);
  if (fakes.low == fakes.high) return "exactly " + amount(fakes.low, "fake");
  return fmt::format("{} to {} fakes", fakes.low, fakes.high);
}

std::string pan_text(const CoinSet& coins) {
  std::vector<std::string> runs;
  for (const auto& [low, high] : coins) {
    runs.push_back(low == high ? fmt::format("{}", low) : fmt::format("{}..{}", low, high));
  }
  return joined(runs, " ");
}

std::string weights_text(const std::vector<WeightRun>& weights) {
  std::vector<std::string> items;
  items.reserve(weights.size());
  for (const WeightRun& run : weights) {
    const Coins coins = size_of({run.coins});
    items.push_back(coins == 1 ? run.name : fmt::format("{}:{}", run.name, coins));
  }
  return joined(items, ",");
}

}  // namespace

std::string case_text(const Case& one) {
  std::vector<std::string> parts;
  if (!one.heavy.empty()) parts.push_back(pan_text(one.heavy) + " heavy");
  if (!one.light.empty()) parts.push_back(pan_text(one.light) + " light");
  return parts.empty() ? "no fake" : joined(parts, " and ");
}

std::string cases_text(const Puzzle& puzzle, const std::string& fakes) {
  constexpr std::array kKinds{"light", "heavy", "all heavy or all light", "each heavy or light",
                              "as many heavy as light"};
  constexpr std::array kWays{"light", "heavy", "heavy or light"};
  const bool lone = puzzle.fakes.high == 1 && puzzle.kind == Kind::unknown;
  std::string text = fmt::format("Among {} with {} ({})", amount(puzzle.coins, "coin"),
                                 fakes.empty() ? fakes_text(puzzle.fakes, puzzle.coins) : fakes,
                                 lone ? "heavy or light" : kKinds.at(std::size_t(puzzle.kind)));
  for (const Group& group : puzzle.groups) {
    text += fmt::format(", a group of {} with {} ({})", group.size,
                        fakes_text(group.fakes, group.size), kWays.at(std::size_t(group.way)));
  }
  return text;
}

std::string further_rules_text(const Puzzle& puzzle) {
  std::string text;
  if (puzzle.reference > 0) text += ", given " + amount(puzzle.reference, "reference coin");
  if (puzzle.lies > 0) text += ", with up to " + amount(puzzle.lies, "false outcome");
  if (puzzle.pan_limit != kNoPanLimit) {
    text += fmt::format(", with at most {} a pan", amount(puzzle.pan_limit, "coin"));
  }
  if (!puzzle.weights.empty())
    text += fmt::format(", with the weights {}", weights_text(puzzle.weights));
  if (puzzle.unknown_sizes) text += ", with fakes of unknown sizes";
  if (puzzle.uses != kNoUseLimit)
    text += fmt::format(", with no coin in more than {}", amount(puzzle.uses, "weighing"));
  if (puzzle.ties) text += ", with ties that tip either way";
  if (puzzle.truth)
    text +=
        fmt::format(", when the weigher knows that {} {}",
                    puzzle.truth == Case{} ? "there is" : "the case is", case_text(*puzzle.truth));
  for (const auto& [weighing, outcome] : puzzle.after) {
    text += fmt::format(", after {} {} {}", pan_text(weighing.left), kOutcomeSymbols.at(outcome),
                        pan_text(weighing.right));
  }
  return text;
}

std::string goal_text(const Puzzle& puzzle) {
  const bool any_k = puzzle.goal == Goal::unequal && puzzle.k == 0;
  return fmt::format(fmt::runtime(row_of(puzzle.goal).does),
                     any_k ? "equally many" : std::to_string(puzzle.k), puzzle.k == 1 ? "" : "s");
}

std::string sentence(const Claim& claim) {
  std::string text =
      fmt::format("{}{}, {} {} {} in {}", cases_text(claim.puzzle),
                  further_rules_text(claim.puzzle), claim.feasible ? "a" : "no",
                  claim.puzzle.fixed   ? "fixed plan"
                  : claim.puzzle.truth ? "demonstration"
                                       : "strategy",
                  goal_text(claim.puzzle),
                  claim.budget ? amount(*claim.budget, "weighing") : "any number of weighings");
  if (claim.least) text += ", and none does in fewer";
  if (claim.average) {
    const auto& [total, cases, least_within] = *claim.average;
    text += fmt::format(", with {}/{} on average", total, cases);
    text += least_within ? ", and none within " + amount(*least_within, "weighing") + " has less"
                         : " (not checked to be the least)";
  }
  return text + ".";
}

}  // namespace assay::check
