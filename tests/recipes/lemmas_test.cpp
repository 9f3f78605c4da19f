#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "search/driver/round.hpp"
#include "search/explain/inclusion.hpp"
#include "search/explain/lost_situations.hpp"
#include "tests/recipes/least_within.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/run.hpp"

namespace assay::testing {
namespace {

// The oracle confirms each outcome that cites a lemma, and the search each lemma.
TEST(Lemmas, AreLostAndSoIsWhatCitesThem) {
  std::mt19937_64 random(5);
  Solver solver({.threads = 1});
  int cited = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    const Rules rules = trial % 4 == 0 ? random_further_rules(random, 5) : random_rules(random, 6);
    const Solution solution = least_within(solver, rules, 4);
    if (solution.verdict != Verdict::feasible || rules.fixed || solution.budget < 3) continue;
    const Budget budget = *solution.budget - 1;
    const Knowledge start(rules);
    LostSituations lost(solver.search());
    for (const Reply& reply : lost.replies_in(start, budget).value_or(std::vector<Reply>{})) {
      const Record made{weighing_of(start, reply.placement), reply.outcome};
      ASSERT_FALSE(oracle::feasible_after(rules, {made}, budget - 1)) << to_options(rules);
      ++cited;
    }
    for (std::size_t at = 0; const auto& [known, own_budget, replies] : lost.all()) {
      EXPECT_TRUE(try_to_win(solver.search(), known.position(), own_budget).lost())
          << to_options(rules);
      for (const Reply& reply : replies.value_or(std::vector<Reply>{}))
        EXPECT_LT(reply.situation, at);
      ++at;
    }
  }
  EXPECT_GT(cited, 100);
}

TEST(Lemmas, APartIsNeverHarderThanTheWhole) {
  std::mt19937_64 random(6);
  Solver solver({.threads = 1});
  std::vector<std::pair<Position, Budget>> positions;
  for (int trial = 0; trial < 400; ++trial) {
    const Rules rules = random_rules(random, 6);
    const Solution solution = least_within(solver, rules, 4);
    positions.emplace_back(Knowledge(rules).position(),
                           solution.verdict == Verdict::feasible ? *solution.budget : 5);
  }
  std::array<int, 3> found{};
  for (const auto& [part, needs] : positions) {
    for (const auto& [whole, suffice] : positions) {
      const Inclusion how = inclusion_of(part, whole);
      ++found[static_cast<std::size_t>(how)];
      ASSERT_TRUE(how == Inclusion::none || needs <= suffice);
    }
  }
  EXPECT_GT(found[1], 1000);
  EXPECT_GT(found[2], 100);
}

TEST(Lemmas, AreInEveryFormatOfAnExplanation) {
  const std::string thirteen = "--coins 13 --weighings 3 --format ";
  const auto json = nlohmann::json::parse(run("assay explain " + thirteen + "json").out);
  ASSERT_EQ(json["lemmas"].size(), 2);
  EXPECT_EQ(json["lemmas"][0]["groups"], R"({"A":5})"_json);
  EXPECT_EQ(json["lemmas"][1]["cases"], 10);
  for (const char* command : {"explain text", "explain markdown", "explain latex", "solve latex"}) {
    const std::string words = command;
    const Ran ran = run("assay " + words.substr(0, words.find(' ') + 1) + thirteen +
                        words.substr(words.find(' ')));
    EXPECT_THAT(
        ran.out,
        ::testing::HasSubstr(
            "Lemma 2. 2 weighings cannot settle this: 5 may be light (A), 5 may be heavy (B)"));
    EXPECT_THAT(ran.out, ::testing::Not(::testing::HasSubstr("the search refuted")));
  }
  EXPECT_THAT(run("assay explain " + thirteen + "markdown").out,
              ::testing::HasSubstr("| 4 v 4 | 8/10/8 | fails"));
}

TEST(Lemmas, AGamesNamesStayText) {
  const TempFolder folder;
  folder.write("game.csv", "case,<b>|*x*_$,u\na,1,1\nb,2,1\nc,2,2\n");
  EXPECT_THAT(folder.run("assay explain --game game.csv --format markdown").out,
              ::testing::HasSubstr(R"(\<b\>\|\*x\*\_\$)"));
  EXPECT_THAT(folder.run("assay explain --game game.csv --format latex").out,
              ::testing::HasSubstr(R"(\textbar{}{*}x{*}\_\$)"));
  EXPECT_TRUE(
      nlohmann::json::accept(folder.run("assay explain --game game.csv --format json").out));
}

}  // namespace
}  // namespace assay::testing
