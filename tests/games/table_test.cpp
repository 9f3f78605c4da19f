#include <fmt/format.h>

#include "tests/games/solved.hpp"
#include "tools/formats/json/game_json.hpp"

namespace assay::testing {
namespace {

using ::testing::HasSubstr;

const std::string kClean =
    "case,answer,weight,1 v 2,\"1,3\"\nfirst,x,2,<,<|= -> third\nsecond,y|x,1,>,=\nthird,x,0,=,>\n";

std::string as_read(const std::string& csv) { return formats::game_json(game_of(csv)); }

std::string refusal_of(const std::string& csv, const Given& given = {}) try {
  game_of(csv, given);
  return "none";
} catch (const BadInput& refusal) {
  return refusal.what();
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
    text.replace(at, old.size(), with);
  return text;
}

TEST(GameTable, IsReadAsWritten) {
  EXPECT_EQ(
      as_read(kClean),
      R"({"game":{"tests":["1 v 2","1,3"],"cells":[[{"shows":"<"}],[{"shows":"<"},{"shows":"=","becomes":"third"}],)"
      R"([{"shows":">"}],[{"shows":"="}]],"cases":[{"name":"first","answers":["x"],"weight":2,"row":"0 1"},)"
      R"({"name":"second","answers":["x","y"],"weight":1,"row":"2 3"},{"name":"third","answers":["x"],"weight":0,"row":"3 2"}]}})");
}

TEST(GameTable, AsSpreadsheetsAndPeopleSaveIt) {
  const auto parted_by = [](const std::string& separator) {
    return replaced(replaced(kClean, ",", separator), "\"1" + separator + "3\"", "1,3");
  };
  for (const std::string& variant :
       {replaced(kClean, "\n", "\r\n"), replaced(kClean, "\n", "\r"), "\uFEFF" + kClean,
        kClean.substr(0, kClean.size() - 1), parted_by(";"), parted_by("\t"),
        "sep=;\n" + parted_by(";"), "My game,,,,\n,,,,\n" + kClean, "Title; and more\n\n" + kClean,
        replaced(kClean, "\n", ",,\n"), replaced(kClean, "\n", "\n\n") + ",,,,\n",
        replaced(kClean, "case", ""),
        replaced(replaced(kClean, "answer", "Answer"), "weight", "WEIGHT"),
        replaced(kClean, "x,2,", " x , 2.0 , "), replaced(kClean, "1 v 2", "1\u00A0v 2\u200B"),
        replaced(kClean, "x,2,", "x,2E+00,"), replaced(kClean, "first", "\"first\""),
        replaced(kClean, "->", "\u2192")})
    EXPECT_EQ(as_read(variant), as_read(kClean)) << variant;
}

TEST(GameTable, AFaultGetsItsRowAndColumn) {
  const std::vector<std::array<std::string, 3>> faults{
      {">,=\n", ">\n", "row 3, column 5 ('1,3'): the row has 4 cells, and the header has 5"},
      {">,=\n", ">,=,=\n", "row 3, column 6: the row has 6 cells"},
      {"second", "first", "row 3, column 1 ('case'): row 2 has the name 'first' too"},
      {"\"1,3\"", "1 v 2", "row 1, column 5: column 4 has the name '1 v 2' too"},
      {"1 v 2", "Answer", "row 1, column 4: column 2 has the name"},
      {"1 v 2", "", "row 1, column 4: the name of the test is empty"},
      {"second", " ", "row 3, column 1 ('case'): the name of the case is empty"},
      {"1,>,=", "1,,=", "row 3, column 4 ('1 v 2'): the cell is empty"},
      {"=,>\n", "=,\n", "row 4, column 5 ('1,3'): the cell is empty"},
      {"y|x", "", "row 3, column 2 ('answer'): the cell is empty"},
      {"y|x", "y|", "row 3, column 2 ('answer'): an answer is empty"},
      {"<|=", "|=", "row 2, column 5 ('1,3'): an outcome is empty"},
      {"-> third", "-> fourth", "row 2, column 5 ('1,3'): the arrow leads to 'fourth', and no row"},
      {"-> third", "-> second",
       "row 2, column 5 ('1,3'): 'first' becomes 'second', whose answers differ"},
      {" -> ", "->", "row 2, column 5 ('1,3'): '=->third' may be one outcome, or lead to a case"},
      {"x,2", "x,1.5", "row 2, column 3 ('weight'): the weight"},
      {"x,2", "x,-1", "row 2, column 3 ('weight'): the weight"},
      {"x,2", "x,\"1,000\"", "row 2, column 3 ('weight'): the weight"},
      {"second",
       "s\xE9"
       "cond",
       "row 3, column 1 ('case'): the text is not UTF-8"},
      {"=,>\n", "=,\">\n", "row 4: a quote is not closed"},
      {"\nsecond,y|x,1,>,=", "\r\n\r\nsecond", "row 4, column 2 ('answer'): the row has 1 cell,"},
      {"1,>,=", "1,#DIV/0!,=", "row 3, column 4 ('1 v 2'): '#DIV/0!' looks like the error"},
      {"case", std::string("PK\0\3", 4), "not a text file"}};
  for (const auto& [old, with, cause] : faults)
    EXPECT_THAT(refusal_of(replaced(kClean, old, with)), HasSubstr(cause));
  EXPECT_THAT(refusal_of("case,t\na,\"x\nb,y\"\n"),
              HasSubstr("row 2, column 2 ('t'): the cell has a line break"));
  EXPECT_THAT(refusal_of(""), HasSubstr("it has no test"));
  EXPECT_THAT(refusal_of("case,answer\na,b\n"), HasSubstr("it has no test"));
  EXPECT_THAT(refusal_of("case,t\n"), HasSubstr("it has no case"));
  EXPECT_THAT(refusal_of("case,weight,t\na,0,x\n"), HasSubstr("every case has the weight 0"));
}

TEST(GameTable, AnArrowWithoutSpacesOrACaseIsPartOfTheOutcome) {
  EXPECT_THAT(as_read("case,race\nx,1->2\ny,2->1\n"),
              HasSubstr(R"([{"shows":"1->2"}],[{"shows":"2->1"}])"));
}

TEST(GameTable, RulesThatMakeNoSenseAreRefusedWithAReason) {
  const formats::NamedValue average{"minimise", "average"};
  const std::vector<std::pair<Given, std::string>> refused{
      {{average}, "a cell has several outcomes"},
      {{average, {"lies", "1"}}, "no average under lies"},
      {{average, {"fixed", ""}}, "no average for a fixed plan"},
      {{average, {"truth", "first"}}, "no average under a truth"},
      {{{"truth", "first"}, {"lies", "1"}}, "does not combine with lies"},
      {{{"truth", "first"}, {"fixed", ""}}, "does not combine with a fixed plan"},
      {{{"truth", "third"}}, "has the weight 0"},
      {{{"truth", "fourth"}}, "no row has the name 'fourth'"},
      {{{"truth", "first"}, {"after", "1 v 2 = >"}},
       "the truth does not give the outcome of earlier test 1"},
      {{{"after", "1 v 2 = ="}}, "no case gives the outcome of earlier test 1"},
      {{{"after", "1 v 2 = yes"}}, "shows only '<', '>' or '='"},
      {{{"after", "1 < 2"}}, "write TEST = OUTCOME"},
      {{{"coins", "3"}}, "--coins is for coins"},
      {{{"goal", "identify"}}, "--goal is for coins"}};
  for (const auto& [given, cause] : refused)
    EXPECT_THAT(refusal_of(kClean, given), HasSubstr(cause));
}

TEST(GameTable, CasesThatNothingTellsApartAreNamed) {
  const auto verdict = [](const std::string& csv, const Given& given = {}) {
    return formats::presentation_of(SolvedGame(csv, given).report).verdict;
  };
  const std::string twins = "case,s,t\na,1,1\nb,1,2\nc,2,1\nd,1,2\n";
  EXPECT_EQ(verdict(twins),
            "Impossible in any number of tests: no test tells the cases 'b' and 'd' apart.");
  for (const Given& given :
       {Given{{"fixed", ""}}, {{"lies", "2"}}, {{"weighings", "9"}}, {{"minimise", "average"}}})
    EXPECT_THAT(verdict(twins, given), HasSubstr("'b' and 'd'"));
  EXPECT_THAT(verdict("case,answer,t\na,x|y,1\nb,y|z,1\nc,x|z,1\nd,w,2\n"),
              HasSubstr("'a', 'b' and 'c' share no answer"));
  EXPECT_THAT(verdict("case,t\na,won!\nb,won!|lost\n"),
              HasSubstr("no test is sure to win in the case 'b'"));
  EXPECT_THAT(verdict("case,answer,t\na,x,1 -> b\nb,x,2 -> a\nc,y,1 -> d\nd,y,2 -> c\ne,z,3\n"),
              HasSubstr("no strategy tells the cases"));
}

}  // namespace
}  // namespace assay::testing
