// Text that is not understood never leads to a verdict that the text does not deserve.
#include <fmt/format.h>

#include <fstream>
#include <random>
#include <regex>

#include "tests/presentation/drafts.hpp"
#include "tests/support/run.hpp"
#include "tools/assay/commands/commands.hpp"
#include "tools/formats/options/command_line.hpp"
#include "tools/formats/strings/numbers.hpp"

namespace assay::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

struct Written {
  std::string file, options, statuses;
};

std::vector<Written> samples_in(const std::string& folder, const std::string& name) {
  std::ifstream table(kStrategies + folder + name);
  std::vector<Written> rows;
  std::string line;
  for (std::getline(table, line); std::getline(table, line);) {
    const std::vector<std::string_view> cells = formats::pieces(line, "\t");
    rows.push_back({kStrategies + folder + std::string(cells[0]), std::string(cells[1]),
                    std::string(cells[2])});
  }
  return rows;
}

// As `assay verify` would exit.
char status_of(const std::string& text, const std::string& options) try {
  const std::vector<std::string_view> words = formats::pieces(options, " ");
  const formats::Arguments arguments =
      formats::parse_command_line(cli::verify_command().options, {words.begin(), words.end()});
  const formats::Submission read = formats::submission_in(text, "text", arguments);
  return check_strategy(read.rules, read.draft, read.budget).valid() ? '0' : '1';
} catch (const BadInput&) {
  return '2';
}

TEST(FailsClosed, EachSampleHasOneOfItsStatuses) {
  for (const std::string folder : {"misread/", "fresh/"}) {
    const std::vector<Written> samples = samples_in(folder, "expected.tsv");
    EXPECT_GE(samples.size(), 14U);
    for (const auto& [file, options, statuses] : samples)
      EXPECT_THAT(statuses, HasSubstr(std::string(1, status_of(read_file(file), options)))) << file;
  }
}

// Wherever `site` matches in a valid strategy, each of the `slips` makes it wrong as it is written.
struct Spoiler {
  const char* what;
  std::regex site;
  std::vector<const char*> slips;  // first in words that the grammar knows, then in others
};

// clang-format off
const std::vector<Spoiler> kSpoilers{
    {"a coin of a pan", std::regex(R"(\b(\d+|[A-H])([)}]? (?:v|vs|against) [({]?(?:[a-z]+ )?)(?:\d+|[A-H])\b)"),
     {"$1$2$1", "$1$2the shiny one", "$1$2some other coin", "$1$2all but $1"}},
    {"the direction of an answer", std::regex(R"(\b(\d+|[A-H])( is)? heavy(?=\**\.?(\n|$)))"),
     {"$1$2 light", "$1$2 genuine", "$1 is not heavy", "$1 is buoyant", "$1 is anything but heavy"}},
    {"the direction of an answer", std::regex(R"(\b(\d+|[A-H])( is)? light(?=\**\.?(\n|$)))"),
     {"$1$2 heavy", "$1$2 genuine", "$1 is never light", "$1 is leaden", "$1 is hardly light"}},
    {"the coin of an answer", std::regex(R"(\b(\d+|[A-H])( is (?:the )?| )(heavy|light|fake)(?=[.,;]|\**(\n|$)))"),
     {"no fake", "impossible", "the coin after $1 is $3", "the neighbour of $1 is $3", "the last coin is $3", "Nummer drei", "the shiny one is $3", "everything except $1 is $3"}},
    {"an outcome", std::regex(R"(\n( +)<(?= \d))"), {"\n$1>", "\n$1=", "\n$1wonky", "\n$1not <", "\n$1"}},
    {"an outcome", std::regex(R"(\b([Ll]eft(?: pan| side)?(?: is)?) (?:heavier|heavy)(?=[:,] ))"),
     {"$1 lighter", "$1 not heavier", "$1 airborne", "$1 never heavier", "$1 heavier or level"}},
    {"an outcome", std::regex(R"(\b([Ii]f they) balance(?=,))"),
     {"$1 do not balance", "$1 seesaw", "$1 fail to balance", "unless they balance"}},
    {"the condition of a weighing", std::regex(R"(\n([^#\n]*[\dA-L)] (?:v|vs|against) [^\n.:#]*[\dA-L)])(?=\.?(\n|$)))"),
     {"\n$1 if they balance", "\n$1 (only if level)", "\n$1 provided the beam is horizontal", "\n$1 on Tuesdays", "\n$1 sofern gleich", "\nNever do this: $1", "\nAlternatively, $1"}}};
