#include "tools/formats/solutions/census.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "engine/base/joined.hpp"
#include "search/runtime/limits.hpp"
#include "search/solutions/solutions.hpp"
#include "tools/formats/json/game_json.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/render/listing.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/game_words.hpp"
#include "tools/formats/wording/scale_words.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMostDigitsInText = 60;

template <class Step, class Puzzle, class Words>
void take_census(Census& census, const Puzzle& puzzle, const Words& in_words) {
  solutions::Found<Step> found;
  census.stop_cause = attempt(
      [&] { within_the_model([&] { solutions::find_all(puzzle, *census.budget, found); }); });
  const auto all_in_words = [&](const std::vector<Step>& steps) {
    std::vector<Census::Step> words(steps.size());
    std::ranges::transform(steps, words.begin(), in_words);
    return words;
  };
  census.openings = all_in_words(found.openings);
  census.strategies = std::move(found.strategies);
  for (const std::vector<Step>& plan : found.plans) census.plans.push_back(all_in_words(plan));
}

bool wants_plans(const Subject& subject) {
  return subject.game ? subject.game->fixed : subject.rules.fixed;
}

std::string strategies_text(const std::string& digits) {
  if (digits.size() <= kMostDigitsInText)
    return digits == "1" ? "1 strategy" : digits + " strategies";
  return fmt::format("{}.{}... x 10^{} strategies (JSON has every digit)", digits[0],
                     digits.substr(1, 5), digits.size() - 1);
}

std::string steps_json(const std::vector<Census::Step>& steps, std::string_view separator) {
  std::vector<std::string> objects(steps.size());
  std::ranges::transform(steps, objects.begin(),
                         [](const Census::Step& step) { return '{' + step.json + '}'; });
  return joined(objects, separator);
}

}  // namespace

Census census_of(const Subject& subject, std::optional<Budget> budget, Solver& solver) {
  const auto& [game, rules] = subject;
  // The search is far faster at showing that there is nothing to count.
  Solution solution{.budget = budget};
  const std::optional<StopCause> cause = attempt([&, &game = game, &rules = rules] {
    if (!game) return void(solution = solve(solver, rules, budget));
    games::Posed posed(solver, *game);
    solution = budget ? games::solve(solver, posed, *budget) : games::least_budget(solver, posed);
  });
  if (solution.verdict == Verdict::unknown)
    return {solution.verdict, budget, cause ? cause : solution.stop_cause};

  Census census{solution.verdict, solution.budget};
  if (solution.verdict == Verdict::impossible) {
    if (!wants_plans(subject)) census.strategies = "0";
  } else if (game) {
    take_census<games::TestId>(census, *game, [&](games::TestId test) {
      const std::string& name = subject.game->table->tests[test];
      return Census::Step{plain_or_quoted(name), "\"test\":" + json_string(name)};
    });
  } else {
    take_census<Loading>(census, rules, [&](const Loading& round) {
      return Census::Step{to_text(round, subject.rules), loading_json(round, subject.rules)};
    });
  }
  return census;
}

void write_census_text(std::ostream& out, const Subject& subject, const Census& census) {
  write_comment(out, subject.words());
  const std::string within = census.budget ? counted(*census.budget, subject.noun())
                                           : fmt::format("any number of {}s", subject.noun());
  if (census.verdict == Verdict::impossible)
    return void(out << "There is no solution in " << within << ".\n");
  if (census.stop_cause)
    out << "Unknown: " << to_text(*census.stop_cause) << ". There may be more than these.\n";
  if (census.strategies)
    out << fmt::format("{} in {}{}.\n", strategies_text(*census.strategies), within,
                       subject.game ? "" : ", over numbered coins");

  const std::string_view up_to =
      subject.game ? "" : ", up to renaming alike coins and swapping the pans";
  out << '\n'
      << counted(std::ssize(census.openings), "winning opening") << up_to
      << (census.openings.empty() ? ".\n" : ":\n");
  for (const Census::Step& opening : census.openings)
    out << "  " << printable(opening.text) << '\n';
  if (!wants_plans(subject)) return;
  const bool ordered = subject.game && subject.game->table->changes();
  out << '\n'
      << counted(std::ssize(census.plans), "different plan")
      << (census.budget ? " of " + within : "") << (ordered ? "" : ", in any order") << ":\n";
  for (std::size_t number = 0; const std::vector<Census::Step>& plan : census.plans) {
    out << "\nPlan " << ++number << '\n';
    for (const Census::Step& step : plan) out << "  " << printable(step.text) << '\n';
  }
}

void write_census_json(std::ostream& out, const Subject& subject, const Census& census) {
  out << opening_json("assay-solutions", subject.game ? kGameVersion : version_of(subject.rules))
      << ",\n  \"puzzle\": "
      << (subject.game ? game_json(*subject.game) : puzzle_json(subject.rules))
      << ",\n  \"weighings\": " << (census.budget ? std::to_string(*census.budget) : "null")
      << ",\n  \"verdict\": " << json_string(name(census.verdict))
      << ",\n  \"complete\": " << (census.stop_cause ? "false" : "true");
  if (census.stop_cause) out << ",\n  \"stopped_by\": " << json_string(name(*census.stop_cause));
  out << ",\n  \"openings\": [" << (census.openings.empty() ? "" : "\n    ")
      << steps_json(census.openings, ",\n    ") << ']';
  if (wants_plans(subject)) {
    out << ",\n  \"plans\": [";
    for (std::string_view before = "\n    "; const std::vector<Census::Step>& plan : census.plans)
      out << std::exchange(before, ",\n    ") << '[' << steps_json(plan, ",") << ']';
    out << ']';
  } else {
    out << ",\n  \"strategies\": "
        << (census.strategies ? json_string(*census.strategies) : "null");
  }
  out << "\n}\n";
}

}  // namespace assay::formats
