#include "tools/formats/wording/game_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/joined.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/unicode.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMostNamesListed = 6;
constexpr std::size_t kMostOutcomesListed = 20;

std::string names_text(std::span<const std::string> all, std::size_t most, std::string_view last) {
  std::vector<std::string> names;
  for (const std::string& name : all.first(std::min(all.size(), most)))
    names.push_back(quote(name));
  if (all.size() > most) names.push_back(fmt::format("{} more", all.size() - most));
  if (names.size() < 2) return joined(names, "");
  return fmt::format("{} {} {}", joined(std::span(names).first(names.size() - 1), ", "), last,
                     names.back());
}

std::string task_of(const games::Table& table) {
  if (table.must_be_won()) return "Get an outcome that ends in !";
  const auto has_its_own = [&](const games::Row& row) {
    return row.answers.size() == 1 && table.answers[row.answers[0]] == row.name;
  };
  if (std::ranges::all_of(table.cases, has_its_own)) return "Tell the case";
  return fmt::format("Give a right one of the {} answers", table.answers.size());
}

}  // namespace

std::string_view test_noun(const games::Puzzle& puzzle) {
  return puzzle.after.empty() ? "test" : "more test";
}

std::string describe(const games::Puzzle& puzzle) {
  const games::Table& table = *puzzle.table;
  const auto later = std::ranges::count(table.cases, Count{0}, &games::Row::weight);
  std::string text = fmt::format(
      "A listed game of {}{} and {}. {}.", counted(std::ssize(table.cases), "case"),
      later == 0 ? "" : fmt::format(" (it starts in {})", std::ssize(table.cases) - later),
      counted(std::ssize(table.tests), "test"), task_of(table));
  if (text.ends_with("!.")) text.pop_back();
  if (puzzle.fixed) text += " All tests are chosen in advance.";
  if (puzzle.lies > 0)
    text += fmt::format(" Up to {} may be false.", counted(puzzle.lies, "outcome"));
  if (puzzle.truth) {
    text +=
        fmt::format(" The case is {}, and that must be shown to someone who knows only the table.",
                    quote(table.cases[*puzzle.truth].name));
  }
  return text;
}

std::string describe_history(const games::Puzzle& puzzle) {
  if (puzzle.after.empty()) return "";
  const games::Table& table = *puzzle.table;
  std::vector<std::string> records;
  records.reserve(puzzle.after.size());
  for (const auto [test, outcome] : puzzle.after)
    records.push_back(quote(table.tests[test]) + " has shown " + quote(table.outcomes[outcome]));
  const games::Situation left = puzzle.start();
  return fmt::format(
      "So far {}. {}.", joined(records, ", and "),
      left.empty() ? "That has won" : "That leaves " + printable(still_possible(table, left)));
}

std::string why_trapped(const games::Puzzle& puzzle, std::span<const games::CaseId> cases) {
  const games::Table& table = *puzzle.table;
  std::vector<std::string> all;
  for (const games::CaseId row : cases) all.push_back(table.cases[row].name);
  const std::string names = names_text(all, kMostNamesListed, "and");
  const char* const subject = !table.changes() ? "no test"
                              : puzzle.fixed   ? "no plan"
                                               : "no strategy";
  if (table.must_be_won())
    return fmt::format("{} is sure to win in the case{} {}", subject, cases.size() == 1 ? "" : "s",
                       names);
  if (cases.size() == 2 && !table.uncertain() && !puzzle.truth && puzzle.lies == 0)
    return fmt::format("{} tells the cases {} apart", subject, names);
  return fmt::format("the cases {} share no answer, and {} is sure to tell {} apart", names,
                     subject,
                     cases.size() == 2 ? "them"
                     : table.changes() ? "enough of them"
                                       : "any of them");
}

std::string one_of(std::span<const std::string> names) {
  return names_text(names, kMostOutcomesListed, "or");
}

std::string outcomes_text(const games::Table& table, std::span<const games::OutcomeId> outcomes) {
  std::vector<std::string> names;
  for (const games::OutcomeId outcome : outcomes) names.push_back(table.outcomes[outcome]);
  return one_of(names);
}

std::string still_possible(const games::Table& table, const games::Situation& situation) {
  const std::vector<games::CaseId> cases = games::cases_in(situation);
  if (cases.size() > kMostNamesListed) return counted_cases(cases.size());
  std::vector<std::string_view> names;
  names.reserve(cases.size());
  for (const games::CaseId row : cases) names.emplace_back(table.cases[row].name);
  return counted_cases(cases.size()) + ": " + elided(joined(names, "; "), 120);
}

std::string plain_or_quoted(std::string_view name) {
  const bool plain = name.find_first_of("\"#:") == name.npos && name.find("//") == name.npos &&
                     printable(name) == name && name_in(name) == name;
  return plain ? std::string(name) : json_string(name);
}

std::optional<games::OutcomeId> outcome_as_typed(const games::Table& table, games::TestId test,
                                                 std::string_view typed) {
  const std::string name = name_in(typed);
  const std::optional<games::OutcomeId> exact = table.outcome_named(test, name);
  return exact ? exact : table.outcome_named(test, name + '!');
}

}  // namespace assay::formats
