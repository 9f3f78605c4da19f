#include <fmt/format.h>

#include "tests/cli/checks.hpp"
#include "tests/games/solved.hpp"

namespace assay::testing {
namespace {

const std::string kThree = "case,answer,1 v 2,1 v 3\nfirst,1,<,<\nsecond,2,>,=\nthird,3,=,>\n";
const std::string kFour = "case,odd,big\na,y,n\nb,n,n\nc,y,y\nd,n,y\n";

// Every sign that some format gives a meaning.
const std::string kHostile =
    "case,answer,\"</script><b>&\\\"\"{\",\"# a: b\nc \x1b[1m\"\n"
    "$x_1^%,\"a: \"\"b\"\" // c\",[1]--,1 2..5\n"
    "test \xC3\xA9,answer 1,[1]--,*\\input\n"
    "=1+1,...,a: b,*\\input\n";

struct GameFolder : TempFolder {
  explicit GameFolder(const std::string& csv) { write("g.csv", csv); }
  std::string out(const std::string& command) const { return output_of(command, *this); }
};

TEST(GameCommands, SolveGivesVersion2) {
  const std::string json = GameFolder(kThree).out("assay solve --game g.csv --format json");
  EXPECT_THAT(json, HasSubstr("\"version\": 2,"));
  EXPECT_THAT(json, HasSubstr(R"("strategy": {"test":"1 v 2","outcomes":{
    "<": {"answer":"1"},
    ">": {"answer":"2"},
    "=": {"answer":"3"}}})"));
  EXPECT_THAT(GameFolder(kFour).out("assay solve --game - --fixed --format json <g.csv"),
              HasSubstr(R"({"outcomes":["y","n"],"answer":"a"})"));
}

TEST(GameCommands, AResultOrACertificateStatesTheGame) {
  const GameFolder folder(kFour);
  const std::string direct = folder.out(
      "assay solve --game g.csv --lies 1 --after 'odd = y' --certificate p.jsonl --format json | "
      "tee r.json");
  for (const char* file : {"r.json", "p.jsonl"})
    EXPECT_EQ(folder.out(fmt::format("assay solve --puzzle {} --format json", file)), direct);
  EXPECT_THAT(folder.out("rm g.csv; assay verify r.json"), HasSubstr("is valid"));
  EXPECT_THAT(folder.out("assay-check r.json p.jsonl"),
              HasSubstr("with up to 1 false outcome, after 1 record"));
  expect_refusal("assay table --puzzle r.json --weighings 2", "holds a listed game", folder);
}

TEST(GameCommands, TheSamplesOfVersion2StayReadable) {
  const TempFolder folder;
  output_of("cp -r '" ASSAY_SOURCE_DIR "/tests/data/formats/v2/.' . && assay-check *.json*",
            folder);
  output_of("assay verify tree.json && assay verify plan.json && assay solve --puzzle lost.jsonl",
            folder);
  // Its parts leave nothing to search.
  const Ran ran = folder.run("assay solve --game game.csv --store store --stats --no-strategy");
  EXPECT_THAT(ran.out, HasSubstr("Feasible in 5 tests"));
  EXPECT_THAT(ran.err, HasSubstr("listed cases: 0\n"));
}

TEST(GameCommands, NamesStayTextInEveryOutput) {
  const GameFolder folder(kHostile);
  for (const std::string rules :
       {"--game g.csv ", "--game g.csv --fixed ", "--game g.csv --truth =1+1 "}) {
    for (const char* format : {"text", "json"})
      EXPECT_THAT(
          folder.out(fmt::format("assay solve {0}--format {1} | assay verify {0}-", rules, format)),
          HasSubstr("is valid"));
    for (const char* command : {"solve", "explain", "solve --format svg", "solve --format dot",
                                "solve --format latex", "solve --format html"})
      EXPECT_THAT(folder.out(fmt::format("assay {} {}", command, rules)), Not(HasSubstr("\x1b")))
          << command;
    folder.out("assay solve " + rules +
               "--format svg | python3 -c 'import sys, xml.dom.minidom as x; x.parse(sys.stdin)'");
    folder.out("assay solve " + rules + "--format dot | dot -Tsvg");
    EXPECT_THAT(folder.out("assay solve " + rules + "--format html"),
                Not(HasSubstr("</script><b>")));
    EXPECT_THAT(folder.out("assay solve " + rules + "--format latex | grep -v '^%'"),
                Not(HasSubstr("\\input")));
  }
}

TEST(GameCommands, UnderscoresAndCommasStayInNames) {
  const GameFolder folder("case,a b,a_b,c\nx,1,\"p, q\",r\ny,1,p,\"q, r\"\nz,1,p,r\n");
  EXPECT_THAT(folder.out("assay explain --game g.csv"), HasSubstr("the test 'a_b'"));
  EXPECT_THAT(folder.out("assay solve --game g.csv --fixed"), HasSubstr("\"p, q\", r"));
}

TEST(GameCommands, AnAverageTakesNoPartsFromAStore) {
  const GameFolder folder(
      "case,weight,slow,fast\np,0,hit!,hit!\nq,0,x -> p,x -> p\ns,1,x -> r,x -> q\n"
      "t,1,x -> r,x -> q\nr,0,x -> q,x -> q\n");
  folder.out("assay solve --game g.csv --store s --weighings 2 --expect impossible");
  EXPECT_THAT(folder.out("assay solve --game g.csv --store s --weighings 3 --minimise average"),
              HasSubstr("6/2"));
}

TEST(GameCommands, ACellThatNoRowHasIsRefused) {
  const GameFolder folder(kFour);
  folder.out(
      R"(assay solve --game g.csv --format json | sed 's/}]],/}],[{"shows":"x!"}]],/' >r.json)");
  expect_refusal("assay solve --puzzle r.json", "only cells that some row has", folder);
}

TEST(GameCommands, VerifyTakesWhatAPersonTypes) {
  const GameFolder folder(kFour);
  const auto verify = [&](const std::string& text, const std::string& options = "") {
    const Ran ran = folder.run("assay verify --game g.csv - " + options, text);
    return std::to_string(ran.status) + ' ' + ran.out + ran.err;
  };
  const std::string tree =
      "odd\n  y: big\n    y: c\n    n: a\n  n -> test big # comment\r\n\ty answer d\n\tn: b\n";
  for (const std::string& valid :
       {tree, std::string("odd\nbig"), std::string("Test 1: big\n\nTest 2: odd\n"),
        std::string("odd\n y: big\n n: big\n")})
    EXPECT_THAT(verify(valid), ::testing::StartsWith("0 ")) << valid;
  const std::vector<std::array<std::string, 4>> faulty{
      {"odd\n y: big\n  y: a\n n: big", "", "1 ",
       "After odd = y, big = y (line 3): the answer 'a' is wrong in the case 'c'"},
      {"odd\n y: big", "", "1 ", "After odd = n (line 1): it ends too soon, with 2 cases: b; d"},
      {"odd", "", "1 ", "incomplete"},
      {"answer a", "", "1 ", "wrong in the case 'b'"},
      {tree, "--weighings 1", "1 ", "the budget of 1 test is spent"},
      {tree, "--lies 1", "1 ", "is wrong"},
      {"odd\n y: big\n n: odd\n  n: big", "--fixed", "1 ", "the tests must be fixed"},
      {"odd\n y: small", "", "2 ", "line 2: 'small' is no test or answer"},
      {"odd\n maybe: big", "", "2 ",
       "line 2: it must begin with an outcome of the test 'odd': 'y' or 'n'"},
      {"odd\n y: big\n y: a", "", "2 ", "line 3: the outcome 'y' has a branch already"},
      {"odd\n y: big or not", "", "2 ", "line 2"},
      {"odd\n y: big\nbig", "", "2 ", "line 3"},
      {"", "", "2 ", "no test"}};
  for (const auto& [text, options, status, words] : faulty)
    EXPECT_THAT(verify(text, options),
                ::testing::AllOf(::testing::StartsWith(status), HasSubstr(words)))
        << text;
  EXPECT_THAT(folder.run("assay verify --game g.csv - --format svg", "odd\n y: big").out,
              HasSubstr("missing: 2 cases"));
  EXPECT_EQ(
      folder
          .run(
              R"(assay solve --game g.csv --fixed --format json | sed 's/"answer":"a"/"answer":"b"/' | assay verify -)")
          .status,
      1);
}

TEST(GameCommands, OnlyAnOutcomeWinsWhereOneCan) {
  const GameFolder folder("code,1,2\n1,right!,no\n2,no,right!\n");
  EXPECT_THAT(folder.out("assay solve --game g.csv"), HasSubstr("Feasible in 2 tests"));
  EXPECT_THAT(folder.run("assay verify --game g.csv -", "1").out,
              HasSubstr("it ends before it is won"));
  EXPECT_THAT(folder.out("echo no right | assay play --game g.csv"), HasSubstr("Won: right!"));
  EXPECT_THAT(folder.out("assay solve --game g.csv --after '1 = right!'"),
              HasSubstr("Feasible in 0 more tests"));
}

TEST(GameCommands, Play) {
  const GameFolder folder(kFour);
  EXPECT_THAT(folder.out("printf 'y\\nundo\\nn\\ny\\n' | assay play --game g.csv"),
              HasSubstr("Answer: d"));
  EXPECT_THAT(
      folder.out("printf 'big\\nodd' >plan; echo y, n | assay play --game g.csv --strategy plan"),
      HasSubstr("Answer: d"));
  EXPECT_EQ(folder.run("echo y | assay play --game g.csv").status, 3);
  EXPECT_EQ(folder.run("echo n | assay play --game g.csv --truth a").status, 1);
  EXPECT_THAT(folder.run("echo maybe | assay play --game g.csv").err,
              HasSubstr("'maybe' is not undo, quit or an outcome"));
}

TEST(GameCommands, Explain) {
  EXPECT_THAT(GameFolder(kFour).out("assay explain --game g.csv | tr '\\n' ' '"),
              HasSubstr("There are 4 different answers. No test has more than 2 outcomes. So 1 "
                        "test can settle at most 2."));
  EXPECT_THAT(
      GameFolder(kFour).out("assay explain --game g.csv --lies 1 --weighings 4 | tr '\\n' ' '"),
      HasSubstr("need 20 between them"));
  const std::string text = GameFolder(example("mastermind 3 5"))
                               .out("assay explain --game g.csv --weighings 4 | tr -s '\\n ' ' '");
  EXPECT_THAT(text, HasSubstr("the 125 tests are of 3 kinds"));
  EXPECT_THAT(text, HasSubstr("1 1 1 12/48/64 64 cases after 0b0w"));
}

TEST(GameCommands, AStoppedSearchGivesAnIntervalAndItsBestStrategy) {
  const GameFolder folder(example("drawn 300 200 2 9 1 1"));
  EXPECT_EQ(folder.run("assay solve --game g.csv --time-limit 1 -o r.json").status, 3);
  EXPECT_THAT(folder.read("r.json"),
              ::testing::AllOf(HasSubstr("\"unknown\""), HasSubstr("\"at_most\"")));
  EXPECT_THAT(folder.out("assay verify r.json"), HasSubstr("is valid"));
}

TEST(GameCommands, ShardsLeaveLittleToTheLastRunAndChangeNoByte) {
  const GameFolder folder(example("drawn 100 30 2 4 1 3"));
  const auto searched = [&](const std::string& options) {
    const Ran ran = folder.run("assay solve --game g.csv --threads 1 --stats " + options);
    const std::string key = "listed cases: ";
    return std::pair(ran.out, std::stoi(ran.err.substr(ran.err.find(key) + key.size())));
  };
  const auto [alone, all] = searched("");
  int shared = 0;
  for (const int shard : {1, 2, 3}) {
    const auto [nothing, own] = searched(fmt::format("--store s --shard {}/3", shard));
    EXPECT_EQ(nothing, "");
    shared += own > 0 ? 1 : 0;
  }
  const auto [last, rest] = searched("--store s");
  EXPECT_EQ(last, alone);
  EXPECT_GT(shared, 1);
  EXPECT_LT(rest, all / 3);
  // Another game, or another rule, finds nothing there.
  folder.write("g.csv", kFour);
  EXPECT_THAT(folder.out("assay solve --game g.csv --store s --weighings 2 && assay solve --game "
                         "g.csv --store s --weighings 2 --lies 1"),
              ::testing::ContainsRegex("Feasible in 2.*Impossible in 2"));
}

TEST(GameCommands, TheTableIsNeverOverwrittenAndMayBeUtf16) {
  const GameFolder folder(kThree);
  expect_refusal("assay solve --game g.csv --certificate g.csv", "one would be lost", folder);
  expect_refusal("assay solve --game missing.csv", "missing.csv: No such file", folder);
  EXPECT_EQ(folder.out("iconv -t UTF-16 g.csv | assay solve --game -"),
            folder.out("assay solve --game g.csv"));
}

TEST(GameCommands, ATablePastTheLimitIsRefused) {
  expect_refusal(
      "row=$(printf ',0%.0s' {1..8000}); { seq -s, 0 8000; seq 4001 | sed s/$/$row/; } | assay "
      "solve --game -",
      "row 4002: the table is past the limit of 32000000 cells");
}

}  // namespace
}  // namespace assay::testing
