#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
#include "search/family.hpp"
#include "tools/assay/batch/axes.hpp"
#include "tools/assay/batch/decider.hpp"
#include "tools/assay/batch/shard.hpp"
#include "tools/assay/commands/commands.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/progress.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/rules/rule_text.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/tables/capacity_writers.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::cli {
namespace {

constexpr std::array kCapacityFormats{Format::text, Format::csv,   Format::json, Format::markdown,
                                      Format::svg,  Format::latex, Format::bfile};

Family family_from(const Arguments& arguments) {
  Statement stated = shared_statement_from(arguments);
  if (const auto text = arguments.text("reference")) {
    ReadRules read;
    read.set_reference(parse_amount("--reference", *text, {0, kMaxCoins}));
    stated.take(&Rules::reference, read.rules, read.on_n);
  }
  return Family(stated);
}

// The counts that --coins allows: a single number is the most.
std::optional<Range> counts_from(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("coins");
  if (!text) return std::nullopt;
  const Range counts = parse_range("--coins", *text, {1, kMaxCoins});
  return text->find("..") == std::string::npos ? Range{1, counts.high} : counts;
}

void note_fewer_coins(const Capacities& capacities) {
  std::vector<Budget> without_a_count;
  for (const Capacity& row : capacities.rows)
    if (row.found == 0 && !row.proved()) without_a_count.push_back(row.budget);
  const std::optional<Range>& counts = capacities.counts;
  if (!counts || counts->low == 1 || without_a_count.empty()) return;
  report(fmt::format(
      "note: no count in {}..{} was found feasible with a budget of {}; fewer coins were not tried",
      counts->low, counts->high, joined(without_a_count, ", ")));
}

ExitStatus run_capacity(const Arguments& arguments) {
  const Format format = format_from(arguments, kCapacityFormats);

  Resources resources(arguments);
  const Stop setting_up = resources.fresh_stop();
  std::optional<Watch> watch(std::in_place, setting_up.poll());
  const Family family = family_from(arguments);
  const std::vector<Budget> budgets = budgets_from(arguments);
  CapacityOptions options{.coins = counts_from(arguments)};
  if (const Budget most = budgets.back();
      !options.coins && !family.pan_bound(most) && family.bound_past_limits(most)) {
    throw BadInput(fmt::format(
        "the counting bound for {}, if there is one, is past the limit of {} coins that "
        "these rules have, or of 2^62 cases: give --coins to try fewer",
        counted(most, "weighing"), family.sizes().high));
  }
  watch.reset();
  options.most_refutations =
      arguments.number("refutations", 1, kMaxCoins).value_or(options.most_refutations);
  const Shard shard = shard_from(arguments);
  Capacities capacities{family.as_stated(), family.on_n(), options.coins};
  if (format == Format::json) check_listable(capacities.rules);
  const NamedCoins named(names_from(arguments, {.coins = family.sizes().low}));
  if (!capacities.rules.after.empty() && arguments.has("reference"))
    report("note: every coin in --after is taken as a suspect, not as a reference");
  Output output(arguments.text("output"));
  Decider decider(arguments, resources);
  options.decide = std::ref(decider);

  // One budget at a time: the last costs more than all the others, and wants all the memory.
  std::optional<Progress> progress(std::in_place, resources.solver());
  for (std::size_t job = 0; job < budgets.size(); ++job) {
    if (!shard.owns(job)) continue;
    options.stop = resources.fresh_stop();
    capacities.rows.push_back(find_capacity(resources.solver(), family, budgets[job], options));
    Capacity& row = capacities.rows.back();
    if (row.stop_cause) decider.note(*row.stop_cause);
    // What a smaller budget can do, this one can.
    if (row.stop_cause && capacities.rows.size() > 1)
      row.found = std::max(row.found, capacities.rows.end()[-2].found);
  }
  progress.reset();

  write_capacities(output.stream(), capacities, format);
  // A b-file ends before the first row that is not proved.
  const bool partial =
      decider.cut_short() || shard.count > 1 ||
      (format == Format::bfile && !std::ranges::all_of(capacities.rows, &Capacity::proved));
  output.commit(partial ? Extent::partial : Extent::whole);
  note_fewer_coins(capacities);
  return decider.conclude();
}

}  // namespace

Command capacity_command() {
  const Option refutations{
      "refutations", "N",
      "Refute at most N counts one by one for each budget, and then settle for "
      "an interval (default 10000)."};
  return {
      .name = "capacity",
      .usage = "RULES --weighings A..B",
      .summary = "Find the most coins for each budget, beside the counting bound.",
      .details =
          "It walks down from the bound, and says \"proved\" only when every larger count is "
          "refuted. "
          "Otherwise it gives an interval. With groups, the last group grows.",
      .options = {rule_options_with(
                      {{"coins", "N|A..B",
                        "Try at most N coins, or only A to B (default: up to the bound, "
                        "or up to 100 where there is none)."}}),
                  {"Question", {budgets_option(), refutations}},
                  {"Output", {format_option(kCapacityFormats), output_option(), letters_option()}},
                  batch_options(),
                  resource_options()},
      .examples = {"assay capacity --weighings 1..10",
                   "assay capacity --fakes 2 --kind light --weighings 1..8 --format csv",
                   "assay capacity --lies 1 --weighings 4..6 --time-limit 60 --store cells"},
      .run = run_capacity};
}

}  // namespace assay::cli
