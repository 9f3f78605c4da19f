// Certificates that are checked as they come: on several threads, and without keeping every lemma.
#include <fmt/format.h>

#include "tests/proofs/certify.hpp"
#include "tests/support/settings.hpp"

namespace assay::testing {
namespace {

std::string forgetful(const std::string& options, Budget budget) {
  Solver solver(with({.terms_held = 1000}, 2));
  return certificate(solver, from_options(options), budget);
}

TEST(Streaming, AWriterThatForgetsOftenStillProvesItsClaim) {
  for (const auto& [options, budget] :
       {std::pair{"--coins 198 --fakes 2 --kind light", 9},
        {"--coins 17 --reference 17 --fakes 0..17 --kind light", 11},
        {"--coins 60 --kind light --lies 2", 9}}) {
    const std::string text = forgetful(options, budget);
    EXPECT_THAT(text, ::testing::HasSubstr(R"({"forget":)")) << options;
    EXPECT_TRUE(verified(text));
  }
}

const std::string kNineCoins =
    R"({"format":"assay-certificate","version":1,"puzzle":{"coins":9,"kind":"light"},"weighings":2,"verdict":"feasible"}
{"id":1,"won":1,"sizes":[3],"patterns":"0l","weigh":[1,1],"then":[null,null,null]}
{"forget":1,"keep":[1]}
{"id":2,"won":2,"sizes":[9],"patterns":"0l","weigh":[3,3],"then":[{"see":1,"map":[0,-1,-1]},{"see":1,"map":[-1,-1,0]},{"see":1,"map":[-1,0,-1]}]}
{"start":2,"members":[[[1,9]]]}
)";

TEST(Streaming, AForgottenLemmaProvesNothing) {
  EXPECT_TRUE(verified(kNineCoins));
  EXPECT_TRUE(rejected(edited(kNineCoins, R"("keep":[1])", R"("keep":[])"),
                       "line 4: position 1 has been forgotten"));
}

// Its check waits in the backlog, and meanwhile it is in the list.
TEST(Streaming, NoLemmaRestsOnItselfOrALaterOne) {
  const std::string head = kNineCoins.substr(0, kNineCoins.find('\n') + 1);
  const auto by_focus = [](int id, int see) {
    return fmt::format(
        R"({{"id":{},"won":2,"sizes":[9],"patterns":"0l","focus":[9],"first":{{"see":{},"map":[0]}},"rest":[]}})"
        "\n",
        id, see);
  };
  const std::string start = R"({"start":1,"members":[[[1,9]]]})";
  EXPECT_TRUE(
      rejected(head + by_focus(1, 1) + start, "line 2: position 1 has not been proved yet"));
  EXPECT_TRUE(rejected(head + by_focus(1, 2) + by_focus(2, 1) + start,
                       "line 2: position 2 has not been proved yet"));
}

TEST(Streaming, TheFirstFaultIsNamedHoweverManyFollow) {
  const std::string whole = certificate("--coins 61 --fakes 4 --kind light", 12);
  std::string text = whole;
  std::size_t first = 0;
  for (std::size_t at = text.size() / 2; (at = text.find("\n\"H", at)) != std::string::npos;) {
    text[at += 2] = 'A';  // a tree's first fork becomes its last
    if (first == 0) first = at;
  }
  ASSERT_GT(first, 0U);
  const auto line = 1 + std::count(text.begin(), text.begin() + static_cast<long>(first), '\n');
  EXPECT_TRUE(verified(whole));
  EXPECT_TRUE(rejected(text, fmt::format("line {}: ", line)));
  EXPECT_TRUE(rejected(text.substr(0, text.size() - 5), fmt::format("line {}: ", line)));
}

}  // namespace
}  // namespace assay::testing
