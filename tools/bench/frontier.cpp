#include "tools/bench/frontier.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <iomanip>
#include <iterator>
#include <map>
#include <sstream>

#include "search/average/least_average.hpp"
#include "search/runtime/settings.hpp"
#include "tools/assay/options/command_line.hpp"
#include "tools/assay/puzzle/rule_options.hpp"
#include "tools/bench/timing.hpp"

namespace assay::bench {
namespace {

constexpr int kLimitSeconds = 10;

// The first column of each row of a file, and the options in its second.
std::vector<std::pair<std::string, std::string>> rows_of(const std::string& name) {
  std::ifstream file(ASSAY_BENCH_DIR "/" + name);
  std::vector<std::pair<std::string, std::string>> rows;
  for (std::string key, options; std::getline(file, key, '\t') && std::getline(file, options);)
    rows.emplace_back(key, options);
  rows.erase(rows.begin());
  return rows;
}

std::string shortened(const std::string& options) {
  constexpr std::size_t kLongest = 80;
  if (options.size() <= kLongest) return options;
  return options.substr(0, options.find(" --")) + " ..." + options.substr(options.rfind(" --"));
}

// The lines of the output from the verdict on, as one.
std::string verdict_in(const Cost& cost) {
  const std::string& text = cost.output;
  const auto start =
      std::min({text.find("Feasible"), text.find("Impossible"), text.find("Unknown")});
  std::string verdict = text.substr(start);
  std::erase(verdict, '#');
  std::ranges::replace(verdict, '\n', ' ');
  return verdict;
}

bool decided(const Cost& cost) { return !verdict_in(cost).starts_with("Unknown"); }

std::string solve_command(const std::string& options, int seconds) {
  return fmt::format("assay solve --no-strategy --time-limit {} {}", seconds, options);
}

void by_hand(const std::filesystem::path& bin, const std::vector<std::string>& puzzles,
             double unit) {
  const auto proof =
      std::filesystem::temp_directory_path() / fmt::format("assay-{}.jsonl", getpid());
  fmt::print(
      "| By hand | Release | Solve and certify, in units | Check, in units |\n|---|---|--:|--:|\n");
  for (const std::string& options : puzzles) {
    const std::string command = solve_command(options, kLimitSeconds);
    const std::vector<Cost> own = measure(
        bin, {command + " --certificate " + proof.string(), "assay-check " + proof.string()}, 5);
    std::filesystem::remove(proof);
    std::string before;
    try {
      const Cost cost = measure(bin, {"released/" + command}, 1)[0];
      before = decided(cost) ? fmt::format("{:.0f} units", cost.seconds / unit) : "unknown";
    } catch (const std::runtime_error&) {
      before = "refused";
    }
    fmt::print("| `{}` | {} | {:.0f} | {:.0f} |\n", shortened(options), before,
               own[0].seconds / unit, own[1].seconds / unit);
  }
}

void slow(const std::filesystem::path& bin, const std::vector<std::string>& puzzles) {
  fmt::print("\n| Slow | Release s | Now s | Speed-up |\n|---|--:|--:|--:|\n");
  double mean = 1;
  for (const std::string& options : puzzles) {
    const std::string command = solve_command(options, 10 * kLimitSeconds);
    const std::vector<Cost> costs = measure(bin, {"released/" + command, command}, 3);
    if (verdict_in(costs[0]) != verdict_in(costs[1]))
      throw std::runtime_error("the verdict is not the release's: " + options);
    const double gain = costs[0].seconds / costs[1].seconds;
    mean *= std::pow(gain, 1.0 / static_cast<double>(puzzles.size()));
    fmt::print("| `{}` | {:.2f} | {:.3f} | {:.1f} |\n", options, costs[0].seconds, costs[1].seconds,
               gain);
  }
  fmt::print("| Geometric mean | | | {:.0f} |\n", mean);
}

void beyond(const std::filesystem::path& bin, const std::vector<std::string>& puzzles,
            double unit) {
  fmt::print("\n| Beyond | Units | MiB | Verdict |\n|---|--:|--:|---|\n");
  for (const std::string& options : puzzles) {
    const Cost cost = measure(bin, {solve_command(options, kLimitSeconds)}, 1)[0];
    fmt::print("| `{}` | {:.0f} | {:.0f} | {}|\n", options, cost.seconds / unit, cost.peak_mib,
               verdict_in(cost));
  }
}

// Nothing when the limit ends it.
std::optional<double> seconds_for(const std::string& options, const Settings& settings) {
  std::istringstream text(options);
  const cli::Arguments arguments = cli::parse_command_line(
      {cli::rule_options(), {"", {cli::budget_option(), {"minimise", "WHAT", ""}}}},
      {std::istream_iterator<std::string>(text), {}});
  const Rules rules = cli::rules_from(arguments);
  const std::optional<Budget> budget = cli::budget_from(arguments);

  Solver solver({.settings = std::make_shared<const Settings>(settings)});
  const auto start = std::chrono::steady_clock::now();
  const Stop stop{start + std::chrono::seconds(kLimitSeconds) / 2};
  try {
    const Solution solution = arguments.has("minimise")
                                  ? least_average(solver, rules, budget, stop).solution
                                  : solve(solver, rules, budget, stop);
    if (solution.verdict == Verdict::unknown) return std::nullopt;
  } catch (const PositionTooLarge&) {
    return std::nullopt;
  }
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The least of a few runs, where those are short.
std::optional<double> steady_seconds(const std::string& options, const Settings& settings) {
  std::optional<double> least = seconds_for(options, settings);
  for (int run = 1; run < 5 && least && least < 0.5; ++run)
    least = std::min(*least, seconds_for(options, settings).value_or(*least));
  return least;
}

}  // namespace

void frontier(const std::filesystem::path& bin) {
  std::map<std::string, std::vector<std::string>> sets;
  for (const auto& [set, options] : rows_of("frontier.tsv")) sets[set].push_back(options);
  const double unit = measure(bin, {"assay solve --coins 12 --weighings 3"}, 101)[0].seconds;
  fmt::print("A unit is the time of the 12-coin run: {:.1f} ms.\n\n", 1000 * unit);
  by_hand(bin, sets["by hand"], unit);
  slow(bin, sets["slow"]);
  beyond(bin, sets["beyond"], unit);
}

void posed(const std::filesystem::path& bin) {
  fmt::print(
      "| Question | Weighings | Verdict | ms | Times the 12-coin run |\n|---|--:|---|--:|--:|\n");
  for (const auto& [options, rest] : rows_of("../../tests/data/posed.tsv")) {
    std::istringstream fields(rest);
    std::string budget;
    std::string verdict;
    fields >> budget >> verdict;
    // A command is divided at its spaces, so a quoted value gets commas in their place.
    std::string words;
    std::istringstream text(options);
    for (std::string word; text >> std::quoted(word); words += word + ' ')
      std::ranges::replace(word, ' ', ',');
    const std::vector<Cost> costs =
        measure(bin,
                {"assay solve --coins 12 --weighings 3",
                 fmt::format("assay solve {}--weighings {} --expect {}", words, budget, verdict)},
                7);
    fmt::print("| `{}` | {} | {} | {:.0f} | {:.0f} |\n", options, budget, verdict,
               1000 * costs[1].seconds, costs[1].seconds / costs[0].seconds);
  }
}

void ideas(const std::filesystem::path& /*bin*/) {
  fmt::print("| Idea | Puzzle | ms | Times as long without |\n|---|---|--:|--:|\n");
  for (const auto& [name, options] : rows_of("ideas.tsv")) {
    const auto* row = std::ranges::find(kIdeas, name, &IdeaRow::name);
    if (row == kIdeas.end()) throw std::runtime_error("there is no idea " + name);
    Settings without;
    without.switch_off(row->idea);
    const double on = steady_seconds(options, {}).value();
    const std::optional<double> off = steady_seconds(options, without);
    fmt::print("| {} | `{}` | {:.1f} | {} |\n", name, shortened(options), 1000 * on,
               off ? fmt::format("{:.1f}", *off / on) : "undecided");
    std::fflush(stdout);
  }
}

}  // namespace assay::bench
