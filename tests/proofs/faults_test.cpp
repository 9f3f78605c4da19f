// Each way in which a certificate can be wrong gets its line and its cause.
#include <fmt/format.h>

#include "tests/proofs/certify.hpp"

namespace assay::testing {
namespace {

std::string claim_line(const std::string& puzzle, int budget, const std::string& verdict) {
  return fmt::format(
      R"({{"format":"assay-certificate","version":1,"puzzle":{{{}}},"weighings":{},"verdict":"{}"}})"
      "\n",
      puzzle, budget, verdict);
}

const std::string kThirteen = claim_line(R"("coins":13)", 3, "impossible") +
                              R"({"id":1,"lost":3,"sizes":[13],"patterns":"0h 0l","hints":0}
{"start":1,"members":[[[1,13]]]}
)";

const std::string kNineLight = claim_line(R"("coins":9,"kind":"light")", 2, "feasible") +
                               R"({"id":1,"won":1,"sizes":[3],"patterns":"0l","tree":true}
"ABABB"
{"id":2,"won":2,"sizes":[9],"patterns":"0l","weigh":[3,3],"then":[{"see":1,"map":[0,-1,-1]},{"see":1,"map":[-1,-1,0]},{"see":1,"map":[-1,0,-1]}]}
{"start":2,"members":[[[1,9]]]}
)";

const std::string kSixOneAtATime =
    claim_line(R"("coins":6,"kind":"light","pan_limit":1)", 2, "impossible") +
    R"({"id":1,"lost":1,"sizes":[4],"patterns":"0l","hints":0}
{"id":2,"lost":2,"sizes":[6],"patterns":"0l","hints":1}
{"weigh":[1,1],"outcome":"=","see":1,"map":[-1,-1,0]}
{"start":2,"members":[[[1,6]]]}
)";

TEST(Faults, TheSamplesHold) {
  EXPECT_TRUE(verified(kThirteen));
  EXPECT_TRUE(verified(kNineLight));
  EXPECT_TRUE(verified(kSixOneAtATime));
}

TEST(Faults, InALostPosition) {
  EXPECT_TRUE(rejected(edited(kThirteen, R"("coins":13)", R"("coins":13,"reference":1)"),
                       "line 2: nothing refutes the weighing [5,4]"));
  EXPECT_TRUE(rejected(edited(kThirteen, "0h 0l", "0h 0l 0h"), "listed twice"));
  EXPECT_TRUE(rejected(edited(kThirteen, "0h 0l", "0h 0l 0hh"), "line 3: the lost position"));
  EXPECT_TRUE(rejected(edited(kThirteen, "0h 0l", "0h+1 0l"), "a case too many"));
  EXPECT_TRUE(rejected(edited(kThirteen, "0h 0l", "0h 1l"), "class 1, which does not exist"));
  EXPECT_TRUE(rejected(edited(kThirteen, "0h 0l", "0h  0l"), "malformed"));
  EXPECT_TRUE(rejected(edited(kThirteen, "[13]", "[13,1]"), "more coins than the puzzle"));
  EXPECT_TRUE(rejected(edited(kSixOneAtATime, R"("=")", R"("<")"), "line 4: the lost position"));
  EXPECT_TRUE(rejected(edited(kSixOneAtATime, R"("lost":1)", R"("lost":0)"), "lost within 1"));
  EXPECT_TRUE(rejected(edited(kSixOneAtATime, "[-1,-1,0]", "[0,-1,0]"), "5 coins into class 0"));
}

TEST(Faults, InAWonPosition) {
  EXPECT_TRUE(rejected(edited(kNineLight, "[0,-1,-1]", "[-1,0,-1]"), "line 4: a case is missing"));
  EXPECT_TRUE(rejected(edited(kNineLight, R"({"see":1,"map":[0,-1,-1]})", "null"), "not settled"));
  EXPECT_TRUE(rejected(edited(kNineLight, "[3,3]", "[4,3]"), "not legal"));
  EXPECT_TRUE(rejected(edited(kNineLight, R"("won":1)", R"("won":2)"), "won within 1"));
  EXPECT_TRUE(rejected(edited(kNineLight, R"("light")", R"("light","pan_limit":2)"), "not legal"));
  EXPECT_TRUE(rejected(edited(kNineLight, R"("light")", R"("light","fixed":true)"), "fixed plan"));
  EXPECT_TRUE(rejected(edited(kNineLight, R"("light")", R"("light","lies":1)"), "is missing"));
}

