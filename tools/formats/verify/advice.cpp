#include "tools/formats/verify/advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "search/bounds/counting.hpp"
#include "tools/formats/explain/prose.hpp"
#include "tools/formats/verify/echo.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMostWaysTried = 60;

const DraftEntry& entry_before_the_last(const Draft& draft, std::span<const Outcome> outcomes) {
  int at = 0;
  for (const Outcome outcome : outcomes.first(outcomes.size() - 1))
    at = draft.plan ? at + 1 : draft.entries[at].next[index(outcome)];
  return draft.entries[at];
}

// The beginnings of the ways to the faults, shortest first.
std::vector<std::vector<Outcome>> ways_to_faults(const StrategyCheck& check, Budget budget) {
  std::set<std::vector<Outcome>> ways;
  for (const Fault& fault : check.faults) {
    const std::vector<Outcome>& outcomes = fault.outcomes;
    for (Budget length = 1;
         length <= std::min<Coins>(budget, std::ssize(outcomes)) && !fault.answer; ++length) {
      ways.emplace(outcomes.begin(), outcomes.begin() + length);
    }
  }
  std::vector<std::vector<Outcome>> sorted(ways.begin(), ways.end());
  std::ranges::stable_sort(sorted, {}, &std::vector<Outcome>::size);
  sorted.resize(std::min(sorted.size(), kMostWaysTried));
  return sorted;
}

// "12 cases for 9 outcomes", or what else keeps the rest from being solved. Empty if nothing does.
std::string too_much(const Rules& rules, Budget left, const Completer& complete) {
  const Position position = Knowledge(rules).position();
  if (settled(position)) return "";
  if (left == 0) return demand_text(position, 0) + ", and no weighing";
  if (exceeds_bound(position, left)) {
    const CountingBound bound = counting_bound(position, left);
    return fmt::format("{} for {}, which is all that {} can have", demand_text(position, left),
                       so_many(bound.available, bound.tilts ? "such outcome" : "outcome"),
                       counted(left, "more weighing"));
  }
  if (complete(rules, left).verdict != Verdict::impossible) return "";
  return fmt::format("{}, and the search finds that no {} can settle them",
                     so_many(position.cases(), "case"), counted(left, "more weighing"));
}

}  // namespace

std::optional<Rules> rules_after(const Submission& submission, std::span<const Outcome> outcomes) {
  Rules rules = submission.rules;
  if (rules.after.size() + outcomes.size() > kMaxRecords) return std::nullopt;
  for (std::size_t length = 1; length <= outcomes.size(); ++length) {
    rules.after.push_back(
        {*entry_before_the_last(submission.draft, outcomes.first(length)).weighing,
         outcomes[length - 1]});
  }
  return rules;
}

std::string where_it_is_lost(const Submission& submission, const StrategyCheck& check,
                             Budget budget, const Completer& complete) {
  const std::vector<std::vector<Outcome>> ways = ways_to_faults(check, budget);
  if (ways.empty()) return "";
  if (complete(submission.rules, budget).verdict == Verdict::impossible) {
    return fmt::format("Nothing solves this puzzle in {}: assay explain says why.",
                       counted(budget, weighing_noun(submission.rules)));
  }
  for (const std::vector<Outcome>& way : ways) {
    const std::optional<Rules> rules = rules_after(submission, way);
    const std::string reason =
        rules ? too_much(*rules, budget - static_cast<Budget>(way.size()), complete) : "";
    if (reason.empty()) continue;
    const DraftEntry& entry = entry_before_the_last(submission.draft, way);
    return fmt::format(
        "With {0}, the puzzle is lost at weighing {1}, on {2}: after {3}, {4} v {6} leaves {5}.",
        counted(budget, weighing_noun(submission.rules)), way.size(), place_of(entry),
        signs_text(way), entry.weighing->left.size(), reason, entry.weighing->right.size());
  }
  return "";
}

std::string fewer_suffice(const Rules& rules, Budget weighings, const Completer& complete) {
  if (weighings == 0 || complete(rules, weighings - 1).verdict != Verdict::feasible) return "";
  const Completion least = complete(rules, std::nullopt);
  if (least.verdict != Verdict::feasible)
    return fmt::format("It uses more than it needs: {} would do.", weighings - 1);
  return fmt::format("It uses more than it needs: the least is {}.",
                     counted(least.budget, weighing_noun(rules)));
}

}  // namespace assay::formats
