#include "tools/formats/verify/faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <set>

#include "engine/base/joined.hpp"
#include "engine/rules/instrument.hpp"
#include "search/runtime/limits.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/verify/advice.hpp"
#include "tools/formats/verify/echo.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

// Advice on missing branches is a courtesy, so it does not keep anyone waiting unless asked to.
constexpr std::chrono::seconds kAdviceTime{10};
constexpr std::chrono::seconds kAdviceTimeWhenValid{1};

// A case among other words: in brackets when it has a comma of its own.
std::string case_phrase(const Case& one) {
  const bool both = !one.heavy.empty() && !one.light.empty();
  return both ? "(" + to_text(one) + ")" : to_text(one);
}

std::string after_text(const Fault& fault) {
  return fault.outcomes.empty() ? "before any weighing" : "after " + signs_text(fault.outcomes);
}

// Cases that the outcomes leave, and that have no answer in common.
std::string rivals_text(const Fault& fault, const Rules& rules) {
  std::string text = case_phrase(fault.rivals.front()) + " is possible";
  if (fault.rivals.size() == 2) {
    std::array cases{case_phrase(fault.rivals[0]), case_phrase(fault.rivals[1])};
    if (cases[1] < cases[0]) cases[0].swap(cases[1]);
    const std::string_view give = rules.lies > 0 ? "can both give " : "both give ";
    text = fmt::format("{} and {} {}{}", cases[0], cases[1],
                       fault.outcomes.empty() ? "are both possible" : give,
                       signs_text(fault.outcomes));
  }
  if (one_answer_a_case(rules.goal)) return text;
  if (rules.goal != Goal::genuine) {
    return fmt::format("{}, no answer fits {}: {}", after_text(fault),
                       fault.cases == 1 ? "the one case" : "all " + counted_cases(fault.cases),
                       text);
  }
  return fmt::format("{}, only {} of the {} wanted are certainly genuine: {}", after_text(fault),
                     fault.cleared, Game::of(rules).wanted, text);
}

class FaultWording {
 public:
  FaultWording(const Submission& submission, const StrategyCheck& check, const Completer& complete,
               std::optional<Budget> room)
      : submission_(submission),
        rules_(submission.rules),
        budget_(submission.budget),
        room_(room),
        draft_(submission.draft),
        check_(check),
        complete_(complete) {}

  std::vector<WordedFault> run() && {
    std::set<std::tuple<int, FaultKind, std::optional<Outcome>>> told;
    for (const Fault& fault : check_.faults) {
      const auto last =
          fault.outcomes.empty() ? std::nullopt : std::optional(fault.outcomes.back());
      if (!draft_.by_groups ||
          told.emplace(draft_.entries[fault.entry].line, fault.kind, last).second)
        word(fault);
    }
    std::ranges::stable_sort(worded_, {}, &WordedFault::line);
    return std::move(worded_);
  }

 private:
  void add(int line, std::string text, bool missing = false) {
    if (worded_.size() < kMaxFaults) worded_.push_back({line, std::move(text), missing});
  }
  void add_at(const DraftEntry& entry, const std::string& text, bool missing = false) {
    add(entry.line, place_of(entry) + ": " + text, missing);
  }

  void word(const Fault& fault) {
    static const DraftEntry empty_plan{.line = 1};
    const DraftEntry& entry = fault.entry == kNoEntry ? empty_plan : draft_.entries[fault.entry];
    switch (fault.kind) {
      case FaultKind::illegal_weighing:
        return word_weighing(entry);
      case FaultKind::objection:
        return add_at(entry, fault.outcomes.empty() ? entry.objection
                                                    : after_text(fault) + ", " + entry.objection);
      case FaultKind::overused:
        return add_at(entry,
                      fmt::format("{}{} would be in more than the {} allowed",
                                  fault.outcomes.empty() ? "" : after_text(fault) + ", ",
                                  coins_phrase(fault.coins), counted(*rules_.uses, "weighing")));
      case FaultKind::not_fixed:
        return add_at(
            entry, fmt::format("weighing {} differs from that on line {}, so the plan is not fixed",
                               fault.outcomes.size() + 1, draft_.entries[fault.model].line));
      case FaultKind::over_budget:
        return word_budget(fault, entry);
      case FaultKind::unsettled:
      case FaultKind::missing_answer:
        return draft_.plan || fault.outcomes.empty() ? word_end_of_plan(fault, entry)
                                                     : word_open_branch(fault, entry);
      default:
        if (fault.row == kNoEntry)
          return word_leaf(fault, *entry.conclusion,
                           entry.weighing ? entry.answer_line : entry.line);
        return word_leaf(fault, draft_.decoding[fault.row].conclusion,
                         draft_.decoding[fault.row].line);
    }
  }