TEST(Faults, InATree) {
  EXPECT_TRUE(rejected(edited(kNineLight, "ABABB", "ABABA"), "line 3: the tree puts coin 0"));
  EXPECT_TRUE(rejected(edited(kNineLight, "ABABB", "ABAA"), "2 cases share a leaf"));
  EXPECT_TRUE(rejected(edited(kNineLight, "ABABB", "ABABD"), "a number above 2"));
  EXPECT_TRUE(rejected(edited(kNineLight, "ABABB", "ABAB"), "breaks off"));
  EXPECT_TRUE(rejected(edited(kNineLight, "ABABB", "ABABBA"), "does not end"));
  EXPECT_TRUE(rejected(edited(kNineLight, "ABABB", "CBAAABBBC"), "deeper than its budget"));
  EXPECT_TRUE(rejected(edited(kNineLight, R"("0l","tree")", R"("0l+1","tree")"), "with lies"));
}

// The classic false solution: the coin that evens the pans may itself be the fake.
TEST(Faults, ATreeCannotBorrowBallastThatIsNotThere) {
  const std::string proof = R"({"id":1,"won":1,"sizes":[1],"patterns":"0h 0l","tree":true}
"ABAA"
{"start":1,"members":[[1]]})";
  EXPECT_TRUE(verified(claim_line(R"("coins":1,"reference":1)", 1, "feasible") + proof));
  EXPECT_TRUE(rejected(claim_line(R"("coins":1)", 1, "feasible") + proof, "lacks ballast"));
}

// Each of two coins may be light, and is weighed against the reference.
const std::string kOneByOne =
    claim_line(R"("coins":2,"reference":1,"fakes":[0,2],"kind":"light")", 2, "feasible") +
    R"({"id":1,"won":1,"sizes":[1],"patterns":"- 0l","ballast":1,"weigh":[1,0],"then":[null,null,null]}
{"id":2,"won":2,"sizes":[2],"patterns":"- 0l 0ll","focus":[1],"first":{"see":1,"map":[0]},"rest":[{"found":"-","see":1,"map":[0]},{"found":"0l","see":1,"map":[0]}]}
{"start":2,"members":[[1,2]]}
)";

TEST(Faults, InAFocusThatSorts) {
  EXPECT_TRUE(verified(kOneByOne));
  EXPECT_TRUE(rejected(edited(kOneByOne, R"("won":2)", R"("won":1)"), "won within 0"));
  EXPECT_TRUE(rejected(edited(kOneByOne, R"(,{"found":"0l","see":1,"map":[0]})", ""), "no hint"));
  EXPECT_TRUE(
      rejected(edited(kOneByOne, R"("focus":[1])", R"("focus":[1,1])"), "one number a class"));
  EXPECT_TRUE(rejected(edited(kOneByOne, "- 0l 0ll", "- 0l+1 0ll"), "is missing"));
  // The coin that is set aside is no ballast.
  EXPECT_TRUE(rejected(edited(kOneByOne, R"("reference":1)", R"("reference":0)"), "more ballast"));
  // To sort the coins does not make a genuine one.
  const std::string sorts = edited(kOneByOne, R"("ballast":1)", R"("ballast":1,"sorts":true)");
  EXPECT_TRUE(verified(edited(sorts, R"("light")", R"("light","goal":"count")")));
  EXPECT_TRUE(
      rejected(edited(sorts, R"("light")", R"("light","goal":"genuine")"), "too few genuine"));
}

