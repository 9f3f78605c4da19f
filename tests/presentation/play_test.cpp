#include <fmt/format.h>

#include "tests/presentation/drafts.hpp"
#include "tests/support/run.hpp"
#include "tools/assay/commands/dialogue.hpp"
#include "tools/formats/wording/sentences.hpp"

namespace assay::testing {
namespace {

using ::testing::AllOf;
using ::testing::EndsWith;
using ::testing::HasSubstr;

const std::string kPlayTwelve = "assay play --coins 12 --method rotation";

TEST(Play, NamesTheAnswerFromAPipe) {
  for (const std::string outcomes :
       {">\n=\n<\n", "> = <", ">=<", "\uFEFFleft heavier\r\n\r\nbalanced\nright heavier"}) {
    const Ran ran = run(kPlayTwelve, outcomes);
    EXPECT_EQ(ran.status, 0) << ran;
    EXPECT_THAT(ran.out, AllOf(HasSubstr("Weighing 1: 1 2 3 4 v 5 6 7 8"),
                               HasSubstr("1 2 3 4 may be heavy; 5 6 7 8 may be light"),
                               EndsWith("Answer: coin 2 is heavy.\n")));
  }
}

TEST(Play, Undoes) {
  EXPECT_THAT(run(kPlayTwelve, "undo\n<\n<\nundo\nu\n> = <").out,
              AllOf(HasSubstr("nothing to undo"), EndsWith("coin 2 is heavy.\n")));
}

TEST(Play, ReportsOutcomesLeftOverAndUndoesTheLast) {
  for (const std::string outcomes : {"> = < < =", ">\n=\n<\n<\n=\n"}) {
    const Ran ran = run(kPlayTwelve, outcomes);
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.err, HasSubstr("left over: < ="));
  }
  EXPECT_THAT(run(kPlayTwelve, "> = >\nundo\n<\n").out, EndsWith("coin 2 is heavy.\n"));
  EXPECT_EQ(run("yes '<' | timeout 60 assay play --coins 9 --kind light").status, 0);
}

TEST(Play, SaysWhenOutcomesContradictTheRules) {
  const Ran ran = run(kPlayTwelve, "= = =");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("contradicts the rules"));
  for (const std::string mended : {"= = = <", "= = = undo <"}) {
    EXPECT_THAT(run(kPlayTwelve, mended).out, EndsWith("coin 12 is heavy.\n"));
  }
}

TEST(Play, GivesNoAnswerOnTooFewOrUnreadableOutcomes) {
  for (const auto& [outcomes, status] :
       {std::pair{">", 3}, {"> quit = <", 3}, {">\nx\n=\n<", 2}, {"left", 2}}) {
    const Ran ran = run(kPlayTwelve, outcomes);
    EXPECT_EQ(ran.status, status) << outcomes;
    EXPECT_THAT(ran.out, ::testing::Not(HasSubstr("Answer")));
  }
}

TEST(Play, FollowsAFileOnlyWhenItIsValid) {
  const auto play = [](const std::string& file) {
    return run(fmt::format("assay play --coins 12 --strategy '{}{}'", kStrategies, file), "< < >");
  };
  EXPECT_THAT(play("twelve-tree.txt").out, EndsWith("coin 7 is heavy.\n"));
  EXPECT_EQ(play("twelve-tree-swapped-leaves.txt").status, 1);
}

TEST(Play, FindsOneCoinInABillion) {
  const Rules rules{.coins = 1'000'000'000};
  const Case truth{.heavy = {}, .light = {123'456'789}};
  Solver solver({.threads = 1});
  const Stop never;
  Node node = strategy_of(solver, rules, solve(solver, rules, 20), never);
  std::ostringstream out;
  cli::Dialogue dialogue(node, out);
  while (!node.leaf()) {
    const Outcome outcome = sign_of(tilt_of(truth, node.weighing()));
    dialogue.read(std::string(1, symbol(outcome)));
    node = *node.child(outcome);
  }
  EXPECT_THAT(out.str(), EndsWith("Answer: coin 123456789 is light.\n"));
}

}  // namespace
}  // namespace assay::testing
