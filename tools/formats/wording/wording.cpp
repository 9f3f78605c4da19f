#include "tools/formats/wording/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "engine/base/joined.hpp"
#include "engine/rules/game.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/goal_words.hpp"

namespace assay::formats {
namespace {

constexpr Coins kLongestSpeltRun = 4;

// The phrases "COINS WORDS" of those sets that are not empty.
std::string coins_with_words(std::initializer_list<std::pair<CoinSet, std::string_view>> sets,
                             std::string_view separator) {
  std::vector<std::string> phrases;
  for (const auto& [coins, words] : sets) {
    if (!coins.empty()) phrases.push_back(fmt::format("{} {}", to_text(coins), words));
  }
  return phrases.empty() ? "no fake" : joined(phrases, separator);
}

// The reason `inseparable` also covers a case that has no answer even when all is known.
std::string why_impossible(const Rules& rules, Reason reason) {
  if (reason == Reason::inseparable && rules.scale == Scale::detector &&
      rules.kind == Kind::unknown && rules.cases.empty() && rules.goal == Goal::full)
    return "a detector cannot tell heavy from light, so give the kind of the fakes, or ask only to "
           "identify them";
  if (reason != Reason::inseparable || has_scale_rules(rules)) return std::string(to_text(reason));
  const Game game = Game::of(rules);
  const Coins k = game.wanted;
  // Whether each number of fakes in the range occurs, and matters.
  const bool each =
      rules.groups.empty() && rules.after.empty() && !rules.truth && rules.kind != Kind::opposed;
  const Coins most = std::min(rules.coins, each ? rules.fakes.high : rules.fakes.low);
  const Coins fewest = each ? rules.fakes.low : rules.fakes.high;
  const auto too_few = [&](Coins number, std::string_view state) {
    return fmt::format("there {} only {}, so {} cannot be named",
                       rules.fakes.low != rules.fakes.high ? "may be"
                       : number == 1                       ? "is"
                                                           : "are",
                       counted(number, state), k);
  };
  if (rules.goal == Goal::genuine && rules.coins - most < k)
    return too_few(rules.coins - most, "genuine suspect");
  if (rules.goal == Goal::fake && fewest < k) return too_few(fewest, "fake");
  if (game.form() == AnswerForm::piles && rules.coins < 2 * k)
    return fmt::format("two piles of {} take more suspects than there are", k);
  if (!one_answer_a_case(rules.goal)) return std::string(to_text(reason));
  return "there are cases that no weighing tells apart, and no answer fits them all";
}

}  // namespace

std::string counted(std::int64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

std::string counted(Amount number, std::string_view noun) {
  if (!number.grows()) return counted(number.offset, noun);
  return fmt::format("{} {}s", assay::to_text(number), noun);
}

std::string_view weighing_noun(const Rules& rules) {
  if (rules.scales > 1) return rules.after.empty() ? "round" : "more round";
  return rules.after.empty() ? "weighing" : "more weighing";
}

std::string to_text(const CoinSet& coins) {
  std::string text;
  for (const Range& run : coins.runs()) {
    if (run.size() > kLongestSpeltRun && run.high > std::ssize(coin_names().letters)) {
      text += fmt::format("{}..{} ", name_of(run.low), name_of(run.high));
    } else {
      for (Coins coin = run.low; coin <= run.high; ++coin) text += name_of(coin) + ' ';
    }
  }
  if (!text.empty()) text.pop_back();
  return text;
}

std::string to_text(const Weighing& weighing, std::string_view sign) {
  return fmt::format("{} {} {}", to_text(weighing.left), sign, to_text(weighing.right));
}

std::string to_text(const Record& record) {
  return to_text(record.weighing, Instrument{}.names_of(record.outcome).sign);
}

std::string to_text(const Case& one) {
  if (one.as_listed) return "as listed";
  return coins_with_words({{one.heavy, "heavy"}, {one.light, "light"}}, ", ") + amounts_remark(one);
}

std::string amounts_remark(const Case& one) {
  std::vector<std::string> amounts;
  amounts.reserve(one.amounts.size());
  for (const auto& [coin, amount] : one.amounts)
    amounts.push_back(fmt::format("{} by {}", name_of(coin), counted(amount, "unit")));
  return amounts.empty() ? "" : fmt::format(" ({})", joined(amounts, ", "));
}

std::string to_text(const Answer& answer) {
  if (labelled(answer.goal))
    return words_of(answer.goal).text(row_of(answer.goal).told(answer), answer.k);
  if (const auto& [left, right] = answer.piles; !left.empty())
    return fmt::format("piles {} and {}", to_text(left), to_text(right));
  return coins_with_words({{answer.heavy, "heavy"},
                           {answer.light, "light"},
                           {answer.fakes, "fake"},
                           {answer.genuine, "genuine"}},
                          ", ");
}

std::string to_text(const Conclusion& conclusion, const Rules& rules) {
  if (conclusion.never) return "impossible";
  std::vector<std::string> parts;
  const Answer coins{.heavy = conclusion.heavy,
                     .light = conclusion.light,
                     .fakes = conclusion.fakes,
                     .genuine = conclusion.genuine,
                     .piles = conclusion.piles.value_or(Weighing{})};
  if (coins != Answer{}) parts.push_back(to_text(coins));
  for (const auto& [goal, label] : conclusion.labels)
    parts.push_back(words_of(goal).text(label, row_of(goal).k(rules)));
  if (parts.empty()) return conclusion.no_others ? "no fake" : "nothing";
  return joined(parts, ", ");
}

std::string suspicions(const Knowledge& knowledge) {
  return suspicions(knowledge.may_be_heavy(), knowledge.may_be_light());
}

std::string suspicions(const CoinSet& heavy, const CoinSet& light) {
  return coins_with_words({{heavy - light, "may be heavy"},
                           {light - heavy, "may be light"},
                           {heavy & light, "may be either"}},
                          "; ");
}

std::string describe_interval(std::string_view noun, const Solution& so_far) {
  const Budget least = so_far.budget.value_or(0);
  if (!so_far.best) return "at least " + counted(least, noun);
  return fmt::format("{} to {}", least, counted(so_far.best->budget.value(), noun));
}

std::string describe(const Rules& rules, const Solution& solution, bool least) {
  return describe(
      solution, least, weighing_noun(rules),
      solution.verdict == Verdict::impossible ? why_impossible(rules, solution.reason) : "");
}

std::string describe(const Solution& solution, bool least, std::string_view noun,
                     std::string_view why) {
  const std::string budget = counted(solution.budget.value_or(0), noun);
  if (solution.verdict == Verdict::feasible) {
    const bool fewer_fail = least && solution.budget > 0;
    return fmt::format("Feasible in {}{}.", budget, fewer_fail ? ", and in no fewer" : "");
  }
  if (solution.verdict == Verdict::impossible) {
    return fmt::format("Impossible in {}: {}.",
                       solution.budget ? budget : fmt::format("any number of {}s", noun), why);
  }
  const std::string_view cause = to_text(solution.stop_cause.value_or(StopCause::signal));
  if (!solution.budget || (least && solution.budget == 0 && !solution.best))
    return fmt::format("Unknown: {}.", cause);
  if (least)
    return fmt::format("Unknown: {}. It takes {}.", cause, describe_interval(noun, solution));
  return fmt::format("Unknown in {}: {}.", budget, cause);
}

std::string_view to_text(Reason reason) {
  switch (reason) {
    case Reason::found:
      return "a strategy was found";
    case Reason::counting:
      return "by counting, there are too few outcomes to tell all the answers apart";
    case Reason::search:
      return "the search refuted every choice of weighings";
    case Reason::parity:
      return "by parity, no fixed plan has equal pans";
    case Reason::inseparable:
      return "some case has no right answer, or cases that no weighing tells apart share none";
    case Reason::uses:
      return "whatever is weighed, the coins can run out of uses before the answer is known";
    case Reason::stopped:
      break;
  }
  return "a limit or a signal ended the search";
}

std::string_view to_text(StopCause cause) { return Stopped(cause).what(); }

}  // namespace assay::formats
