#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "search/solutions/solutions.hpp"
#include "tests/support/naive_scales.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/run.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::testing {
namespace {

using ::testing::HasSubstr;

nlohmann::json census(const std::string& options, const TempFolder& folder = {}) {
  const Ran ran = folder.run("assay solutions --format json " + options);
  EXPECT_EQ(ran.status, 0) << ran;
  return nlohmann::json::parse(ran.out);
}

TEST(Solutions, AgreeWithBruteForceUnderAllRules) {
  std::mt19937_64 random(28);
  int compared = 0;
  int of_plans = 0;
  for (int trial = 0; trial < 900; ++trial) {
    Rules rules = trial % 3 == 0   ? random_rules(random, 5)
                  : trial % 3 == 1 ? random_further_rules(random, 5)
                                   : oracle::random_scale_rules(random, 4);
    if (trial % 12 == 0) rules.fixed = true;
    try {
      oracle::ScaleOracle naive(rules);
      const Budget budget =
          std::min(naive.least_budget().value_or(2) + (trial % 5 == 0 ? 1 : 0), 5);
      const std::set<std::string> kinds = naive.solutions(budget);
      const std::string strategies = rules.fixed ? "" : naive.strategies(budget);

      solutions::Found<Loading> found;
      solutions::find_all(rules, budget, found);
      SCOPED_TRACE(formats::describe(rules) + " In " + std::to_string(budget));
      EXPECT_EQ(found.strategies.value_or(""), strategies);
      std::vector<std::string> listed;
      listed.reserve(found.plans.size());
      for (const auto& plan : found.plans) listed.push_back(naive.kind_of(plan));
      for (const Loading& opening : rules.fixed ? std::vector<Loading>{} : found.openings)
        listed.push_back(naive.kind_of({opening}));
      std::ranges::sort(listed);
      EXPECT_EQ(listed, std::vector(kinds.begin(), kinds.end()));
      compared += kinds.empty() ? 0 : 1;
      of_plans += found.plans.empty() ? 0 : 1;
    } catch (const oracle::TooLarge&) {
    }
  }
  EXPECT_GT(compared, 250);
  EXPECT_GT(of_plans, 40);
}

TEST(Solutions, OfTheClassics) {
  EXPECT_EQ(census("--coins 3 --kind light --weighings 1")["strategies"], "3");
  EXPECT_EQ(census("--coins 3 --weighings 2")["strategies"], "24");
  EXPECT_EQ(census("--coins 9 --kind light --weighings 2")["strategies"], "63577052280");
  EXPECT_EQ(census("--coins 12 --weighings 3")["openings"],
            R"([{"left":[1,2,3,4],"right":[5,6,7,8]}])"_json);
  const nlohmann::json plans = census("--coins 12 --fixed")["plans"];
  EXPECT_EQ(plans.size(), 7);
  for (const nlohmann::json& plan : plans) {
    std::string typed;
    for (const nlohmann::json& pans : plan)
      typed += pans["left"].dump() + " v " + pans["right"].dump() + '\n';
    EXPECT_EQ(run("assay verify --coins 12 --weighings 3 -", typed).status, 0) << typed;
  }
}

TEST(Solutions, ContinuationsAreThoseThatWin) {
  const nlohmann::json openings = census("--coins 12 --after '1 2 3 4 = 5 6 7 8'")["openings"];
  EXPECT_THAT(openings.dump(), HasSubstr("[9,10,11]"));
  // Three suspects: 2 v 1 with 1, 3, 5 or 7 genuine coins, and 3 v 0 with 3, 5 or 7.
  EXPECT_EQ(openings.size(), 7);
}

TEST(Solutions, NoneAndUnknownAreToldApart) {
  const nlohmann::json none = census("--coins 13 --weighings 3");
  EXPECT_EQ(none["verdict"], "impossible");
  EXPECT_EQ(none["strategies"], "0");
  EXPECT_TRUE(none["openings"].empty());

  const Ran stopped =
      run("assay solutions --coins 300 --weighings 7 --time-limit 0.3 --format json");
  EXPECT_EQ(stopped.status, 3);
  EXPECT_THAT(stopped.out, HasSubstr("\"strategies\": null"));
  EXPECT_THAT(stopped.out, HasSubstr("\"complete\": false"));
  EXPECT_THAT(run("assay solutions --coins 5000").err, HasSubstr("at most 1000 coins"));
}

TEST(Solutions, OfAGameAreThoseOfTheCoinsThatItLists) {
  const TempFolder folder;
  folder.write(
      "three.csv",
      "case,1 v 2,1 v 3,2 v 3\n1h,>,>,=\n1l,<,<,=\n2h,<,=,>\n2l,>,=,<\n3h,=,<,<\n3l,=,>,>\n");
  for (const std::string budget : {"1", "2", "3"})
    EXPECT_EQ(census("--game three.csv --weighings " + budget, folder)["strategies"],
              census("--coins 3 --weighings " + budget)["strategies"]);
  EXPECT_EQ(census("--game three.csv --lies 1", folder)["strategies"],
            census("--coins 3 --lies 1")["strategies"]);
  EXPECT_EQ(census("--game three.csv --fixed", folder)["plans"].size(), 3);
  EXPECT_EQ(census("--game three.csv", folder)["openings"][0]["test"], "1 v 2");
}

}  // namespace
}  // namespace assay::testing