TEST(Faults, InAFocusWithoutTheRest) {
  const std::string counts =
      claim_line(
          R"("coins":3,"reference":1,"fakes":[0,3],"kind":"light","goal":"count","groups":[{"size":1,"fakes":[0,1],"way":"light"},{"size":2,"fakes":[1,1],"way":"light"}])",
          1, "feasible") +
      R"({"id":1,"won":1,"sizes":[1],"patterns":"- 0l","ballast":1,"weigh":[1,0],"then":[null,null,null]}
{"id":2,"won":1,"sizes":[1,2],"patterns":"1l 0l1l","focus":[1,0],"first":{"see":1,"map":[0,-1]}}
{"start":2,"members":[[1],[2,3]]}
)";
  EXPECT_TRUE(verified(counts));
  EXPECT_TRUE(rejected(edited(counts, "1l 0l1l", "1l 0l1l 1ll"), "no known number"));
  EXPECT_TRUE(rejected(edited(counts, R"("count")", R"("full")"), "without the rest"));
  const std::string exactly = edited(counts, R"("count")", R"("exactly:1")");
  EXPECT_TRUE(rejected(exactly, "another goal"));
  EXPECT_TRUE(verified(edited(exactly, R"("ballast":1)", R"("ballast":1,"counts":true)")));

  const std::string clears =
      claim_line(R"("coins":5,"kind":"light","goal":"genuine:2")", 1, "feasible") +
      R"({"id":1,"won":1,"sizes":[3],"patterns":"- 0l","ballast":0,"wanted":1,"weigh":[1,1],"then":[null,null,null]}
{"id":2,"won":1,"sizes":[5],"patterns":"0l","focus":[3],"first":{"see":1,"map":[0]}}
{"start":2,"members":[[[1,5]]]}
)";
  EXPECT_TRUE(rejected(clears, "another goal"));
  EXPECT_TRUE(verified(edited(clears, R"("wanted":1)", R"("wanted":2)")));
}

TEST(Faults, InAProduct) {
  const std::string group = R"({"size":3,"fakes":[1,1],"way":"light"})";
  const std::string puzzle =
      fmt::format(R"("coins":6,"fakes":[0,6],"kind":"mixed","groups":[{0},{0}])", group);
  const std::string won =
      claim_line(puzzle, 2, "feasible") +
      R"({"id":1,"won":1,"sizes":[3],"patterns":"0l","ballast":0,"weigh":[1,1],"then":[null,null,null]}
{"bundles":[{"start":1,"members":[[[1,3]]]},{"start":1,"members":[[[4,6]]]}]}
)";
  EXPECT_TRUE(verified(won));
  EXPECT_TRUE(rejected(edited(won, R"("weighings":2)", R"("weighings":1)"), "ends before"));
  EXPECT_TRUE(rejected(edited(won, R"(,{"start":1,"members":[[[4,6]]]})", ""), "in no bundle"));
  EXPECT_TRUE(rejected(edited(won, R"("ballast":0)", R"("ballast":1)"), "more ballast"));
  EXPECT_TRUE(rejected(edited(won, R"("mixed")", R"("mixed","lies":1)"), "no product"));
  EXPECT_TRUE(rejected(edited(won, R"("mixed")", R"("mixed","fixed":true)"), "fixed plan"));

  const std::string lost = claim_line(puzzle, 1, "impossible") + R"({"factors_exceed":1})";
  EXPECT_TRUE(verified(lost));
  EXPECT_TRUE(rejected(edited(lost, R"(exceed":1)", R"(exceed":2)"), "fit the budget"));
  EXPECT_TRUE(rejected(edited(lost, "[0,6]", "[0,1]"), "no product"));
  EXPECT_TRUE(rejected(edited(lost, R"("mixed")", R"("mixed","goal":"count")"), "names the fakes"));
}

TEST(Faults, InAPartialWeighing) {
  const std::string partial = edited(kSixOneAtATime, R"("weigh":[1,1])", R"("placed":[0,0,4])");
  EXPECT_TRUE(verified(partial));
  EXPECT_TRUE(rejected(edited(partial, "[0,0,4]", "[2,1,4]"), "more coins are placed"));
  EXPECT_TRUE(rejected(edited(partial, "[0,0,4]", "[0,4]"), "three numbers a class"));

  // Six coins would be too many to leave off the pans, but no weighing leaves six.
  EXPECT_TRUE(rejected(claim_line(R"("coins":7,"kind":"light","pan_limit":1)", 3, "impossible") +
                           R"({"id":1,"lost":2,"sizes":[6],"patterns":"0l","hints":0}
{"id":2,"lost":3,"sizes":[7],"patterns":"0l","hints":1}
{"placed":[0,0,6],"outcome":"=","see":1,"map":[-1,-1,0]}
)",
                       "nothing refutes the weighing [1,1]"));
}

