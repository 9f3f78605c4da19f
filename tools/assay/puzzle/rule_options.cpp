#include "tools/assay/puzzle/rule_options.hpp"

#include <fmt/core.h>

#include "engine/base/errors.hpp"
#include "engine/game/names.hpp"
#include "tools/assay/puzzle/puzzle_reader.hpp"
#include "tools/assay/strings/numbers.hpp"
#include "tools/assay/strings/quote.hpp"

namespace assay::cli {
namespace {

Group parse_group(std::string_view text) {
  const std::string subject = fmt::format("--group {}", quote(text));
  const std::vector<std::string_view> fields = pieces(text, ":");
  if (fields.size() != 3) {
    throw BadInput(fmt::format("{}: write SIZE:FAKES:WAY, as in 4:0..1:light", subject));
  }
  const std::optional<Way> way = named<Way>(fields[2]);
  if (!way) throw BadInput(fmt::format("{}: the way is light, heavy or either", subject));
  return {.size = parse_number(subject, fields[0], {1, kMaxCoins}),
          .fakes = parse_range(subject, fields[1], {0, kMaxCoins}),
          .way = *way};
}

CoinSet parse_recorded_pan(std::string_view subject, std::string_view text) {
  CoinSet pan;
  for (const std::string_view piece : pieces(text, " \t,+")) {
    if (piece.empty()) continue;
    const Range run = parse_range(subject, piece, {1, 2 * kMaxCoins});
    const CoinSet repeated = pan & CoinSet::run(run.low, run.high);
    if (!repeated.empty()) {
      throw BadInput(fmt::format("{}: coin {} is listed twice", subject, repeated.runs()[0].low));
    }
    pan.insert(run);
  }
  if (pan.empty()) throw BadInput(fmt::format("{}: a pan is empty", subject));
  return pan;
}

Record parse_record(std::string_view text) {
  const std::string subject = fmt::format("--after {}", quote(text));
  const std::vector<std::string_view> pans = pieces(text, "<=>");
  if (pans.size() != 2) {
    throw BadInput(
        fmt::format("{}: put one <, = or > between the pans, as in \"1 2 < 3 4\"", subject));
  }
  return {.weighing = {parse_recorded_pan(subject, pans[0]), parse_recorded_pan(subject, pans[1])},
          .outcome = *outcome_written(text.substr(pans[0].size(), 1))};
}

Statement stated_by_options(const Arguments& arguments) {
  Statement stated;
  if (const auto text = arguments.text("fakes")) {
    stated.fakes = parse_range("--fakes", *text, {0, kMaxCoins});
  }
  if (const auto text = arguments.text("kind")) stated.kind = named<Kind>(*text);
  if (const auto text = arguments.text("goal")) stated.goal = parse_goal("--goal", *text);
  if (arguments.has("fixed")) stated.fixed = true;
  if (const auto lies = arguments.number("lies", 0, kMaxLies))
    stated.lies = static_cast<int>(*lies);
  stated.pan_limit = arguments.number("pan-limit", 1, kMaxCoins);
  for (const std::string& text : arguments.all("group")) stated.groups.push_back(parse_group(text));
  for (const std::string& text : arguments.all("after")) stated.after.push_back(parse_record(text));
  return stated;
}

Statement with_puzzle_file(const Arguments& arguments, const Statement& base) {
  const std::optional<std::string> path = arguments.text("puzzle");
  return path ? overridden(base, read_puzzle_file(*path)) : base;
}

}  // namespace

OptionGroup rule_options() {
  return {
      "Rules",
      {{"coins", "N", "The suspects, numbered from 1."},
       {"reference", "R", "Extra coins known to be genuine, numbered after them (default 0)."},
       {"fakes", "K|A..B", "How many suspects are fake (default 1)."},
       {.name = "kind",
        .value = "KIND",
        .help = "All fakes are light; all are heavy; they share an unknown direction (default); "
                "each goes its own way; or as many are heavy as light.",
        .choices = {kNames<Kind>.begin(), kNames<Kind>.end()}},
       {"goal", "GOAL",
        "What to tell: full (each fake and its direction; default), identify (each fake), "
        "direction (of the fakes together), detect (whether there is one), count (how many), or "
        "genuine:K (K suspects that are certainly genuine; genuine is genuine:1)."},
       {"fixed", "", "All weighings are chosen before the first is made."},
       {"lies", "L", "Up to L reported outcomes are false (default 0)."},
       {"pan-limit", "C", "At most C coins go on a pan."},
       {.name = "group",
        .value = "SIZE:FAKES:WAY",
        .help = "In place of --coins, repeatable: SIZE coins that hold FAKES fakes (K or A..B), "
                "each light, heavy or either.",
        .repeatable = true},
       {.name = "after",
        .value = "RECORD",
        .help = "Repeatable: a weighing already made, such as \"1 2 < 3 4\". It is outside the "
                "budget, and may be one of the lies.",
        .repeatable = true},
       {"puzzle", "FILE", "Take the rules from a JSON file. Options override it."}}};
}

Rules rules_from(const Arguments& arguments, const Statement& base) {
  Statement stated = stated_by_options(arguments);
  stated.coins = arguments.number("coins", 1, kMaxCoins);
  stated.reference = arguments.number("reference", 0, kMaxCoins);
  Rules rules = completed(overridden(with_puzzle_file(arguments, base), stated));
  validate(rules);
  return rules;
}

Statement shared_statement_from(const Arguments& arguments, const Statement& base) {
  return overridden(with_puzzle_file(arguments, base), stated_by_options(arguments));
}

Option budget_option() {
  return {"weighings", "W", "The budget: at most W weighings in any case."};
}

std::optional<Budget> budget_from(const Arguments& arguments) {
  const auto budget = arguments.number("weighings", 0, kMaxBudget);
  if (!budget) return std::nullopt;
  return static_cast<Budget>(*budget);
}

}  // namespace assay::cli
