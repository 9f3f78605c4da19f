// The library as its users call it, through the one header.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <assay/assay.hpp>
#include <sstream>

#include "engine/rules/puzzle_json.hpp"
#include "engine/rules/statement.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/run.hpp"
#include "tools/formats/json/document.hpp"

namespace assay::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;

TEST(Library, ATreeKeepsATemporaryStop) {
  Solver solver;
  const Rules rules{.coins = 39};
  const Solution solution = solve(solver, rules, 4);
  const Node by_default = strategy_of(solver, rules, solution);
  const Node by_braces = strategy_of(solver, rules, solution, {});
  EXPECT_TRUE(replays(rules, 4, by_default));
  EXPECT_TRUE(replays(rules, 4, by_braces));

  const auto token = std::make_shared<bool>(false);
  const Node root =
      strategy_of(solver, rules, solution, {.interrupted = [token] { return *token; }});
  EXPECT_GT(token.use_count(), 1);
}

TEST(Library, ATreeWatchesANamedStop) {
  Solver solver;
  const Rules rules{.coins = 39};
  Stop stop;
  const Node root = strategy_of(solver, rules, solve(solver, rules, 4), stop);
  stop.deadline = std::chrono::steady_clock::now();
  EXPECT_THAT([&] { return replays(rules, 4, root); },
              ::testing::Throws<Stopped>(::testing::Property(&Stopped::cause, StopCause::time)));
}

TEST(Library, FindsACapacity) {
  Solver solver;
  const Capacity capacity = find_capacity(solver, Rules{}, 3);
  EXPECT_TRUE(capacity.found == 12 && capacity.counting_bound == 13 && capacity.proved());
  EXPECT_THROW(find_capacity(solver, Rules{}, -1), BadInput);

  const Decide undecided = [](const Rules&, Budget) { return Solution{}; };
  EXPECT_FALSE(find_capacity(solver, Rules{}, 3, {.decide = undecided}).proved());
}

TEST(Library, ATableLeavesOutRulesWithoutACase) {
  Solver solver;
  const Table table = make_table(solver, {.fakes = {1, 2}, .kind = Kind::opposed}, {1, 2}, {0, 1});
  EXPECT_EQ(table.find(1, 0, 1), nullptr);
  EXPECT_THAT(table.cells, ElementsAre(Field(&Cell::reason, Reason::counting),
                                       Field(&Cell::reason, Reason::found)));
  EXPECT_THROW(make_table(solver, {}, {3}, {kMaxBudget + 1}), BadInput);
}

TEST(Library, GivesFaultsAsData) {
  const Rules rules{.coins = 3, .kind = Kind::light};
  Draft tree;
  tree.entries.push_back({.weighing = Weighing{{1}, {2}}, .next = {1, kNoEntry, kNoEntry}});
  tree.entries.push_back({.conclusion = Conclusion{.light = {1}}});
  EXPECT_TRUE(check_strategy(rules, tree, 1).valid());
  EXPECT_THAT(check_strategy(rules, tree, 0).faults,
              ElementsAre(Field(&Fault::kind, FaultKind::over_budget)));

  tree.entries[1].conclusion->light = {2};
  const Fault fault = check_strategy(rules, tree).faults.at(0);
  EXPECT_TRUE(fault.kind == FaultKind::false_conclusion && fault.entry == 1);
  EXPECT_THAT(fault.outcomes, ElementsAre(Outcome::left_lighter));
  EXPECT_EQ(fault.witness, (Case{{}, {1}}));

  EXPECT_EQ(check_strategy(rules, draft_of({})).faults.at(0).rivals.size(), 2U);
}

TEST(Library, RefusesADraftThatIsNoTree) {
  EXPECT_THROW(check_strategy({.coins = 3}, {}), BadInput);
  for (const int branch : {0, 1, -2}) {
    const Draft loop{
        .entries = {{.weighing = Weighing{{1}, {2}}, .next = {branch, branch, branch}}}};
    EXPECT_THROW(check_strategy({.coins = 3}, loop), BadInput);
  }
}

