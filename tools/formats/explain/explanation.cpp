#include "tools/formats/explain/explanation.hpp"

#include <fmt/format.h>

#include "assay/solve.hpp"
#include "engine/base/joined.hpp"
#include "engine/model/numbering.hpp"
#include "search/adaptive/dead_end.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/inseparable.hpp"
#include "search/bounds/leaves.hpp"
#include "search/bounds/parity.hpp"
#include "search/bounds/reach.hpp"
#include "search/driver/round.hpp"
#include "search/moves/branches.hpp"
#include "search/runtime/ideas.hpp"
#include "tools/formats/explain/openings_text.hpp"
#include "tools/formats/explain/parity_text.hpp"
#include "tools/formats/explain/prose_writers.hpp"
#include "tools/formats/explain/scale_explanation.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

Prose dead_end_text(const Knowledge& dead_end) {
  constexpr std::size_t kMostListed = 6;
  const Position& position = dead_end.position();
  std::vector<std::string> cases;
  if (position.patterns.have_amounts()) {
    for (std::size_t row = 0; row < std::min(kMostListed, position.patterns.size()); ++row)
      cases.push_back(to_text(first_case(dead_end.classes(), position.patterns[row])));
  } else {
    for (const Case& one : dead_end.list_cases(kMostListed)) cases.push_back(to_text(one));
  }
  std::ranges::sort(cases);
  if (position.cases() == 1) {
    return paragraph(fmt::format(
        "The case \"{}\" has no answer, even when the state of every coin is known.", cases[0]));
  }
  return paragraph(
      fmt::format("Cases that nothing tells apart: \"{}\"{}. Each weighing that is allowed has an "
                  "outcome that all "
                  "of them {}. No answer fits them all, so no number of weighings is enough.",
                  joined(cases, "\"; \""),
                  position.cases() > cases.size()
                      ? fmt::format("; and {} more", position.cases() - cases.size())
                      : "",
                  position.instrument.ties ? "can give, as equal loads tip either way" : "give"));
}

Prose twins_text(const Rules& rules, const Knowledge& start) {
  if (!inseparable(start.position())) return dead_end_text(find_dead_end(start, kHuge).value());
  const std::vector<Case> twins = inseparable_cases(start);
  if (twins.size() == 1) {
    const Coins genuine = rules.coins - twins[0].heavy.size() - twins[0].light.size();
    return paragraph(fmt::format(
        "The case \"{}\" has only {}, so {} cannot be named, however many weighings there are.",
        to_text(twins[0]), counted(genuine, "genuine suspect"), rules.genuine));
  }
  return paragraph(fmt::format(
      "Cases that nothing tells apart. \"{}\" always looks like \"{}\". {} No answer fits both "
      "cases, so no number of weighings is enough.",
      to_text(twins[0]), to_text(twins[1]),
      rules.coins == 1 ? "There is nothing to weigh the coin against."
                       : "A balance shows only which coins are heavier than which, and that is the "
                         "same in both. It does not show which weight is the genuine one."));
}

// "14 coins x 2 ways = 28 cases", or as much of that as is simple.
std::string cases_worked_out(const Position& position) {
  const Coins coins = position.suspects();
  const std::string cases = so_many(position.cases(), "case");
  const int fakes = position.most_fakes();
  bool simple = position.sizes.size() == 1 && position.cases() < kHuge;
  bool none = false;
  for (const Pattern pattern : position.patterns) {
    none = none || pattern.fakes() == 0;
    simple = simple && (pattern.fakes() == 0 || pattern.fakes() == fakes);
  }
  if (!simple) return fmt::format("With {} there are {}", counted(coins, "suspect"), cases);
  const Count choices = binomial(coins, fakes);
  const std::string which =
      fakes == 1 ? counted(coins, "coin")
                 : fmt::format("{} of {} coins among {}", so_many(choices, "choice"), fakes, coins);
  return fmt::format("{} x {}{} = {}", which,
                     so_many((position.cases() - (none ? 1 : 0)) / choices, "way"),
                     none ? " + 1 with no fake" : "", cases);
}

// The cases, and what they ask for when that is something else.
std::string coins_as_cases(const Position& position, Budget budget) {
  const std::string cases = so_many(position.cases(), "case");
  const std::string demand = demand_text(position, budget);
  return cases_worked_out(position) +
         (demand.starts_with(cases) ? demand.substr(cases.size()) : " with " + demand);
}

std::string lies_text(const Position& position, Budget budget) {
  const int lies = position.most_lies();
  if (lies == 0 || !one_answer_a_case(position.goal)) return "";
  const Count each = sequences_within(budget, lies);
  const std::string sum =
      lies > 1
          ? ""
          : fmt::format(
                ": the true one, or one with any of the {} false in either of 2 ways, 1 + {} x 2",
                counted(budget, "weighing"), budget);
  const Count needed = counting_bound(position, budget).needed;
  const std::string product =
      needed < kHuge && needed == multiply(position.cases(), each)
          ? fmt::format(" That makes {} x {} = {}.", position.cases(), each, needed)
          : "";
  return fmt::format(" With up to {}, one case can show as {}{}. All must lead to its answer.{}",
                     counted(lies, "lie"), so_many(each, "outcome"), sum, product);
}