TEST(Faults, InTheOrderOfLines) {
  EXPECT_TRUE(rejected(edited(kNineLight, R"("see":1)", R"("see":2)"), "not been proved yet"));
  EXPECT_TRUE(rejected(edited(kNineLight, R"("id":2)", R"("id":3)"), "position 2 should come"));
  EXPECT_TRUE(rejected(kThirteen + "{}\n", "line 4: the file goes on"));
  EXPECT_TRUE(rejected(kThirteen.substr(0, kThirteen.rfind('{')), "line 2: the file ends before"));
  EXPECT_TRUE(rejected(kThirteen.substr(0, kThirteen.size() - 5), "line 3: the file is cut off"));
  EXPECT_TRUE(rejected(edited(kNineLight, R"("feasible")", R"("feasible","least":true)"), "ends"));
}

TEST(Faults, InTheClaim) {
  const auto with = [](const std::string& puzzle) {
    return edited(kThirteen, R"("coins":13)", puzzle);
  };
  EXPECT_TRUE(rejected(with(R"("coins":13,"coins":12)"), R"(the key "coins" occurs twice)"));
  EXPECT_TRUE(rejected(with(R"("coins":13,"scales":2)"), R"("scales" does not belong)"));
  EXPECT_TRUE(rejected(with(R"("coins":13.5)"), "whole number"));
  EXPECT_TRUE(rejected(with(R"("coins":"13")"), "whole number"));
  EXPECT_TRUE(rejected(with(R"("coins":13,"kind":"odd")"), "must be one of"));
  EXPECT_TRUE(rejected(with(R"("coins":13,"goal":"genuine:0")"), "positive number"));
  EXPECT_TRUE(rejected(with(R"("coins":13,"fakes":14)"), "leave no case"));
  EXPECT_TRUE(rejected(with(R"("coins":13,"\u001b[2J":1)"), R"("\u001b[2J")"));
  EXPECT_TRUE(rejected(edited(kThirteen, "impossible", "unknown"), "claims nothing"));
}

TEST(Faults, ForeignFilesAreRefused) {
  for (const char* text : {"", "\n", "1 v 2\n", "[]", "{}", R"({"format":"other"})", "\xff\xfe{"}) {
    EXPECT_TRUE(refused(text, "neither an assay certificate nor an assay result"));
  }
  EXPECT_TRUE(refused(edited(kThirteen, R"("version":1)", R"("version":3)"), "version"));
}

TEST(Faults, PastALimitTheRefusalNamesIt) {
  EXPECT_TRUE(
      refused(claim_line(R"("coins":1000000000000001)", 3, "feasible"), "limit of 1000000"));
  EXPECT_TRUE(refused(claim_line(R"("coins":1e30)", 3, "feasible"), "limit of 1000000"));
  EXPECT_TRUE(refused(claim_line(R"("coins":3)", 201, "feasible"), "limit of 200"));
  EXPECT_TRUE(refused(claim_line(R"("coins":9999,"fakes":2001)", 3, "feasible"), "2000 fakes"));
  EXPECT_TRUE(refused(claim_line(R"("coins":3,"lies":21)", 3, "feasible"), "limit of 20"));
  EXPECT_TRUE(refused(std::string(100'000, '['), "512 levels"));
  EXPECT_TRUE(refused(claim_line(R"("coins":60000,"fakes":3)", 30, "feasible") +
                          R"({"id":1,"won":30,"sizes":[60000],"patterns":"0lll","tree":true})"
                          "\n\"ABABB\"",
                      "a tree is past the limit"));
}

TEST(Faults, NoneInAByteOrderMarkOrCrLf) {
  std::string text = "\xef\xbb\xbf";
  for (const char c : kNineLight) text += c == '\n' ? std::string("\r\n\r\n") : std::string(1, c);
  EXPECT_TRUE(verified(text));
}

}  // namespace
}  // namespace assay::testing