// Were a field of Rules without a row, it would be lost from certificates and from the keys of
// stores.
TEST(Library, WritesWhatTheCommandWrites) {
  Solver solver;
  for (const std::string options :
       {"--coins 12", "--coins 13 --fixed --reference 1", "--coins 2",
        "--coins 12 --after '1 2 3 4 < 5 6 7 8'", "--coins 5 --lies 1"}) {
    const Rules rules = parse_rules(options);
    for (const std::optional<Budget> budget : {std::optional<Budget>(), {2}, {6}}) {
      const std::string asked = options + (budget ? " --weighings " + std::to_string(*budget) : "");
      for (const auto& [format, word] : {std::pair(Format::json, " --format json"),
                                         {Format::text, ""},
                                         {Format::svg, " --format svg"}}) {
        std::ostringstream out;
        write_result(out, format, solver, rules, solve(solver, rules, budget), budget.has_value());
        EXPECT_EQ(out.str(), run(fmt::format("assay solve {}{} -o f; cat f", asked, word)).out)
            << asked;
      }
      EXPECT_EQ(explain(solver, rules, budget), run("assay explain " + asked).out) << asked;
    }
  }
  std::ostringstream out;
  write_result(out, Format::json, solver, {.coins = 13}, least_average(solver, {.coins = 13}, {}),
               false);
  EXPECT_EQ(out.str(), run("assay solve --coins 13 --minimise average --format json").out);
  EXPECT_EQ(parse_rules(out.str()), Rules{.coins = 13});
  EXPECT_TRUE(check_strategy({.coins = 13}, parse_strategy(out.str(), {.coins = 13})).valid());
}

TEST(Library, ReadsRulesAndStrategiesOrNamesTheCause) {
  const Rules rules = parse_rules("--coins 3\n  --kind light");
  EXPECT_EQ(rules, parse_rules(R"({"coins": 3, "kind": "light"})"));
  EXPECT_TRUE(check_strategy(rules, parse_strategy("1 v 2", rules)).valid());
  EXPECT_FALSE(check_strategy({.coins = 3}, parse_strategy("1 v 2", {.coins = 3})).valid());
  for (const auto& [text, cause] : {std::pair("", "coins is missing"),
                                    {"--coins 3 light", "'light'"},
                                    {"--coins 3 --colour red", "--colour"},
                                    {"{", "not valid JSON"}}) {
    EXPECT_THAT([text = text] { parse_rules(text); },
                ::testing::ThrowsMessage<BadInput>(::testing::HasSubstr(cause)));
  }
}

TEST(RuleRows, CoverEveryField) {
  const Rules rules{5,    1, {0, 2}, Kind::light,   Goal::genuine, 2,
                    true, 1, 2,      {{5, {0, 2}}}, {{{{1}, {2}}}}};
  [[maybe_unused]] const auto& [a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w,
                                x, y, z, last] = rules;  // fails on a new field
  EXPECT_EQ(completed(Statement(rules)), rules);
  EXPECT_EQ(family_json(rules),
            R"({"fakes":[0,2],"kind":"light","goal":"genuine:2","fixed":true,"lies":1,)"
            R"("pan_limit":2,"groups":[{"size":5,"fakes":[0,2],"way":"either"}],)"
            R"("after":[{"left":[1],"right":[2],"outcome":"="}]})");

  const Rules further{.coins = 2,
                      .goal = Goal::fake,
                      .weights = {{3}, {1, "tin"}},
                      .sizes = Sizes::unknown,
                      .uses = 2,
                      .ties = Ties::arbitrary,
                      .truth = Case{{}, {1}},
                      .fake = 2,
                      .equal = 3,
                      .unequal = 4};
  EXPECT_EQ(completed(Statement(further)), further);
  EXPECT_EQ(
      family_json(further),
      R"({"fakes":[1,1],"kind":"unknown","goal":"fake:2","weights":[3,"tin"],"sizes":"unknown",)"
      R"("uses":2,"ties":"arbitrary","truth":{"heavy":[],"light":[1]}})");
}

}  // namespace
}  // namespace assay::testing