// clang-format on

TEST(FailsClosed, ASpoiledStrategyIsNeverValid) {
  std::mt19937_64 random(1);
  std::map<std::string, int> tried;
  for (const auto& [folder, name] : {std::pair{"", "expected.tsv"},
                                     {"", "pasted.tsv"},
                                     {"misread/", "expected.tsv"},
                                     {"fresh/", "expected.tsv"}}) {
    for (const auto& [file, options, statuses] : samples_in(folder, name)) {
      const std::string text = read_file(file);
      if (status_of(text, options) != '0') continue;
      for (const auto& [what, site, slips] : kSpoilers) {
        std::vector<std::smatch> sites(std::sregex_iterator(text.begin(), text.end(), site),
                                       std::sregex_iterator());
        // A title may tell the puzzle in such words.
        const std::size_t start = std::min({text.find(" v"), text.find(" against"), text.size()});
        std::erase_if(sites, [&](auto& match) {
          return match.position() + match.length() < std::ssize(text.substr(0, start));
        });
        for (const char* slip : sites.empty() ? std::vector<const char*>{} : slips) {
          const std::smatch& at = sites[random() % sites.size()];
          const std::string spoiled = at.prefix().str() + at.format(slip) + at.suffix().str();
          EXPECT_NE(status_of(spoiled, options), '0')
              << file << ": " << at.str() << " as " << at.format(slip);
          ++tried[what];
        }
      }
    }
  }
  EXPECT_EQ(tried.size(), 5U);
  for (const auto& [what, times] : tried) EXPECT_GE(times, 30) << what;
}

TEST(FailsClosed, TheRefusalNamesEveryLineAndCanBeMended) {
  const std::string verify = "assay verify --coins 9 --kind light -";
  const Ran ran = run(verify,
                      "Weigh 1 2 3 against 4 5 6.\n"
                      "  If the left is lighter, weigh 1 against 2.\n"
                      "    If they balance, it is the third coin.\n"
                      "  If the beam sulks, weigh 7 against 8.\n"
                      "    If 7 rises, 7 is fake.\n"
                      "  If the right is lighter, weigh 4 against 5 gingerly.\n");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, ::testing::ContainsRegex("line 3: .*line 4.*line 6\n"));
  std::string plain = ran.err.substr(ran.err.find('\n'));
  EXPECT_EQ(std::regex_replace(plain, std::regex(" *#.*\n|\n"), "/"),
            "/////1 2 3 v 4 5 6/  < 1 v 2/    = ??\?/  > 4 v 5 ??\?/  ??? 7 v 8/    < 7 fake/");
  for (const auto& [mark, mended] : {std::pair{"= ???", "= 3"}, {"5 ???", "5"}, {"??? 7", "= 7"}}) {
    EXPECT_EQ(run(verify, plain).status, 2) << plain;
    plain.replace(plain.find(mark), std::string(mark).size(), mended);
  }
  EXPECT_EQ(run(verify, plain).status, 0) << plain;
}

TEST(FailsClosed, AnAnswerIsCheckedWhereverItIsGiven) {
  const Rules three{.coins = 3};
  const std::string tilts = "\nIf they tip, weigh 1 against 3.";
  EXPECT_THAT(judged("1 v 2\nIf they balance, the fake is 3. Weigh it against 1." + tilts, three),
              HasSubstr("is valid"));
  EXPECT_THAT(judged("1 v 2\nIf they balance, the fake is 2.\nWeigh 3 against 1." + tilts, three),
              HasSubstr("but line 2 says 2 fake"));
  EXPECT_THAT(understood("The fake is 2.\n1 v 2\n1 v 3", three), StartsWith("refused: line 1"));
  const Rules light{.coins = 2, .kind = Kind::light};
  EXPECT_THAT(judged("1 v 2\nIf 1 is heavier, it is the fake.", light), HasSubstr("is wrong"));
  EXPECT_THAT(judged("1 v 2\n < 1 light\n = 2 light", light),
              HasSubstr("the branch > of line 1 is missing"));
  EXPECT_THAT(judged("1 v 2\n1 v 2\n< < 1\n> = 2", light),
              HasSubstr("the decoding of > > is missing"));
}

