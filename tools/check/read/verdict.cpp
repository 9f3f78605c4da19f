#include "tools/check/read/verdict.hpp"

#include <array>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/limits.hpp"
#include "tools/check/read/fields.hpp"

namespace assay::check {

Verdict::Verdict(const Json& head, bool is_a_result) {
  require<Refused>(member(head, "version") == 2, "this puzzle needs version 2");
  require(text_at(head, "verdict") != "unknown", "an unknown verdict claims nothing");
  constexpr std::array<std::string_view, 2> kVerdicts{"impossible", "feasible"};
  feasible = word_at(head, "verdict", kVerdicts) == 1;
  if (!member(head, "weighings").is_null())
    budget = static_cast<int>(limited_at(head, "weighings", 0, kMaxBudget));
  require(budget || !feasible, "a feasible verdict needs a budget");
  require(feasible || !is_a_result,
          "a result that says impossible holds no proof: check its certificate");
  if (!is_a_result)
    allow_keys(head, {"format", "version", "puzzle", "weighings", "verdict", "least", "average"});
  least = !is_a_result && flag_at(head, "least");
  require(feasible || !least, "only a feasible budget can be the least");
  if (!head.contains("average")) return;
  require(feasible && !least, "an average needs a feasible budget, without \"least\"");
  const Json& average = head["average"];
  allow_keys(average, {"total", "cases", "least_within"});
  total = limited_at(average, "total", 0, kMaxTotal);
  weight = limited_at(average, "cases", 0, kMaxTotal);
  if (!is_a_result)
    least_within = static_cast<int>(limited_at(average, "least_within", *budget, kMaxBudget));
}

std::string Verdict::words(std::string_view strategy, std::string_view does,
                           std::string_view step) const {
  const auto steps = [&](Budget some) {
    return fmt::format("{} {}{}", some ? std::to_string(*some) : "any number of", step,
                       some == 1 ? "" : "s");
  };
  std::string text =
      fmt::format("{} {} {} in {}", feasible ? "a" : "no", strategy, does, steps(budget));
  if (least) text += ", and none does in fewer";
  if (total) {
    text += fmt::format(", with {}/{} on average", *total, weight);
    text += least_within ? ", and none within " + steps(least_within) + " has less"
                         : " (not checked to be the least)";
  }
  return text + '.';
}

}  // namespace assay::check
