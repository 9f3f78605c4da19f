// The signature of the search: its counters on one thread, which no verdict shows. A change that is
// meant to leave the search as it is must leave these files as they are. Any other change copies
// the new ones from the build folder, and explains the difference in its commit.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <fstream>
#include <functional>
#include <sstream>

#include "assay/solve.hpp"
#include "engine/model/split.hpp"
#include "search/moves/enumerate.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/run.hpp"

namespace assay {
namespace {

// Each row of the file is options, a budget, and the figures that `measure` gives for them.
void expect_pinned(const std::string& name,
                   const std::function<std::string(const Rules&, Budget)>& measure) {
  const std::string pinned = testing::read_file(ASSAY_SOURCE_DIR "/tests/data/signature/" + name);
  std::istringstream lines(pinned);
  std::string measured;
  std::getline(lines, measured);
  measured += '\n';
  for (std::string options, budget, rest; std::getline(lines, options, '\t') &&
                                          std::getline(lines, budget, '\t') &&
                                          std::getline(lines, rest);) {
    measured += fmt::format("{}\t{}\t{}\n", options, budget,
                            measure(testing::from_options(options), std::stoi(budget)));
  }
  const std::string copy = ASSAY_BIN_DIR "/../" + name;
  std::ofstream(copy) << measured;
  EXPECT_EQ(measured, pinned) << "the new figures are in " << copy;
}

// FNV-1a.
std::uint32_t digest(const std::string& text) {
  std::uint32_t hash = 2166136261U;
  for (const char byte : text) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U;
  return hash;
}

TEST(Signature, OfTheSearch) {
  expect_pinned("search.tsv", [](const Rules& rules, Budget budget) {
    Solver solver({.threads = 1});
    const Solution solution = solve(solver, rules, budget);
    const Statistics spent = solver.statistics();
    std::ostringstream proof;
    write_certificate(proof, solver, rules, solution, true);
    return fmt::format("{}\t{}\t{}\t{}\t{}\t{:08x}", solution.verdict == Verdict::feasible,
                       spent.positions, spent.listed_positions, spent.weighings, spent.table_hits,
                       digest(proof.str()));
  });
}

// The weighings that are generated in `position`, and in all that follow within `depth` weighings.
Count generated(const Position& position, Budget budget, int depth) {
  if (depth == 0 || settled(position)) return 0;
  Count weighings = 0;
  enumerate(position, budget, whole_box(position), [&](const Placement& placement) {
    ++weighings;
    for (const Outcome outcome : kOutcomes)
      weighings += generated(split(position, placement, outcome).position, budget - 1, depth - 1);
    return true;
  });
  return weighings;
}

TEST(Signature, OfTheGeneratedWeighings) {
  expect_pinned("weighings.tsv", [](const Rules& rules, Budget budget) {
    const Position start = Knowledge(rules).position();
    return fmt::format("{}\t{}", generated(start, budget, 1), generated(start, budget, 2));
  });
}

}  // namespace
}  // namespace assay