TEST(FailsClosed, WhatIsStillPossibleIsChecked) {
  const Rules nine{.coins = 9, .kind = Kind::light};
  const auto with = [&](const std::string& remark) {
    return understood("1 2 3 v 4 5 6\nIf they balance, " + remark + ". Weigh 7 v 8.", nine);
  };
  for (const std::string right : {"the fake is 7, 8 or 9", "7, 8 and 9 are the suspects",
                                  "1 to 6 are genuine", "one of 7, 8, 9 is light"})
    EXPECT_EQ(with(right), "1 2 3 v 4 5 6/  = 7 v 8") << right;
  for (const std::string wrong : {"the fake is 7 or 8", "6, 7, 8 and 9 are the suspects",
                                  "1 to 7 are genuine", "one of 7, 8, 9 is heavy"})
    EXPECT_THAT(with(wrong), HasSubstr("is not what is known there: 7 8 9 may be light")) << wrong;
}

// Each has an @, and what makes it right and wrong. Neither gets the other's status.
TEST(FailsClosed, NoTurnOfPhraseTurnsTheVerdict) {
  const std::string light = "--coins 3 --kind light";
  const std::string leaf = "1 v 2\n < @\n = 3 light\n > 2 light";
  const std::string level = "1 v 2\n < 1 light\n = @\n > 2 light";
  const std::string pans = "@\nleft up: 1\nlevel: 3\nleft down: 2";
  const std::string prose = "Weigh 1 against 2. If they balance, 3 is fake. @";
  const std::string third = "1 v 2\n = 1 v 3\n  < @\n < 1 v 3\n > 1 v 3";
  const std::string count = "1 v 2\n < 1\n > @\n = 1 v 3\n  > 1\n  = 0";
  const std::string rows = "1 v 2\n1 v 3\n@\n= > 2 light\n> = 3 light";
  const std::string nine = "--coins 9 --kind light";
  const std::string steps =
      "1 2 3 v 4 5 6\n< go to step 2\n> go to step 3\n= go to step 4\n"
      "Step 2: The fake is in @. Weigh 1 v 2.\nStep 3: 4 v 5\nStep 4: 7 v 8";
  const std::string cases =
      "1 2 3 v 4 5 6\nCase 1: left lighter. Weigh 1 v 2\nCase 2: right lighter. Weigh 4 v 5\n"
      "Case 3: balanced. Weigh 7 v 8\nCase 3a: balanced. @ is fake";
  const std::string two =
      "1 v 2\n < 1 is fake. Weigh 3 v 4\n  < @ is also fake\n > 3 v 4\n = 1 v 3";
  const std::vector<std::array<std::string, 4>> texts{
      {light, leaf, "2 is heavier, so 1 is fake", "1 or 2"},
      {light, leaf, "1 light (2 heavier)", "2 is less light"},
      {light, leaf, "coin no. 1", "start again"},
      {light, level, "they are all genuine, so 3 is the fake", "1 is good so it is the fake"},
      {light, level, "3 (1 and 2 are real)", "it is on the scale"},
      {light, level, "it is 3, 1 and 2 are genuine", "the one after 3"},
      {light, pans, "Put 2 on the right against 1", "Put 1 on the right against 2"},
      {light, pans, "Weigh 2 against 1 (left)", "Put 1 on one side and 2 on the left"},
      {light, pans, "Right pan: 2 v 1", "Left: 1, Left: 2"},
      {light, prose, "If 1 is less heavy, 1 is fake.", "If 1 goes down, it is light."},
      {light, "@\n1 v 2", "One coin is lighter.", "The heavier coin is the fake."},
      {light, "@\n1 v 2", "Three coins", "If they balance it is 2"},
      {light, "@\n1 v 2", "Three coins", "Answer: coin 2"},
      {light, "The signs are inverted.\n1 v 2\n < @", "2 light", "1 light"},
      {light, "< means the right is lighter than the left\n1 v 2\n < @", "2 light", "1 light"},
      {light, "1 v 2\n < 1 light\n @ 3 light\n > 2 light", "=", "!="},
      {light, "Left | Right | Outcome | @\n1 | 2 | < | 1", "Answer", "Eliminated"},
      {light + " --weighings 1", "coin,W1,code\n1,L,@\n2,R,R\n3,,0", "L", "R"},
      {light + " --lies 1", "@\n1 v 2", "Repeat 3 times", "Repeat 2 times"},
      {light + " --goal genuine", "1 v 2\n = 1\n else take the @ one", "heavier", "lighter"},
      {light + " --fakes 0..1 --goal count", count, "fakes: 1", "2 are fake"},
      {light, "1 v 2\nIf they balance, the fake is\n@. If 1 rises, 1 is fake.", "3", "2"},
      {light, "1 v 2\n If they balance:\n  #@ is the fake", "3", "2"},
      {nine, "1 2 3 v 4 5 6\n1 4 7 v 2 5 8\nW2 <, W1 =: @", "7", "3"},
      {nine, "1 2 3 v 4 5 6\n< 1 2 3\n> 4 5 6\n= 7 8 9\n1 @ 7 v 2 5 8", "4", "3"},
      {nine, steps, "1, 2, 3", "7, 8, 9"},
      {nine, cases, "9", "8"},
      {"--coins 4 --fakes 2 --kind light", two, "3", "4"},
      {"--coins 3", third, "+3", "-3"},
      {"--coins 3", third, "3 (+)", "3 is fake. Underweight.\n  > 3 light"},
      {"--coins 3", rows, "Weighing 2 | Weighing 1 | Answer", "Weighing 1 | Weighing 2 | Answer"}};
  for (const auto& [options, text, right, wrong] : texts) {
    const auto with = [&form = text](const std::string& words) {
      return std::string(form).replace(form.find('@'), 1, words);
    };
    EXPECT_NE(status_of(with(right), options), '1') << with(right);
    EXPECT_NE(status_of(with(wrong), options), '0') << with(wrong);
  }
}