  void word_weighing(const DraftEntry& entry) {
    for (const std::string& fault : faults_of_pans(*entry.weighing, rules_, entry.repeated))
      add(entry.line, place_of(entry) + " has " + fault);
  }

  void word_budget(const Fault& fault, const DraftEntry& entry) {
    std::string text = fmt::format("it uses {}, but the budget is {}",
                                   counted(check_.weighings, "weighing"), *budget_);
    if (fault.witness) {
      std::set<int> lines;
      for (const int late : check_.late) lines.insert(draft_.entries[late].line);
      text += fmt::format(": the case {} comes to this one. Weighing {} is on line{} {}",
                          to_text(*fault.witness), *budget_ + 1, lines.size() == 1 ? "" : "s",
                          elided(joined(lines, ", "), 400));
    }
    add_at(entry, text);
  }

  void word_leaf(const Fault& fault, const Conclusion& conclusion, int line) {
    const std::string says = fmt::format("line {} says {}", line, to_text(conclusion, rules_));
    switch (fault.kind) {
      case FaultKind::false_conclusion:
        return add(line,
                   fmt::format("{}, {}{}, but {}{}", after_text(fault),
                               fault.cases == 1 ? "" : "it may be that ", to_clause(*fault.witness),
                               says, fault.answer ? "" : "; " + rivals_text(fault, rules_)));
      case FaultKind::early_conclusion:
        return add(line, says + ", but that is not all: " + rivals_text(fault, rules_));
      case FaultKind::not_a_suspect:
        return add(line, fmt::format("{}, but the suspects are numbered {} to {}", says, name_of(1),
                                     name_of(rules_.coins)));
      case FaultKind::too_few_genuine:
        return add(line, fmt::format("{}, but {} genuine coins are wanted", says,
                                     Game::of(rules_).wanted));
      case FaultKind::too_few_fakes:
        return add(line, fmt::format("{}, but {} fakes are wanted", says, rules_.fake));
      case FaultKind::wrong_piles:
        return add(line,
                   fmt::format("{}, but those are not two separate piles of {} suspects", says,
                               Game::of(rules_).wanted > 0 ? std::to_string(Game::of(rules_).wanted)
                                                           : "equally many"));
      default:
        return add(line, says + ", which is not what the goal asks");
    }
  }

  void word_end_of_plan(const Fault& fault, const DraftEntry& last) {
    if (!fault.answer) {
      const std::string cases = "at the end of the plan, " + rivals_text(fault, rules_);
      const Budget left = room_.value_or(0) - static_cast<Budget>(fault.outcomes.size());
      if (left <= 0) return add_at(last, cases);
      const auto [advice, possible] = advice_after(fault.outcomes, left);
      return add_at(last, cases + advice, possible);
    }
    add_at(last,
           fmt::format("the decoding of {} is missing: {}", signs_text(fault.outcomes),
                       to_text(*fault.answer)),
           true);
  }

  void word_open_branch(const Fault& fault, const DraftEntry& parent) {
    const std::string missing = fmt::format(
        "the branch {} of line {} is missing: ", symbol(fault.outcomes.back()), parent.line);
    if (fault.answer)
      return add(parent.line, missing + "its answer is " + to_text(*fault.answer), true);
    const std::string cases = rivals_text(fault, rules_);
    std::optional<Budget> left = budget_;
    if (left) *left -= static_cast<Budget>(fault.outcomes.size());
    if (left && *left <= 0) return add_at(parent, cases + ", and no weighing is left");

    const auto [advice, possible] = advice_after(fault.outcomes, left);
    add(parent.line, missing + cases + advice, possible);
  }