Prose counting_text(const Position& position, Budget budget) {
  if (budget == 0) {
    return paragraph(fmt::format("No one answer fits all {}, and no weighing is allowed.",
                                 so_many(position.cases(), "case")));
  }
  if (const CountingBound bound = counting_bound(position, budget); bound.tilts) {
    return paragraph(
        fmt::format("Counting. The balance tilts only when a fake is on it, and there are {}. Of "
                    "the outcomes of {}, "
                    "only {} have so few tilts, and each can lead to only one answer.",
                    demand_text(position, budget), counted(budget, "weighing"), bound.available));
  }
  std::string text = fmt::format("Counting. {}, and {}. Each outcome can lead to only one answer.",
                                 coins_as_cases(position, budget), supply_text(position, budget));
  if (const std::optional<double> times = counting_bound(position, budget).times)
    text += *times < 1e6 ? fmt::format(" It would take {:.8g} times as many.", *times)
                         : " It would take over a million times as many.";
  if (position.form() == AnswerForm::some_fakes)
    return paragraph(
        text + " With fewer answers, some case would have none of their coins among its fakes.");
  text += lies_text(position, budget);
  if (const CountingBound bound = counting_bound(position, budget); !bound.only_mirrors) {
    text +=
        " Cases with the same fakes have one answer. But a fake's direction shows whenever it is "
        "weighed, so they share an outcome only if every weighing balances, or one fake is never "
        "weighed and the other decides the outcome alone.";
  } else if (bound.shared > 0) {
    text += fmt::format(
        " Mirror cases, with the same fakes but each direction flipped, have one answer. But they "
        "tilt the balance opposite ways, so they share an outcome only if every weighing {}.",
        position.most_lies() > 0 ? "is reported as a balance or is a lie for one of them"
                                 : "balances");
  }
  return paragraph(text);
}

Prose slack_text(const Position& position, Budget budget) {
  if (!supports(Idea::counting, position)) {
    return paragraph(position.instrument.truth
                         ? "Counting gives no bound here, as only the true outcomes matter."
                         : "Counting gives no bound here, as one case has many right answers.");
  }
  const CountingBound demand = counting_bound(position, budget);
  std::string text =
      fmt::format("{}, and {}", coins_as_cases(position, budget), supply_text(position, budget));
  if (demand.available < kHuge)
    text += fmt::format(": {} to spare", demand.available - demand.needed);
  return paragraph(fmt::format("{}.{} The counting bound is {}.", text, lies_text(position, budget),
                               counted(least_by_counting(position), "weighing")));
}

Prose leaves_text(const Position& position, Budget budget) {
  const Count needed = leaves_needed(position);
  return paragraph(
      fmt::format("Each outcome names a coin as genuine, and any {} of the suspects can be fake "
                  "together. So it takes {}, and {}.",
                  needed - 1, so_many(needed, "outcome"), supply_text(position, budget)));
}

Prose reach_text(const Position& position, Budget budget, Hidden hidden) {
  if (hidden == Hidden::worn_out)
    return paragraph(
        "But the coins have too few uses left. A fake changes an outcome only when it is weighed, "
        "and that leaves too few ways to tell which of the coins that are alike it is.");
  const std::string places = counted(2 * position.instrument.pan_limit * budget, "coin");
  if (hidden == Hidden::cancelled)
    return paragraph(
        fmt::format("But the pans are too small: in all they hold {}. Two fakes cancel on opposite "
                    "pans, so the coins of one pan in each weighing must be weighed again. That "
                    "leaves room for too few.",
                    places));
  return paragraph(
      fmt::format("But the pans are too small: at most {} can be weighed. If those prove genuine, "
                  "so many others are left that nothing tells which of them are fake.",
                  places));
}

Prose plan_text(const Plan& plan) {
  std::vector<TextRow> rows;
  for (const Weighing& weighing : plan) {
    rows.push_back({fmt::format("{}.", rows.size() + 1), to_text(weighing)});
  }
  return paragraph("This plan works:") + columns(rows, false);
}

Prose demonstration_text(Node node) {
  std::vector<TextRow> rows;
  while (!node.leaf()) {
    auto [outcome, child] = first_child(node);
    const std::string shown = to_text(node.weighing(), node.knowledge().names_of(outcome).sign);
    node = std::move(child);
    rows.push_back({fmt::format("{}.", rows.size() + 1), shown,
                    "leaves " + counted_cases(node.knowledge().cases())});
  }
  return paragraph("This demonstration works:") + columns(rows, false) +
         paragraph(fmt::format("So {}.", to_clause(node.answer())));
}

