#include "tools/formats/games/game_options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "assay/errors.hpp"
#include "tools/formats/games/table_reader.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/text_file.hpp"
#include "tools/formats/strings/unicode.hpp"
#include "tools/formats/wording/game_words.hpp"

namespace assay::formats {
namespace {

void refuse_options_for_coins(const Arguments& arguments) {
  constexpr std::array<std::string_view, 5> kShared{"fixed", "lies", "after", "truth", "puzzle"};
  std::vector<std::string_view> names{"letters", "dashes"};
  for (const Option& option : rule_options().options) names.push_back(option.name);
  if (arguments.text("method").value_or("search") != "search") names.emplace_back("method");
  for (const std::string_view name : names) {
    if (arguments.has(name) && std::ranges::count(kShared, name) == 0)
      throw BadInput(fmt::format(
          "--{} is for coins: a listed game has its cases and tests in its table", name));
  }
}

// Either side may have an = of its own.
games::Record record_in(std::string_view text, const games::Table& table) {
  std::vector<games::Record> readings;
  std::optional<games::TestId> known_test;
  for (std::size_t at = text.find('='); at != text.npos; at = text.find('=', at + 1)) {
    const std::optional<games::TestId> test = table.test_named(name_in(text.substr(0, at)));
    if (!test) continue;
    known_test = test;
    if (const auto outcome = outcome_as_typed(table, *test, text.substr(at + 1)))
      readings.push_back({*test, *outcome});
  }
  if (readings.size() == 1) return readings.front();
  throw BadInput(fmt::format(
      "--after {}: {}", quote(text),
      !readings.empty() ? "it can be read in two ways"
      : known_test
          ? fmt::format("the test {} shows only {}", quote(table.tests[*known_test]),
                        outcomes_text(table, table.column(*known_test)))
          : fmt::format("it begins with no test of the game; write TEST = OUTCOME, as in {}",
                        quote(table.tests[0] + " = " + table.outcomes[table.column(0)[0]]))));
}

games::Table read_table_file(const std::string& path) try {
  return read_table(read_text_file(path, [](std::string_view text) {
    if (text.size() > kMaxTableBytes)
      throw BadInput(fmt::format("a table may have at most {} MiB", kMaxTableBytes >> 20));
  }));
} catch (const BadInput& refusal) {
  throw BadInput(fmt::format("{}: {}", name_of_file(path), refusal.what()));
}

}  // namespace

OptionGroup rule_or_game_options() {
  OptionGroup group = rule_options();
  group.options.push_back(
      {.name = "game",
       .value = "FILE",
       .help = "In place of coins, a game as CSV: a row for each case and a column for each test. "
               "It takes --fixed, --lies, --after \"TEST = OUTCOME\" and --truth CASE.",
       .role = FileRole::read});
  return group;
}

games::Puzzle with_options(games::Puzzle puzzle, const Arguments& arguments) {
  refuse_options_for_coins(arguments);
  const games::Table& table = *puzzle.table;
  puzzle.fixed = puzzle.fixed || arguments.has("fixed");
  puzzle.average = arguments.has("minimise");
  puzzle.lies = static_cast<int>(arguments.number("lies", 0, kMaxLies).value_or(puzzle.lies));
  if (const std::optional<std::string> truth = arguments.text("truth")) {
    puzzle.truth = table.case_named(name_in(*truth));
    if (!puzzle.truth)
      throw BadInput(fmt::format("--truth: no row has the name {}", quote(*truth)));
  }
  if (arguments.has("after")) puzzle.after.clear();
  for (const std::string& text : arguments.all("after"))
    puzzle.after.push_back(record_in(text, table));
  if (puzzle.after.size() > kMaxRecords)
    throw BadInput(fmt::format("--after may be given at most {} times", kMaxRecords));
  puzzle.start();  // to refuse it now
  return puzzle;
}

std::optional<games::Puzzle> game_from(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("game");
  if (path && arguments.has("puzzle")) throw BadInput("give --game or --puzzle, not both");
  if (arguments.game_file) return with_options(*arguments.game_file, arguments);
  if (!path) return std::nullopt;
  refuse_options_for_coins(arguments);
  return with_options({std::make_shared<const games::Table>(read_table_file(*path))}, arguments);
}

}  // namespace assay::formats