  // How a branch can be filled in, and false if it cannot be.
  std::pair<std::string, bool> advice_after(const std::vector<Outcome>& outcomes,
                                            std::optional<Budget> left) const {
    const std::optional<Rules> here = rules_after(submission_, outcomes);
    const Completion completion = here ? complete_(*here, left) : Completion{};
    if (completion.verdict == Verdict::impossible) {
      return {left ? ". Nothing completes it in " + counted(*left, "more weighing")
                   : ". No number of weighings completes it",
              false};
    }
    // The search takes the weighings so far as records, which spend no uses.
    if (completion.verdict == Verdict::unknown || (rules_.uses && !outcomes.empty()))
      return {". Whether it can be completed is unknown", true};
    // The rest of a fixed plan must suit every branch, so one branch alone promises nothing.
    return {fmt::format(". {} be completed, starting with {}",
                        rules_.fixed ? "By itself this branch can" : "It can",
                        to_text(completion.weighing)),
            true};
  }

  const Submission& submission_;
  const Rules& rules_;
  std::optional<Budget> budget_;
  std::optional<Budget> room_;  // for a plan to go on in
  const Draft& draft_;
  const StrategyCheck& check_;
  const Completer& complete_;
  std::vector<WordedFault> worded_;
};

}  // namespace

std::vector<std::string> faults_of_pans(const Weighing& weighing, const Rules& rules,
                                        Coins repeated) {
  std::vector<std::string> faults;
  const auto& [left, right] = weighing;
  const Coins all = rules.coins + rules.reference;
  const PanFaults pans = pan_faults(weighing, rules);
  if (!pans.on_both.empty()) faults.push_back(coins_phrase(pans.on_both) + " on both pans");
  if (repeated != 0) faults.push_back(coins_phrase({repeated}) + " twice on one pan");
  if (!pans.unknown.empty()) {
    faults.push_back(fmt::format("{}, but the coins are numbered {} to {}",
                                 coins_phrase(pans.unknown), name_of(1), name_of(all)));
  }
  if (pans.unequal && repeated == 0 && weights_differ(rules)) {
    faults.emplace_back("pans that would not balance if all their coins were genuine");
  } else if (pans.unequal && repeated == 0) {
    faults.push_back(
        fmt::format("unequal pans: {} against {}", counted(left.size(), "coin"), right.size()));
  }
  if (pans.empty) faults.emplace_back("no coin on either pan");
  if (pans.over_limit) {
    faults.push_back(fmt::format("{} coins on a pan, but the limit is {}",
                                 std::max(left.size(), right.size()), *rules.pan_limit));
  }
  return faults;
}

VerifyReport check(const Submission& submission, const Completer& complete) {
  const StrategyCheck found = check_strategy(submission.rules, submission.draft, submission.budget);
  const Rules& rules = submission.rules;
  // Without a budget, a strategy is measured against the least one.
  std::optional<Budget> room = submission.budget;
  if (!room &&
      std::ranges::any_of(found.faults, [](const Fault& fault) { return !fault.rivals.empty(); })) {
    if (const Completion least = complete(rules, std::nullopt); least.verdict == Verdict::feasible)
      room = least.budget;
  }
  VerifyReport findings{FaultWording(submission, found, complete, room).run(), found.weighings,
                        weighing_noun(rules), "", submission.own_rules};

  const std::vector<std::string_view> lines = pieces(submission.text, "\n");
  for (WordedFault& fault : findings.faults) {
    if (fault.line < 1 || fault.line > std::ssize(lines) || fault.missing) continue;
    const std::string_view line = lines[fault.line - 1];
    if (std::ranges::count_if(line, [](char c) { return c >= 'A'; }) > 6)
      fault.source = line.substr(line.find_first_not_of(" \t"));
  }
  findings.advice = room && (submission.budget || found.weighings <= *room)
                        ? where_it_is_lost(submission, found, *room, complete)
                        : "";
  return findings;
}

VerifyReport check_with_advice(const Submission& submission, Solver& solver, bool has_time_limit) {
  const auto adviser = [&](std::chrono::seconds time) {
    return search_completer(solver, has_time_limit ? nullptr : within(time));
  };
  VerifyReport findings = check(submission, adviser(kAdviceTime));
  if (findings.faults.empty())
    findings.advice =
        fewer_suffice(submission.rules, findings.weighings, adviser(kAdviceTimeWhenValid));
  return findings;
}

}  // namespace assay::formats
