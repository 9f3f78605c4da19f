#include "tools/formats/rules/puzzle_reader.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

#include "assay/answer.hpp"
#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
#include "engine/rules/instrument.hpp"
#include "tools/formats/json/document.hpp"
#include "tools/formats/json/game_json.hpp"
#include "tools/formats/rules/round_text.hpp"
#include "tools/formats/rules/rule_text.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::formats {
namespace {

template <typename Enum>
Enum enumerator_in(const Field& field) {
  const std::optional<Enum> value = named<Enum>(field.text());
  if (!value) field.refuse(fmt::format("one of {}", joined(kNames<Enum>, ", ")));
  return *value;
}

Amount constant_in(const Field& field, Range allowed) { return {field.number(allowed)}; }

Amount amount_in(const Field& field, Range allowed) {
  const bool with_n = field.is_text() && field.text().starts_with('N');
  return with_n ? parse_amount(field.path(), field.text(), allowed) : constant_in(field, allowed);
}

AmountRange range_in(const Field& field, Range allowed, Amount (*end_in)(const Field&, Range)) {
  const std::vector<Field> ends = field.is_list() ? field.items() : std::vector{field, field};
  if (ends.size() != 2) field.refuse("a number or [least, most]");
  const AmountRange range{end_in(ends[0], allowed), end_in(ends[1], allowed)};
  if (!range.grows() && range.high.offset < range.low.offset) field.refuse("[least, most]");
  return range;
}

void append_read(std::vector<Group>& groups, const Field& field) {
  field.allow_only({"size", "fakes", "way"});
  groups.push_back({.size = field.at("size").number({1, kMaxCoins}),
                    .fakes = range_in(field.at("fakes"), {0, kMaxCoins}, constant_in).at(0),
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

// How it is written depends on the other rules.
Record record_in(const Field& field, const Rules& others) {
  if (has_scale_rules(others)) {
    Record record{.weighing = {}, .loading = loading_in(field, "outcome")};
    record.shown = parse_shown(field.at("outcome").path(), field.at("outcome").text(), others.scale,
                               record.loading.size());
    return record;
  }
  field.allow_only({"left", "right", "outcome"});
  const std::optional<Outcome> outcome = Instrument{}.outcome_with(field.at("outcome").text());
  if (!outcome) field.at("outcome").refuse("<, = or >");
  return {{pan_in(field.at("left")), pan_in(field.at("right"))}, *outcome};
}

std::vector<WeightRun> weights_in(const Field& field, Source items) {
  std::vector<WeightRun> weights;
  if (field.is_text()) {
    append_weights(weights, field.path(), field.text());
    return weights;
  }
  for (const Field& item : field.items()) {
    append_weights(weights, item.path(),
                   item.is_text() ? item.text() : std::to_string(item.number({1, kMaxCoins})),
                   items);
  }
  return weights;
}

Case case_in(const Field& field, const std::vector<std::string_view>& keys = {"heavy", "light"}) {
  if (field.is_text()) return parse_case(field.path(), field.text());
  field.allow_only(keys);
  const auto coins = [&](const char* key) {
    return field.find(key) ? pan_in(field.at(key)) : CoinSet{};
  };
  return {coins("heavy"), coins("light")};
}

void append_read(std::vector<ListedCase>& cases, const Field& field) {
  if (field.is_text()) return cases.push_back(parse_listed_case(field.path(), field.text()));
  cases.push_back({case_in(field, {"heavy", "light", "label"}),
                   field.find("label") ? field.at("label").text() : ""});
}

template <typename Value>
void read_rule(const RuleRow<Value>& row, const Field& field, Source items, ReadRules& read) {
  Value& value = read.rules.*row.field;
  if constexpr (std::same_as<Value, bool>) {
    value = field.flag();
  } else if constexpr (NumberField<Value>) {
    if (row.key == "reference") return read.set_reference(amount_in(field, row.range));
    value = static_cast<Value>(field.number(row.range));
  } else if constexpr (std::same_as<Value, Range>) {
    field.is_text() ? read.parse_fakes(field.path(), field.text(), row.range)
                    : read.set_fakes(range_in(field, row.range, amount_in));
  } else if constexpr (std::same_as<Value, Goal>) {
    read.parse_goal(field.path(), field.text());
  } else if constexpr (Named<Value>) {
    value = enumerator_in<Value>(field);
  } else if constexpr (std::same_as<Value, std::optional<Case>>) {
    value = case_in(field);
  } else if constexpr (std::same_as<Value, std::vector<WeightRun>>) {
    value = weights_in(field, items);
  } else if constexpr (!std::same_as<Value, std::vector<Record>>) {
    for (const Field& item : field.items()) append_read(value, item);
  }
}

Statement statement_in(const Field& puzzle, Source items = Source::item) {
  std::vector<std::string_view> keys;
  for_each_rule([&](const auto& row) { keys.push_back(row.key); });
  puzzle.allow_only(keys);
  ReadRules read;
  Statement stated;
  for_each_rule([&](const auto& row) {
    if (const std::optional<Field> field = puzzle.find(std::string(row.key))) {
      read_rule(row, *field, items, read);
      stated.take(row.field, read.rules, read.on_n);
    }
  });
  if (const std::optional<Field> after = puzzle.find("after")) {
    for (const Field& item : after->items())
      read.rules.after.push_back(record_in(item, stated.values()));
    stated.take(&Rules::after, read.rules);
  }
  return stated;
}

// A result has its strategy last, unless some program has sorted the keys.
Member member_of_a_puzzle_file(const nlohmann::json& before, std::string_view key) {
  const bool bulky = key.ends_with("strategy") || key.ends_with("plan") ||
                     key.ends_with("decode") || key.ends_with("demonstration");
  if (key == "puzzle" && before.contains("format") &&
      before.value("version", nlohmann::json()) == kGameVersion)
    return Member::large;
  if (!bulky) return Member::wanted;
  return before.contains("puzzle") && before.contains("weighings") ? Member::past_the_end
                                                                   : Member::skipped;
}

// Results and certificates also have `weighings` that were found, and say so.
std::optional<Budget> given_budget(const nlohmann::json& document) {
  const auto budget_in = [](const nlohmann::json& value, const char* path) {
    return static_cast<Budget>(Field(value, path).number({0, kMaxBudget}));
  };
  if (const auto within = "/average/least_within"_json_pointer; document.contains(within)) {
    const Budget budget = budget_in(document.at(within), "average.least_within");
    return budget < kMaxBudget ? std::optional(budget) : std::nullopt;
  }
  const auto budget = document.find("weighings");
  if (budget == document.end() || budget->is_null() || document.contains("budget") ||
      document.contains("least"))
    return std::nullopt;
  return budget_in(*budget, "weighings");
}

}  // namespace

PuzzleFile read_puzzle(std::istream& in) {
  const nlohmann::json document =
      read_document(in, {kMaxPuzzleBytes, kMaxPuzzleDepth}, member_of_a_puzzle_file);
  if (!document.contains("puzzle")) return {statement_in(Field(document, "puzzle"))};
  const Field puzzle(document.at("puzzle"), "puzzle");
  if (document.contains("version"))
    Field(document.at("version"), "version")
        .number({puzzle.find("game") ? kGameVersion : 1, kGameVersion});
  if (!document.contains("format")) {
    Field(document, "the document")
        .allow_only(
            {"puzzle", "title", "comment", "$schema", "format", "version", "weighings", "verdict"});
  }
  if (puzzle.find("game")) return {{}, given_budget(document), game_in(puzzle)};
  return {statement_in(puzzle, document.contains("format") ? Source::result : Source::item),
          given_budget(document)};
}

PuzzleFile read_puzzle_file(const std::string& path) {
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

}  // namespace assay::formats
