#include "tools/web/jobs/responder.hpp"

#include <gmock/gmock.h>

#include "tools/web/jobs/jobs.hpp"

namespace assay::testing {
namespace {

using ::testing::HasSubstr;
using web::Json;
using web::Options;

Json ask(const Options& options, Json request) {
  static web::Responder responder;
  request["options"] = options;
  return Json::parse(responder.reply(request.dump()));
}

Json challenge(const Options& options, int budget, const std::vector<std::string>& tried) {
  return ask(options, {{"job", "challenge"}, {"budget", budget}, {"tried", tried}});
}

TEST(Responder, BlamesTheOptionAtFault) {
  const std::vector<std::pair<Options, std::string>> refused{
      {{{"coins", "twelve"}}, "coins"},
      {{{"fakes", "2"}}, "coins"},
      {{{"coins", "5"}, {"fakes", "7"}}, "fakes"},
      {{{"coins", "5"}, {"kind", "--lies"}}, "kind"},
      {{{"coins", "5"}, {"goal", "exactly"}}, "goal"},
      {{{"coins", "5"}, {"weighings", "201"}}, "weighings"},
      {{{"coins", "5"}, {"fixed", "maybe"}}, "fixed"},
      {{{"coins", "5"}, {"after", "1 < 9"}}, "after"},
      {{{"coins", "5"}, {"after", "1 < 2"}, {"after", "1 > 2"}}, "after"},
      {{{"coins", "5"}, {"lies", "1"}, {"truth", "1 light"}}, "truth"},
      {{{"coins", "5"}, {"weights", "1,2"}}, "weights"},
      {{{"coins", "30"}, {"letters", ""}}, "letters"},
      {{{"coins", "5"}, {"lies", "1"}, {"method", "rotation"}}, "lies"},
      {{{"coins", "5"}, {"puzzle", "rules.json"}}, "puzzle"}};
  for (const auto& [options, culprit] : refused) {
    const Json reply = ask(options, {{"job", "solve"}});
    EXPECT_EQ(reply.value("option", "none"), culprit) << reply;
  }
}

TEST(Responder, RefusesAnIllegalWeighingWithItsCause) {
  const Options options{{"coins", "6"}, {"uses", "1"}, {"pan-limit", "2"}};
  const std::vector<std::array<std::string, 3>> refused{
      {"3 4", "5", "unequal pans"},      {"3", "3", "on both pans"},
      {"3", "7", "numbered 1 to 6"},     {"", "", "no coin"},
      {"1..3", "4..6", "limit is 2"},    {"1", "3", "coin 1 would be in more"},
      {"3", "4?", "the right pan: '4?'"}};
  for (const auto& [left, right, cause] : refused) {
    const Json reply = ask(
        options,
        {{"job", "weigh"}, {"budget", 3}, {"tried", {"1 = 2"}}, {"left", left}, {"right", right}});
    EXPECT_THAT(reply.value("error", ""), HasSubstr(cause));
  }
}

TEST(Responder, TakesNoRecordOnTrust) {
  const Options twelve{{"coins", "12"}};
  EXPECT_THAT(challenge(twelve, 3, {"1 < 2", "1 = 2"}).value("error", ""), HasSubstr("no case"));
  EXPECT_THAT(challenge(twelve, 1, {"1 = 2", "3 = 4"}).value("error", ""),
              HasSubstr("after the end"));
  EXPECT_EQ(challenge({{"coins", "12"}, {"fixed", ""}}, 3, {"1 < 2", "1 < 3"})["state"], "lost");
}

TEST(Responder, SaysWhereAndWhyAGameWasLost) {
  const Json reply = challenge({{"coins", "12"}}, 3, {"1..4 = 5..8", "9 10 < 11 12", "1 = 2"});
  EXPECT_THAT(reply.value("summary", ""), HasSubstr("weighing 2: it left 4 cases"));
  EXPECT_THAT(reply.value("why", ""), HasSubstr("3 outcomes"));
  EXPECT_THAT(challenge({{"coins", "13"}}, 3, {}).value("summary", ""),
              HasSubstr("from the start"));
}

TEST(Responder, PlaysAChallengeOnGroupsTooManyToMultiplyOut) {
  const Options groups(42, {"group", "3:0..1:light"});
  const Json weighed = ask(
      groups,
      {{"job", "weigh"}, {"budget", 84}, {"tried", Json::array()}, {"left", "1"}, {"right", "2"}});
  EXPECT_EQ(weighed["tried"], Json::array({"1 = 2"})) << weighed;
  EXPECT_EQ(challenge(groups, 84, {"1 = 2"})["state"], "open");
  EXPECT_EQ(challenge(groups, 9, {"1 = 2"})["state"], "lost");
}

TEST(Responder, AGameThatIsOverOrWasHopelessStaysLost) {
  Options groups(24, {"group", "2:0..1:either"});
  groups.emplace_back("goal", "count");
  EXPECT_EQ(challenge(groups, 0, {})["state"], "lost");
  const Options plan{{"coins", "5"}, {"goal", "direction"}, {"fixed", ""}};
  EXPECT_THAT(challenge(plan, 2, {"1 2 < 3 4"}).value("summary", ""), HasSubstr("from the start"));
}

TEST(Responder, HintsAtAPlanOfThePlayersOwn) {
  const Options plan{{"coins", "12"}, {"fixed", ""}};
  const Json hint = ask(plan, {{"job", "hint"}, {"budget", 3}, {"tried", {"5..8 < 9..12"}}});
  EXPECT_TRUE(hint.contains("left")) << hint;
  const Json twice = challenge(plan, 3, {"1..4 < 5..8", "1 2 5 < 3 4 6"});
  EXPECT_THAT(twice.value("report", ""), HasSubstr("anew: = ="));
}

TEST(Responder, ChecksAPastedResultAgainstTheRulesOnThePage) {
  const auto check = [](const Options& written_for, const Options& asked) {
    const Json file = ask(written_for, {{"job", "write"}, {"format", "json"}});
    return ask(asked, {{"job", "check"}, {"text", file["text"]}, {"dashes", ""}});
  };
  const Options identify{{"coins", "13"}, {"goal", "identify"}};
  const Json easier = check(identify, {{"coins", "13"}});
  EXPECT_EQ(easier["valid"], false);
  EXPECT_THAT(easier.value("details", ""), HasSubstr("its direction need not be told"));
  for (const Options& own :
       {identify, Options{{"group", "3:0..9:light"}, {"group", "2:1:either"}, {"reference", "1"}},
        Options{{"weights", "1,2,3,5"}, {"goal", "identify"}}})
    EXPECT_EQ(check(own, own)["valid"], true);
}

TEST(Responder, ForgetsItsSearchWhenThePuzzleIsReadAgain) {
  web::Responder responder;
  const Options options{{"coins", "22"}, {"fakes", "2"}, {"kind", "light"}};
  const auto positions_after = [&](const char* job) {
    responder.reply(Json{{"job", job}, {"options", options}}.dump());
    return Json::parse(responder.progress()).at("positions").get<int>();
  };
  EXPECT_GT(positions_after("solve"), 0);
  EXPECT_EQ(positions_after("read"), 0);
  EXPECT_GT(positions_after("solve"), 0);
}

TEST(Responder, RefusesAFileTooLargeForAPage) {
  const Json reply = ask({{"coins", "1000000"}}, {{"job", "write"}, {"format", "json"}});
  EXPECT_THAT(reply.value("error", ""), HasSubstr("too large for a page"));
}

}  // namespace
}  // namespace assay::testing
