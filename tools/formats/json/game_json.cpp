#include "tools/formats/json/game_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "assay/rules.hpp"
#include "engine/base/watch.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/strings/name_list.hpp"

namespace assay::formats {
namespace {

template <class Items, class Write>
std::string json_list(const Items& items, const Write& write) {
  std::string text = "[";
  for (const auto& item : items) text.append(text.size() > 1 ? "," : "").append(write(item));
  return text + ']';
}

std::string case_json(const games::Table& table, const games::Row& row) {
  Watch::count(table.tests.size());
  std::string text = fmt::format(
      R"({{"name":{},"answers":{},"weight":{},"row":")", json_string(row.name),
      json_list(row.answers, [&](games::AnswerId one) { return json_string(table.answers[one]); }),
      row.weight);
  const std::size_t first =
      static_cast<std::size_t>(&row - table.cases.data()) * table.tests.size();
  for (const std::uint32_t cell : std::span(table.grid).subspan(first, table.tests.size())) {
    char digits[12];
    text.append(digits, std::to_chars(digits, std::end(digits), cell).ptr) += ' ';
  }
  text.back() = '"';
  return text + '}';
}

std::vector<Field> some_items(const Field& list) {
  std::vector<Field> items = list.items();
  if (items.empty() || items.size() > games::kMaxNames)
    list.refuse(fmt::format("a list of 1 to {} items", games::kMaxNames));
  return items;
}

std::string new_name(const Field& field, NameList& names) {
  if (names.find(field.text()) || field.text().empty()) field.refuse("a name of its own");
  return names[names.add(field.text())];
}

template <class Id>
Id named_in(const Field& field, std::optional<Id> found) {
  if (!found) field.refuse("a name that the game has");
  return *found;
}

void read_row(const Field& field, games::Listing& listing) {
  const std::string text = field.text();
  const char* const end = text.data() + text.size();
  std::size_t count = 0;
  for (const char* at = text.data(); at < end; ++at, ++count) {
    std::uint32_t cell = 0;
    const auto [next, error] = std::from_chars(at, end, cell);
    at = next;
    if (error != std::errc{} || cell >= listing.cells.size() || (at < end && *at != ' '))
      field.refuse("numbers of cells");
    listing.grid.push_back(cell);
  }
  if (count != listing.tests.size()) field.refuse("a cell for each test");
}

games::Table table_in(const Field& game) {
  game.allow_only({"tests", "cells", "cases"});
  games::Listing listing;
  NameList tests;
  NameList cases;
  NameList answers;
  NameList outcomes;
  for (const Field& test : some_items(game.at("tests")))
    listing.tests.push_back(new_name(test, tests));
  const std::vector<Field> rows = some_items(game.at("cases"));
  if (rows.size() * tests.size() > games::kMaxCells)
    throw BadInput(fmt::format("the table is past the limit of {} cells", games::kMaxCells));
  for (const Field& row : rows) {
    row.allow_only({"name", "answers", "weight", "row"});
    games::Row& own = listing.cases.emplace_back(games::Row{new_name(row.at("name"), cases)});
    for (const Field& answer : some_items(row.at("answers")))
      own.answers.push_back(answers.add(answer.text()));
    std::ranges::sort(own.answers);
    own.weight = row.at("weight").number({0, games::kMaxWeight});
  }
  for (const Field& cell : some_items(game.at("cells"))) {
    std::vector<games::Move>& moves = listing.cells.emplace_back();
    for (const Field& move : some_items(cell)) {
      move.allow_only({"shows", "becomes"});
      const std::optional<Field> next = move.find("becomes");
      moves.push_back({outcomes.add(move.at("shows").text()),
                       next ? named_in(*next, cases.find(next->text())) : games::kSameCase});
    }
  }
  for (const Field& row : rows) read_row(row.at("row"), listing);
  std::vector<bool> used(listing.cells.size());
  for (const std::uint32_t cell : listing.grid) used[cell] = true;
  if (std::ranges::count(used, false) > 0) game.at("cells").refuse("only cells that some row has");
  listing.answers = answers.all();
  listing.outcomes = outcomes.all();
  games::Table table(std::move(listing));
  if (const auto fault = table.change_of_answers())
    throw BadInput(rows[fault->row].path() + " becomes a case with other answers");
  return table;
}

}  // namespace

std::string game_json(const games::Puzzle& puzzle) {
  const games::Table& table = *puzzle.table;
  const auto move_json = [&](games::Move move) {
    return R"({"shows":)" + json_string(table.outcomes[move.shows]) +
           (move.becomes == games::kSameCase
                ? ""
                : R"(,"becomes":)" + json_string(table.cases[move.becomes].name)) +
           '}';
  };
  std::string text = fmt::format(
      R"({{"game":{{"tests":{},"cells":{},"cases":{}}})", json_list(table.tests, json_string),
      json_list(table.cells, [&](const auto& moves) { return json_list(moves, move_json); }),
      json_list(table.cases, [&](const games::Row& row) { return case_json(table, row); }));
  if (puzzle.fixed) text += R"(,"fixed":true)";
  if (puzzle.lies > 0) text += fmt::format(R"(,"lies":{})", puzzle.lies);
  if (puzzle.truth) text += R"(,"truth":)" + json_string(table.cases[*puzzle.truth].name);
  if (!puzzle.after.empty()) {
    text +=
        R"(,"after":)" + json_list(puzzle.after, [&](games::Record record) {
          return fmt::format(R"({{"test":{},"outcome":{}}})", json_string(table.tests[record.test]),
                             json_string(table.outcomes[record.outcome]));
        });
  }
  return text + '}';
}

games::Puzzle game_in(const Field& puzzle) {
  puzzle.allow_only({"game", "fixed", "lies", "truth", "after"});
  games::Puzzle read{std::make_shared<const games::Table>(table_in(puzzle.at("game")))};
  const games::Table& table = *read.table;
  if (const auto fixed = puzzle.find("fixed")) read.fixed = fixed->flag();
  if (const auto lies = puzzle.find("lies"))
    read.lies = static_cast<int>(lies->number({0, kMaxLies}));
  if (const auto truth = puzzle.find("truth"))
    read.truth = named_in(*truth, table.case_named(truth->text()));
  const std::optional<Field> after = puzzle.find("after");
  for (const Field& record : after ? after->items() : std::vector<Field>{}) {
    record.allow_only({"test", "outcome"});
    const Field outcome = record.at("outcome");
    const games::TestId test =
        named_in(record.at("test"), table.test_named(record.at("test").text()));
    read.after.push_back({test, named_in(outcome, table.outcome_named(test, outcome.text()))});
  }
  return read;
}

}  // namespace assay::formats