Prose explain_feasible(Solver& solver, const Rules& rules, const Knowledge& start,
                       const Solution& solution) {
  if (start.settled()) {
    return paragraph(
        fmt::format("No weighing is needed: the answer is \"{}\".", to_text(start.answer())));
  }
  const Position& position = start.position();
  const Budget budget = *solution.budget;
  const Prose slack = slack_text(position, budget);
  if (solution.plan) return slack + plan_text(*solution.plan);

  if (rules.truth) return slack + demonstration_text(strategy_of(solver, rules, solution));
  const Weighing opening = strategy_of(solver, rules, solution).weighing();
  const Branches branches(position, placement_of(start, opening), budget);
  return slack +
         paragraph(fmt::format("One strategy opens with {}, which leaves {} cases after left "
                               "lighter, a balance and left heavier.{}",
                               to_text(opening), slashed(branches.cases()),
                               rules.lies > 0 ? " A case that disagrees with the outcome stays "
                                                "possible while that outcome may be a lie."
                                              : "")) +
         working_openings_text(solver, start, budget);
}

Prose explain_impossible(Solver& solver, const Rules& rules, const Knowledge& start,
                         const Solution& solution) {
  const Position& position = start.position();
  if (solution.reason == Reason::inseparable) return twins_text(rules, start);
  if (solution.reason == Reason::uses) {
    const auto most = static_cast<Budget>(most_weighings(position));
    return paragraph(
               fmt::format("Each weighing takes two coins at least, and no coin is in more than "
                           "{}. The uses that are left allow at most {}, and that is too few.",
                           *rules.uses, counted(most, "weighing"))) +
           explain_impossible(solver, rules, start, {solution.verdict, Reason::search, most});
  }
  const Budget budget = *solution.budget;
  if (exceeds_bound(position, budget)) return counting_text(position, budget);

  Prose text;
  if (supports(Idea::counting, position)) {
    text = paragraph(fmt::format("Counting alone allows it. {}, and {}.",
                                 coins_as_cases(position, budget), supply_text(position, budget)));
  }
  if (too_few_leaves(position, budget)) return text + leaves_text(position, budget);
  if (const auto hidden = out_of_reach(position, budget))
    return text + reach_text(position, budget, *hidden);
  const Prose parity = opening_parity_text(position, budget);
  if (!rules.fixed) return text + parity + failing_openings_text(solver, start, budget);
  if (fails_by_parity(position, budget)) return text + parity;
  if (try_to_win(solver.search(), position, budget).won()) {
    return text + paragraph(
                      "An adaptive strategy exists, but the search through all fixed plans finds "
                      "none that works. There is no shorter reason to give.");
  }
  return text + paragraph("A fixed plan is a strategy too, and not even an adaptive one exists.") +
         failing_openings_text(solver, start, budget);
}

Prose amounts_text(const Knowledge& start) {
  if (!start.position().patterns.have_amounts()) return {};
  return paragraph(
      "Below, cases count apart if the amounts by which their fakes are off compare differently.");
}

Solution decided(Solver& solver, const Rules& rules, std::optional<Budget> budget) {
  Solution solution = solve(solver, rules, budget);
  if (solution.verdict == Verdict::unknown) throw Stopped(solution.stop_cause.value());
  return solution;
}

Prose verdict_and_reasons(Solver& solver, const Rules& rules, const Knowledge& start,
                          const Solution& solution) {
  const bool feasible = solution.verdict == Verdict::feasible;
  if (!solution.budget)
    return paragraph("Impossible in any number of weighings.") +
           explain_impossible(solver, rules, start, solution);
  return paragraph(fmt::format("{} in {}.", feasible ? "Feasible" : "Impossible",
                               counted(*solution.budget, weighing_noun(rules)))) +
         (feasible ? explain_feasible : explain_impossible)(solver, rules, start, solution) +
         (solution.reason == Reason::inseparable
              ? Prose{}
              : parity_text(solver, start.position(), *solution.budget, rules.fixed));
}

}  // namespace

Prose why_impossible(Solver& solver, const Rules& rules, const Knowledge& start,
                     const Solution& solution) {
  return amounts_text(start) + explain_impossible(solver, rules, start, solution);
}

// By the shortest reason that applies. Without a budget it says why one fewer than the least fails,
// and how the least works.
Explanation explanation_of(Solver& solver, const Rules& rules, std::optional<Budget> budget) {
  const Solution solution = decided(solver, rules, budget);
  if (has_scale_rules(rules)) return explain_on_scales(solver, rules, budget);
  const Knowledge start(rules);
  Prose text = paragraph(describe(rules));
  if (!rules.after.empty()) text += paragraph(describe_history(rules, start));
  text += amounts_text(start);
  if (!budget && solution.budget > 0) {
    text += paragraph(
        fmt::format("It takes {}, and no fewer.", counted(*solution.budget, weighing_noun(rules))));
    text += verdict_and_reasons(solver, rules, start, decided(solver, rules, *solution.budget - 1));
  }
  return {solution, text + verdict_and_reasons(solver, rules, start, solution)};
}

std::string explain(Solver& solver, const Rules& rules, std::optional<Budget> budget,
                    const Stop& stop) {
  const Watch watch(stop.poll());
  return to_text(explanation_of(solver, rules, budget).prose);
}

}  // namespace assay::formats
