#include "tools/assay/puzzle/puzzle_reader.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

#include "engine/base/errors.hpp"
#include "engine/base/joined.hpp"
#include "engine/game/names.hpp"
#include "tools/assay/json/document.hpp"
#include "tools/assay/puzzle/goal_text.hpp"
#include "tools/assay/strings/quote.hpp"

namespace assay::cli {
namespace {

template <typename Enum>
Enum enumerator_in(const Field& field) {
  const std::optional<Enum> value = named<Enum>(field.text());
  if (!value) field.refuse(fmt::format("one of {}", joined(kNames<Enum>, ", ")));
  return *value;
}

Range range_in(const Field& field, Range allowed) {
  const std::vector<Field> ends = field.is_list() ? field.items() : std::vector{field, field};
  if (ends.size() != 2) field.refuse("a number or [least, most]");
  const Range range{ends[0].number(allowed), ends[1].number(allowed)};
  if (range.high < range.low) field.refuse("[least, most]");
  return range;
}

void append_read(std::vector<Group>& groups, const Field& field) {
  field.allow_only({"size", "fakes", "way"});
  groups.push_back({.size = field.at("size").number({1, kMaxCoins}),
                    .fakes = range_in(field.at("fakes"), {0, kMaxCoins}),
                    .way = enumerator_in<Way>(field.at("way"))});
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

void append_read(std::vector<Record>& records, const Field& field) {
  field.allow_only({"left", "right", "outcome"});
  const std::optional<Outcome> outcome = outcome_written(field.at("outcome").text());
  if (!outcome) field.at("outcome").refuse("<, = or >");
  records.push_back({{pan_in(field.at("left")), pan_in(field.at("right"))}, *outcome});
}

template <typename Value>
void read_rule(const RuleRow<Value>& row, const Field& field, Rules& rules) {
  Value& value = rules.*row.field;
  if constexpr (std::same_as<Value, bool>) {
    value = field.flag();
  } else if constexpr (NumberField<Value>) {
    value = static_cast<Value>(field.number(row.range));
  } else if constexpr (std::same_as<Value, Range>) {
    value = range_in(field, row.range);
  } else if constexpr (std::same_as<Value, Goal>) {
    parse_goal(field.path(), field.text(), rules);
  } else if constexpr (Named<Value>) {
    value = enumerator_in<Value>(field);
  } else {
    for (const Field& item : field.items()) append_read(value, item);
  }
}

Statement statement_in(const Field& puzzle) {
  std::vector<std::string_view> keys;
  for_each_rule([&](const auto& row) { keys.push_back(row.key); });
  puzzle.allow_only(keys);
  Rules read;
  Statement stated;
  for_each_rule([&](const auto& row) {
    if (const std::optional<Field> field = puzzle.find(std::string(row.key))) {
      read_rule(row, *field, read);
      stated.take(row.field, read);
    }
  });
  return stated;
}

// In a file that names its format, nothing past the puzzle bears on the rules.
bool past_the_puzzle(const nlohmann::json& members, std::string_view key) {
  const bool bulky = key.ends_with("strategy") || key.ends_with("plan") || key.ends_with("decode");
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
