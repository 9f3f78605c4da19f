#include "tools/assay/puzzle/puzzle_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

#include "engine/base/errors.hpp"
#include "engine/game/names.hpp"
#include "tools/assay/json/document.hpp"
#include "tools/assay/strings/quote.hpp"

namespace assay::cli {
namespace {

template <typename Enum>
Enum enumerator_in(const Field& field) {
  const std::optional<Enum> value = named<Enum>(field.text());
  if (!value) field.refuse(fmt::format("one of {}", fmt::join(kNames<Enum>, ", ")));
  return *value;
}

Range fakes_in(const Field& field) {
  const std::vector<Field> ends = field.is_list() ? field.items() : std::vector{field, field};
  if (ends.size() != 2) field.refuse("a number or [least, most]");
  const Range fakes{ends[0].number({0, kMaxCoins}), ends[1].number({0, kMaxCoins})};
  if (fakes.high < fakes.low) field.refuse("[least, most]");
  return fakes;
}

Group group_in(const Field& field) {
  field.allow_only({"size", "fakes", "way"});
  return {.size = field.at("size").number({1, kMaxCoins}),
          .fakes = fakes_in(field.at("fakes")),
          .way = enumerator_in<Way>(field.at("way"))};
}

CoinSet pan_in(const Field& field) {
  std::vector<Coins> coins;
  for (const Field& item : field.items()) coins.push_back(item.number({1, 2 * kMaxCoins}));
  std::ranges::sort(coins);
  if (const auto twice = std::ranges::adjacent_find(coins); twice != coins.end()) {
    throw BadInput(fmt::format("{} lists coin {} twice", field.path(), *twice));
  }
  return CoinSet::of(coins);
}

Record record_in(const Field& field) {
  field.allow_only({"left", "right", "outcome"});
  const std::optional<Outcome> outcome = outcome_written(field.at("outcome").text());
  if (!outcome) field.at("outcome").refuse("<, = or >");
  return {{pan_in(field.at("left")), pan_in(field.at("right"))}, *outcome};
}

Statement statement_in(const Field& puzzle) {
  puzzle.allow_only({"coins", "reference", "fakes", "kind", "goal", "fixed", "lies", "pan_limit",
                     "groups", "after"});
  Statement stated;
  if (const auto field = puzzle.find("coins")) stated.coins = field->number({1, kMaxCoins});
  if (const auto field = puzzle.find("reference")) stated.reference = field->number({0, kMaxCoins});
  if (const auto field = puzzle.find("fakes")) stated.fakes = fakes_in(*field);
  if (const auto field = puzzle.find("kind")) stated.kind = enumerator_in<Kind>(*field);
  if (const auto field = puzzle.find("goal"))
    stated.goal = parse_goal(field->path(), field->text());
  if (const auto field = puzzle.find("fixed")) stated.fixed = field->flag();
  if (const auto field = puzzle.find("lies")) {
    stated.lies = static_cast<int>(field->number({0, kMaxLies}));
  }
  if (const auto field = puzzle.find("pan_limit")) stated.pan_limit = field->number({1, kMaxCoins});
  if (const auto field = puzzle.find("groups")) {
    for (const Field& item : field->items()) stated.groups.push_back(group_in(item));
  }
  if (const auto field = puzzle.find("after")) {
    for (const Field& item : field->items()) stated.after.push_back(record_in(item));
  }
  return stated;
}

// In a file that names its format, nothing past the puzzle bears on the rules.
bool past_the_puzzle(const nlohmann::json& members, std::string_view key) {
  const bool bulky = key == "strategy" || key == "plan" || key == "decode";
  return members.contains("puzzle") && (bulky || members.contains("format"));
}

}  // namespace

Statement read_puzzle(std::istream& in) {
  const nlohmann::json document =
      read_document(in, {kMaxPuzzleBytes, kMaxPuzzleDepth}, past_the_puzzle);
  if (!document.contains("puzzle")) return statement_in(Field(document, "puzzle"));
  if (document.contains("version")) Field(document.at("version"), "version").number({1, 1});
  if (!document.contains("format")) {
    Field(document, "the document")
        .allow_only(
            {"puzzle", "title", "comment", "$schema", "format", "version", "weighings", "verdict"});
  }
  return statement_in(Field(document.at("puzzle"), "puzzle"));
}

Statement read_puzzle_file(const std::string& path) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  try {
    if (!file) throw std::system_error(errno, std::generic_category());
    return read_puzzle(path == "-" ? std::cin : file);
  } catch (const std::system_error& error) {
    throw BadInput(fmt::format("cannot read {}: {}", quote_path(path), error.code().message()));
  } catch (const BadInput& error) {
    throw BadInput(
        fmt::format("{}: {}", path == "-" ? "standard input" : quote_path(path), error.what()));
  }
}

}  // namespace assay::cli
