// Text, DOT and SVG, judged by the programs that read them.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>

#include "tests/support/run.hpp"

namespace assay::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// Prints the size of an SVG document, and then each of its texts on a line.
const std::string kSvgTexts =
    " | /usr/bin/python3 -c 'import sys, xml.etree.ElementTree as tree\n"
    "svg = tree.parse(sys.stdin.buffer).getroot()\n"
    "print(svg.get(\"width\"), svg.get(\"height\"))\n"
    "for text in svg.findall(\".//{*}text\"): print(text.text)'";

std::string shown_by(const std::string& command, const std::string& input = "") {
  const Ran ran = run("set -o pipefail; " + command, input);
  EXPECT_EQ(ran.status, 0) << command << '\n' << ran;
  return ran.out;
}

TEST(Pictures, ShowAllOfTwelveCoinsOnOnePage) {
  const std::string svg = shown_by("assay solve --coins 12 --format svg" + kSvgTexts);
  const std::string dot = shown_by("assay solve --coins 12 --format dot | dot -Tsvg" + kSvgTexts);
  for (int coin = 1; coin <= 12; ++coin) {
    for (const std::string way : {" heavy\n", " light\n"}) {
      EXPECT_THAT(svg, HasSubstr('\n' + std::to_string(coin) + way));
      EXPECT_THAT(dot, HasSubstr('\n' + std::to_string(coin) + way));
    }
  }
  // A4 at 96 pixels an inch.
  EXPECT_LE(std::stoi(svg), 794);
  EXPECT_LE(std::stoi(svg.substr(svg.find(' '))), 1123);
}

TEST(Pictures, OfAFixedPlanAreAHandoutOfOnePage) {
  for (const std::string coins : {"12", "120"}) {
    const std::string svg =
        shown_by(fmt::format("assay solve --fixed --format svg --coins {}{}", coins, kSvgTexts));
    EXPECT_LE(std::stoi(svg), 794);
    EXPECT_LE(std::stoi(svg.substr(svg.find(' '))), 1056);
    EXPECT_THAT(svg, AllOf(HasSubstr("\n3.\n"), HasSubstr('\n' + coins + " heavy\n"),
                           HasSubstr("\n< < ="), Not(HasSubstr("cases"))));
  }
  EXPECT_THAT(shown_by("assay solve --coins 12 --fixed --format dot | dot -Tsvg" + kSvgTexts),
              AllOf(HasSubstr("Weighing 3"), HasSubstr("12 heavy")));
}

TEST(Pictures, FoldDeepTrees) {
  for (const std::string format : {"dot", "svg"}) {
    const std::string shown = shown_by("assay solve --coins 1000000 --format " + format);
    EXPECT_THAT(shown, HasSubstr("assay play"));
    EXPECT_LT(shown.size(), 40'000);
  }
  const Ran page = run("assay solve --coins 1000000 --format html");
  EXPECT_EQ(page.status, 2);
  EXPECT_THAT(page.err, HasSubstr("assay play"));
}

TEST(Pictures, GiveEachKindOfCellAShapeOfItsOwn) {
  const std::string table = "assay table --coins 1..14 --weighings 3 --format svg";
  EXPECT_THAT(shown_by(table + kSvgTexts),
              AllOf(HasSubstr("\nfeasible\n"), HasSubstr("by counting"), HasSubstr("by search"),
                    HasSubstr("\nunknown\n")));
  // Each shape is drawn once more, in the legend: unknown, 13, 14, 1 and 2, and 3 to 12.
  EXPECT_EQ(
      shown_by(
          table +
          R"( | grep -oP ' d="M\d+ \d+\Km[^"]+' | sort | uniq -c | awk '{print $1}' | sort -n | xargs)"),
      "1 2 2 3 11\n");
}

TEST(Pictures, KeepAUsersTitleAsText) {
  const std::string title = R"(Mine "];x[ </text><b> &amp; \N)";
  const std::string file = title + " \x1b[2J \xff \xef\xbf\xbf\n1 v 2\n";
  const std::string verify = "assay verify --coins 3 --kind light - --format ";
  const std::array<std::string, 3> formats{"svg" + kSvgTexts, "dot | dot -Tsvg" + kSvgTexts,
                                           "text"};
  for (const std::string& format : formats) {
    EXPECT_THAT(shown_by(verify + format, file),
                AllOf(HasSubstr(title), Not(HasSubstr("\x1b")), Not(HasSubstr("\xff"))));
  }
}

TEST(Pictures, NoComplaintPassesOnAnEscapeCode) {
  for (const std::string input :
       {"1 v 2\n < \x1b[2J", "1,L,R\n2,R,L\n3,\x1b[2J,", "{\"strategy\":{\"\\u001b[2J\":1}}"}) {
    for (const std::string command : {"assay verify --coins 3 -", "assay play --coins 3"}) {
      const Ran ran = run(command, input);
      EXPECT_EQ(ran.status, 2) << input;
      EXPECT_THAT(ran.out + ran.err, Not(HasSubstr("\x1b")));
    }
  }
}

}  // namespace
}  // namespace assay::testing