TEST(FailsClosed, AnyNounMayNameTheCoins) {
  for (const auto& [one, many] : {std::pair{"pill", "pills"},
                                  {"ruby", "rubies"},
                                  {"box", "boxes"},
                                  {"gold bar", "gold bars"},
                                  {"weight", "weights"}}) {
    const std::string text = fmt::format(
        "Weigh {1} 1 and 2 against {1} 3 and 4.\nIf they balance, {0} 5 is light.", one, many);
    EXPECT_EQ(understood(text), "1 2 v 3 4/  = 5 light") << text;
  }
  EXPECT_THAT(
      run("assay verify --coins 3 --kind light -", "Pill A v pill B\n = pill A is light").out,
      HasSubstr("pill C is light"));
  EXPECT_EQ(understood("1 v 2\n = 3 is the odd stone"), "1 v 2/  = 3 fake");
  EXPECT_THAT(understood("1 v 2\n < discard 2\n > discard 1"), StartsWith("refused"));
}

TEST(FailsClosed, AKeyIsReadOrRefused) {
  const std::string tree = "\n1 v 2\n < 2 light\n > 1 light";
  for (const std::string key : {"< means the left pan is heavier", "# > is left lighter"})
    EXPECT_EQ(understood(key + tree), "1 v 2/  < 1 light/  > 2 light") << key;
  for (const std::string key : {"I write < when the first pan wins", "The signs are reversed",
                                "The right pan is written first"})
    EXPECT_THAT(understood(key + tree), HasSubstr("line 1")) << key;
}

TEST(FailsClosed, AFileCannotChooseThePuzzle) {
  const std::string file = kStrategies + "misread/own-rules.json ";
  const Ran ran = run("assay verify --coins 3 " + file);
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("The file is for other rules than those given. Among 3 coins, "
                                 "exactly 1 is fake, lighter"));
  EXPECT_THAT(run("assay verify --coins 3 " + file + file).out, HasSubstr("for other rules"));
  EXPECT_EQ(run("echo '{\"coins\": 3}' >p; assay verify --puzzle p " + file).status, 1);
  EXPECT_EQ(run("assay verify --weighings 1 " + file).status, 0);
}

}  // namespace
}  // namespace assay::testing
