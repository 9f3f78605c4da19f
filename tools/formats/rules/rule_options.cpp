#include "tools/formats/rules/rule_options.hpp"

#include <fmt/format.h>

#include "assay/answer.hpp"
#include "assay/errors.hpp"
#include "tools/formats/rules/puzzle_reader.hpp"
#include "tools/formats/rules/round_text.hpp"
#include "tools/formats/rules/rule_text.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/coin_names.hpp"

namespace assay::formats {
namespace {

void append_parsed(std::vector<Group>& groups, std::string_view text) {
  const std::string subject = fmt::format("--group {}", quote(text));
  const std::vector<std::string_view> fields = pieces(text, ":");
  if (fields.size() != 3) {
    throw BadInput(fmt::format("{}: write SIZE:FAKES:WAY, as in 4:0..1:light", subject));
  }
  const std::optional<Way> way = named<Way>(fields[2]);
  if (!way) throw BadInput(fmt::format("{}: the way is light, heavy or either", subject));
  groups.push_back({.size = parse_number(subject, fields[0], {1, kMaxCoins}),
                    .fakes = parse_range(subject, fields[1], {0, kMaxCoins}),
                    .way = *way});
}

void append_parsed(std::vector<ListedCase>& cases, std::string_view text) {
  cases.push_back(parse_listed_case(fmt::format("--case {}", quote(text)), text));
}

void append_parsed(std::vector<WeightRun>& weights, std::string_view text) {
  append_weights(weights, "--weights", text);
}

// Arguments has checked that an enumeration has one of its choices.
template <typename Value>
void parse_rule(const RuleRow<Value>& row, std::string_view text, ReadRules& read) {
  const std::string subject = fmt::format("--{}", row.option);
  Value& value = read.rules.*row.field;
  if constexpr (std::same_as<Value, bool>) {
    value = true;
  } else if constexpr (NumberField<Value>) {
    if (row.key == "reference") return read.set_reference(parse_amount(subject, text, row.range));
    value = static_cast<Value>(parse_number(subject, text, row.range));
  } else if constexpr (std::same_as<Value, Range>) {
    read.parse_fakes(subject, text, row.range);
  } else if constexpr (std::same_as<Value, Goal>) {
    read.parse_goal(subject, text);
  } else if constexpr (Named<Value>) {
    value = *named<Value>(text);
  } else if constexpr (std::same_as<Value, std::optional<Case>>) {
    value = parse_case(fmt::format("{} {}", subject, quote(text)), text);
  } else if constexpr (!std::same_as<Value, std::vector<Record>>) {
    append_parsed(value, text);
  }
}

template <typename Value>
Option option_of(const RuleRow<Value>& row) {
  Option option{.name = row.option,
                .value = row.value,
                .help = row.help,
                .repeatable = ListField<Value> && row.key != "weights"};
  if constexpr (std::same_as<Value, Goal>) {
    static const std::string help = fmt::format("{}: {}.", row.help, goals_help());
    option.help = help;
  } else {
    option.choices = {kNames<Value>.begin(), kNames<Value>.end()};
  }
  return option;
}

void refuse_a_vacuous_goal(const Statement& stated) {
  const GoalRow& goal = row_of(stated.values().goal);
  if (!goal.by_count || stated.states(&Rules::fakes) || stated.states(&Rules::groups) ||
      stated.states(&Rules::cases) || stated.values().shuffled)
    return;
  throw BadInput(
      fmt::format("the goal {} asks about the number of fakes, which is 1 by default: give the "
                  "numbers that are possible, such as --fakes 0..1",
                  goal.name()));
}

bool states_suspects(const Statement& stated) {
  return stated.states(&Rules::coins) || stated.states(&Rules::groups) ||
         stated.states(&Rules::weights) || stated.states(&Rules::cases);
}

// How they are written depends on the other rules.
std::vector<Record> records_from(const Arguments& arguments, Rules others) {
  others.after.clear();
  std::vector<Record> records;
  for (const std::string& text : arguments.all("after")) {
    const std::string subject = fmt::format("--after {}", quote(text));
    records.push_back(has_scale_rules(others) ? parse_round_made(subject, text, others.scale)
                                              : parse_record(subject, text));
  }
  return records;
}

Statement statement_from(const Arguments& arguments, const Statement& fallback, bool with_axes) {
  if (arguments.game_file) throw BadInput("--puzzle holds a listed game, and this needs coins");
  ReadRules parsed;
  Statement stated;
  for_each_rule([&](const auto& row) {
    if (!arguments.has(row.option) || (row.axis && !with_axes)) return;
    for (const std::string& text : arguments.all(row.option)) parse_rule(row, text, parsed);
    stated.take(row.field, parsed.rules, parsed.on_n);
  });
  if (arguments.puzzle_file) stated = overridden(*arguments.puzzle_file, stated);
  if (!states_suspects(stated)) stated = overridden(fallback, stated);
  if (arguments.has("after")) stated.state(&Rules::after, records_from(arguments, stated.values()));
  refuse_a_vacuous_goal(stated);
  if ((arguments.has("case") || arguments.has("shuffled")) &&
      (arguments.has("kind") || (arguments.has("fakes") && stated.values().fakes == Rules{}.fakes)))
    throw BadInput(
        "listed cases and shuffled weights take the place of the number of fakes and their kind");
  return stated;
}

}  // namespace

OptionGroup rule_options() {
  OptionGroup group{"Rules", {}};
  for_each_rule([&](const auto& row) { group.options.push_back(option_of(row)); });
  group.options.push_back(
      {.name = "puzzle",
       .value = "FILE",
       .help = "Take the rules, and a budget that was given, from a JSON file. Options override "
               "it, and --weighings least sets its budget aside.",
       .role = FileRole::read});
  return group;
}

void take_in_puzzle_file(Arguments& arguments) {
  if (const std::optional<std::string> path = arguments.text("puzzle")) {
    PuzzleFile file = read_puzzle_file(*path);
    arguments.puzzle_file = std::move(file.stated);
    arguments.game_file = std::move(file.game);
    if (file.budget && !arguments.has("weighings"))
      arguments.set("weighings", std::to_string(*file.budget));
  }
  if (arguments.text("weighings") == "least") arguments.set("weighings", std::nullopt);
}

void require_suspects(const Statement& stated) {
  if (states_suspects(stated)) return;
  throw BadInput(
      "the number of coins is missing: give --coins, --group, --weights or --puzzle, or a table as "
      "--game");
}

Rules rules_from(const Arguments& arguments, const Statement& fallback) {
  const Statement stated = statement_from(arguments, fallback, true);
  require_suspects(stated);
  Rules rules = stated.dependence().applied_to(completed(stated));
  validate(rules);
  return rules;
}

Statement shared_statement_from(const Arguments& arguments) {
  return statement_from(arguments, {}, false);
}

Option letters_option() {
  return {"letters", "", "Call the coins A, B, C and so on, for up to 26 coins."};
}

CoinNames names_from(const Arguments& arguments, const Rules& rules) {
  if (!arguments.has("letters")) return {};
  if (rules.coins + rules.reference > std::ssize(kCapitals)) {
    throw BadInput(
        fmt::format("--letters names at most 26 coins, not {}", rules.coins + rules.reference));
  }
  return {std::string(kCapitals)};
}

Option budget_option() {
  return {"weighings", "W", "The budget: at most W weighings in any case."};
}

std::optional<Budget> budget_from(const Arguments& arguments) {
  const auto budget = arguments.number("weighings", 0, kMaxBudget);
  if (!budget) return std::nullopt;
  return static_cast<Budget>(*budget);
}

}  // namespace assay::formats
