#include "tools/assay/verify/faults.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/assay/wording/sentences.hpp"
#include "tools/assay/wording/wording.hpp"

namespace assay::cli {
namespace {

// A case among other words: in brackets when it has a comma of its own.
std::string case_phrase(const Case& one) {
  const bool both = !one.heavy.empty() && !one.light.empty();
  return both ? "(" + to_text(one) + ")" : to_text(one);
}

}  // namespace

WeighingFaults weighing_faults(const Entry& entry, const Rules& rules) {
  const auto& [left, right] = *entry.weighing;
  const Coins all = rules.coins + rules.reference;
  WeighingFaults faults;
  if (const CoinSet both = left & right; !both.empty()) {
    faults.texts.push_back(fmt::format("has {} on both pans", coins_phrase(both)));
  }
  if (entry.repeated != 0) {
    faults.texts.push_back(fmt::format("has coin {} twice on one pan", entry.repeated));
  }
  if (const CoinSet strange = (left | right) - CoinSet::run(1, all); !strange.empty()) {
    const char* hint =
        all < 10 && strange.runs().back().high > 10 ? " (put spaces between coins)" : "";
    faults.texts.push_back(fmt::format("has {}, but the coins are numbered 1 to {}{}",
                                       coins_phrase(strange), all, hint));
  }
  if (left.size() != right.size() && entry.repeated == 0) {
    faults.texts.push_back(
        fmt::format("has unequal pans: {} against {}", counted(left.size(), "coin"), right.size()));
  }
  if (left.empty() && right.empty()) faults.texts.emplace_back("has no coin on either pan");
  faults.playable = faults.texts.empty();

  const Coins fuller = std::max(left.size(), right.size());
  if (rules.pan_limit && fuller > *rules.pan_limit) {
    faults.texts.push_back(
        fmt::format("has {} coins on a pan, but the limit is {}", fuller, *rules.pan_limit));
  }
  return faults;
}

std::string collision(const Knowledge& knowledge, const Rules& rules,
                      std::span<const Outcome> outcomes) {
  const Case first = knowledge.list_cases(1).front();
  const std::optional<Case> second =
      counterexample(conclusion_of(answer_of(first, rules.goal, rules.coins)), knowledge);
  std::string text = case_phrase(first) + " is possible";
  if (second) {
    std::array cases{case_phrase(first), case_phrase(*second)};
    std::ranges::sort(cases);
    const std::string_view give = rules.lies > 0 ? "can both give " : "both give ";
    text = fmt::format("{} and {} {}{}", cases[0], cases[1],
                       outcomes.empty() ? "are both possible" : give, signs_text(outcomes));
  }
  if (rules.goal != Goal::genuine) return text;
  return fmt::format("{}, only {} of the {} wanted are certainly genuine: {}", after_text(outcomes),
                     knowledge.cleared().size(), rules.genuine, text);
}

std::optional<std::string> leaf_fault(const Conclusion& conclusion, int line,
                                      const Knowledge& knowledge, const Rules& rules,
                                      std::span<const Outcome> outcomes) {
  const std::string says = fmt::format("line {} says {}", line, to_text(conclusion));
  if (const std::optional<Case> one = counterexample(conclusion, knowledge)) {
    const bool sure = knowledge.position().cases() == 1;
    const std::string fault =
        fmt::format("{}, {}{}, but {}", after_text(outcomes), sure ? "" : "it may be that ",
                    to_clause(answer_of(*one, Goal::full, rules.coins)), says);
    return knowledge.settled() ? fault : fault + "; " + collision(knowledge, rules, outcomes);
  }
  if (!knowledge.settled()) {
    return fmt::format("{}, but that is not all: {}", says, collision(knowledge, rules, outcomes));
  }
  if (!(conclusion.genuine - CoinSet::run(1, rules.coins)).empty()) {
    return fmt::format("{}, but the suspects are numbered 1 to {}", says, rules.coins);
  }
  if (rules.goal == Goal::genuine && !conclusion.genuine.empty() &&
      conclusion.genuine.size() < rules.genuine) {
    return fmt::format("{}, but {} genuine coins are wanted", says, rules.genuine);
  }
  return std::nullopt;
}

std::string after_text(std::span<const Outcome> outcomes) {
  return outcomes.empty() ? "before any weighing" : "after " + signs_text(outcomes);
}

}  // namespace assay::cli
