#include "tools/assay/batch/axes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assay/errors.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/strings/numbers.hpp"

namespace assay::cli {
namespace {

constexpr Count kMaxTableCells = 2'000'000;

void check_table_size(Count cells, Count cells_in_memory) {
  if (cells > kMaxTableCells) {
    throw BadInput(fmt::format("the table has {}{} cells, past the limit of {}",
                               cells == kHuge ? "over " : "", cells, kMaxTableCells));
  }
  if (cells > cells_in_memory) {
    throw BadInput(fmt::format("{} cells do not fit the memory limit beside the search", cells));
  }
}

std::vector<AmountRange> references_from(const Arguments& arguments, const Statement& stated) {
  const std::optional<std::string> text = arguments.text("reference");
  const Amount in_the_file = stated.dependence().reference_of(stated.values());
  if (!text) return {{in_the_file, in_the_file}};
  std::vector<AmountRange> references;
  for (const std::string_view item : list_items("--reference", *text)) {
    references.push_back(parse_amounts("--reference", item, {0, kMaxCoins}));
  }
  return references;
}

}  // namespace

Option budgets_option() {
  return {"weighings", "LIST", "The budgets: numbers and ranges, such as 3 or 1..6,10."};
}

std::vector<Budget> budgets_from(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("weighings");
  if (!text) throw BadInput("--weighings is missing: give a budget or a range, such as 1..5");
  const std::vector<Coins> budgets = parse_list("--weighings", *text, {0, kMaxBudget}).list();
  return {budgets.begin(), budgets.end()};
}

Puzzles puzzles_from(const Arguments& arguments, Count each, Count cells_in_memory) {
  Statement stated = shared_statement_from(arguments);
  CoinSet coins;
  if (const auto text = arguments.text("coins")) {
    if (arguments.has("group")) throw BadInput("--group replaces --coins: give only one of them");
    coins = parse_list("--coins", *text, {1, kMaxCoins});
    Statement most;
    most.state(&Rules::coins, coins.runs().back().high);
    stated = overridden(stated, most);
  }
  Puzzles puzzles{.references = references_from(arguments, stated)};
  Coins most_references = 0;  // which a list of weights has too
  for (const AmountRange& some : puzzles.references)
    if (!some.grows()) most_references = std::max(most_references, some.high.offset);
  stated.state(&Rules::reference, most_references);
  require_suspects(stated);
  puzzles.rules = completed(stated);
  puzzles.on_n = stated.dependence();
  const Coins most = puzzles.rules.coins;
  if (coins.empty()) coins.insert(most);

  puzzles.coins = {coins.runs().front().low, most};
  const auto columns =
      static_cast<Count>(puzzles.constant_columns().size()) + puzzles.growing_columns().size();
  check_table_size(multiply(multiply(coins.size(), columns), each), cells_in_memory);
  puzzles.coins = coins.list();
  try {
    const CoinSet references = puzzles.references_of(most);
    if (references.empty()) return puzzles;
    puzzles.rules.reference = references.runs().back().high;
    validate(puzzles.rules_of(most, puzzles.rules.reference));
  } catch (const NoCases&) {
    // Such cells are left out.
  } catch (const BadInput& refusal) {
    if (!puzzles.on_n.fakes.grows()) throw;
    throw BadInput(fmt::format("with N = {}, {}", most, refusal.what()));
  }
  return puzzles;
}

OptionGroup rule_options_with(const std::vector<Option>& replacements) {
  OptionGroup group = rule_options();
  for (const Option& replacement : replacements) {
    *std::ranges::find(group.options, replacement.name, &Option::name) = replacement;
  }
  return group;
}

}  // namespace assay::cli
