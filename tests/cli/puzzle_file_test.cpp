#include <fmt/format.h>

#include <random>
#include <sstream>

#include "tests/cli/checks.hpp"
#include "tests/support/random_rules.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/rules/puzzle_reader.hpp"

namespace assay::testing {
namespace {

Rules rules_read_from(const std::string& text) {
  std::istringstream in(text);
  return completed(formats::read_puzzle(in).stated);
}

void expect_bad_file(const std::string& text, const std::string& cause) {
  const TempFolder folder;
  folder.write("p.json", text);
  expect_refusal("assay solve --puzzle p.json", cause, folder);
}

TEST(PuzzleFile, RandomRulesSurviveARoundTrip) {
  std::mt19937_64 random(7);
  for (int round = 0; round < 600; ++round) {
    const Rules rules = round < 300 ? random_rules(random) : random_further_rules(random, 4);
    const std::string json = puzzle_json(rules);
    EXPECT_EQ(puzzle_json(rules_read_from("{\"puzzle\":" + json + "}")), json);
  }
}

TEST(PuzzleFile, MissingFieldsGetTheirDefaults) {
  EXPECT_EQ(rules_read_from(R"({"puzzle":{"coins":13}})"), Rules{.coins = 13});
  EXPECT_EQ(rules_read_from("\xef\xbb\xbf{\r\n\"coins\": 13.0\r\n}\r\n"), Rules{.coins = 13});
  const Rules grouped = rules_read_from(R"({"groups":[{"size":3,"fakes":[0,9],"way":"light"}]})");
  EXPECT_EQ(grouped.coins, 3);
  EXPECT_EQ(grouped.fakes, (Range{0, 3}));
  EXPECT_EQ(grouped.kind, Kind::mixed);
}

TEST(PuzzleFile, FaultsAreNamed) {
  expect_bad_file(R"({"puzzle":{"coins":12,"refrence":1}})", "unknown key 'refrence'");
  expect_bad_file(R"({"puzzle":{"coins":12},"lies":1})", "unknown key 'lies'");
  expect_bad_file(R"({"puzzle":{"coins":12,"coins":13}})", "duplicate key 'coins'");
  expect_bad_file(R"({"format":"assay-result","puzzle":{"coins":2},"puzzle":{}})", "duplicate key");
  expect_bad_file(R"({"puzzle":{"coins":"12"}})", "puzzle.coins must be a whole number");
  expect_bad_file(R"({"puzzle":{"coins":12.5}})", "puzzle.coins must be a whole number");
  expect_bad_file(R"({"puzzle":{"coins":12,"lies":null}})", "puzzle.lies must be");
  expect_bad_file(R"({"puzzle":{"coins":18446744073709551628}})", "past the limit");
  expect_bad_file(R"({"puzzle":{"coins":12,"fixed":1}})", "puzzle.fixed must be true or false");
  expect_bad_file(R"({"puzzle":{"groups":[{"size":3,"fakes":1}]}})",
                  "groups[0] lacks the key 'way'");
  expect_bad_file(R"({"puzzle":{"coins":12,"\u001b[2J":1}})", "\\x1b[2J");
  expect_bad_file(R"({"format":"assay-result","version":3,"puzzle":{"coins":3}})", "version");
  expect_bad_file("{\"puzzle\":\n{\"coins\":12,}}", "line 2");
  expect_bad_file(R"({"coins":12} {"coins":13})", "not valid JSON");
  expect_bad_file("", "not valid JSON");
  expect_bad_file("[12]", "must be an object");
  expect_bad_file(std::string(100'000, '['), "nesting");
  expect_bad_file(std::string(formats::kMaxPuzzleBytes + 1, ' '), "4 MiB");
  expect_refusal("assay solve --puzzle nowhere.json", "cannot read 'nowhere.json'");
  expect_refusal("assay solve --puzzle .", "cannot read '.'");
}

TEST(PuzzleFile, OptionsOverrideIt) {
  const TempFolder folder;
  folder.write("p.json", R"({"puzzle":{"coins":13,"reference":1,"goal":"identify"}})");
  EXPECT_EQ(output_of("assay solve --puzzle p.json --coins 9 --goal full", folder),
            output_of("assay solve --coins 9 --reference 1"));
  EXPECT_THAT(output_of("assay table --puzzle p.json --weighings 3 --format csv", folder),
              HasSubstr("\n13,1,3,feasible"));
}

TEST(PuzzleFile, ABudgetThatWasGivenThereCounts) {
  const TempFolder folder;
  folder.write("p.json", R"({"puzzle":{"coins":13},"weighings":3})");
  folder.write("late.json", R"({"format":"mine","puzzle":{"coins":13},"title":"x","weighings":3})");
  output_of("assay solve --coins 13 --weighings 3 -o r.json --certificate c.jsonl", folder);
  for (const std::string command : {"solve", "explain", "play", "table"}) {
    for (const std::string file : {"p.json", "late.json", "r.json", "c.jsonl", "- <p.json"}) {
      EXPECT_EQ(output_of(fmt::format("assay {} --puzzle {}", command, file), folder),
                output_of("assay " + command + " --coins 13 --weighings 3"));
    }
  }
  EXPECT_THAT(output_of("assay solve --puzzle p.json --weighings 5", folder),
              HasSubstr("Feasible in 5"));
  EXPECT_THAT(output_of("assay solve --puzzle p.json --weighings least", folder),
              HasSubstr("Feasible in 4 weighings, and in no fewer"));
  expect_bad_file(R"({"puzzle":{"coins":13},"weighings":"3"})", "weighings must be a whole number");
}

TEST(PuzzleFile, OnlyAGivenBudgetCountsWhereverItStands) {
  const auto budget_in = [](const std::string& text) {
    std::istringstream in(text);
    return formats::read_puzzle(in).budget;
  };
  const std::string bulk =
      std::string(99, '[') + std::string(formats::kMaxPuzzleBytes, ' ') + std::string(99, ']');
  EXPECT_EQ(budget_in(R"({"format":"assay-result","puzzle":{"coins":3},"strategy":{"a":)" + bulk +
                      R"(},"weighings":2})"),
            2);
  for (const std::string question : {"", "--minimise average"}) {
    for (const std::string output : {" --format json", " -o /dev/null --certificate -"}) {
      EXPECT_EQ(budget_in(output_of(fmt::format("assay solve --coins 12 {}{}", question, output))),
                std::nullopt);
      EXPECT_EQ(budget_in(output_of(
                    fmt::format("assay solve --coins 12 --weighings 5 {}{}", question, output))),
                5);
    }
  }
}

TEST(PuzzleFile, ResultsAndCertificatesServeAsOne) {
  const TempFolder folder;
  output_of("assay solve --coins 7 --fakes 2 --kind light -o r.json --certificate c.jsonl", folder);
  EXPECT_EQ(output_of("assay solve --puzzle r.json --format json", folder), folder.read("r.json"));
  EXPECT_EQ(output_of("assay solve --puzzle c.jsonl --format json", folder), folder.read("r.json"));
}

}  // namespace
}  // namespace assay::testing
