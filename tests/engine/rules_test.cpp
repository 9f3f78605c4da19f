#include "assay/rules.hpp"

#include <gmock/gmock.h>

#include "assay/errors.hpp"
#include "engine/model/knowledge.hpp"

namespace assay {
namespace {

template <class Error = BadInput>
void expect_refused(const Rules& rules, const char* cause) {
  EXPECT_THAT([&] { Knowledge{rules}; },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr(cause)));
}

TEST(Rules, LimitsAreNamed) {
  expect_refused({.coins = 0}, "coins must be at least 1");
  expect_refused({.coins = kMaxCoins + 1}, "past the limit");
  expect_refused({.coins = 3000, .fakes = {0, 2001}}, "limit of 2000");
  expect_refused({.coins = 5, .fakes = {2, 1}}, "backwards");
  expect_refused({.coins = 5, .lies = kMaxLies + 1}, "lies");
  expect_refused({.coins = 5, .pan_limit = 0}, "pan limit");
  expect_refused({.coins = 5, .groups = {{4, {0, 1}}}}, "hold 4 coins");
  const std::vector<Group> groups(30, {1, {0, 1}});
  expect_refused<PositionTooLarge>(
      {.coins = 30, .fakes = {0, 30}, .kind = Kind::mixed, .groups = groups}, "patterns");
}

TEST(Rules, BadRecordsAreNamed) {
  expect_refused({.coins = 5, .after = {{{{1}, {6}}}}}, "coin 6");
  expect_refused({.coins = 5, .after = {{{{1, 2}, {2, 3}}}}}, "coin 2 on both pans");
  expect_refused({.coins = 5, .after = {{{{1, 2}, {3}}}}}, "unequal pans");
}

TEST(Rules, WithoutACase) {
  expect_refused<NoCases>({.coins = 2, .fakes = {3, 3}}, "more fakes (3) than coins (2)");
  expect_refused<NoCases>({.coins = 9, .kind = Kind::opposed}, "come in pairs");
  const Weighing pair{{1}, {2}};
  expect_refused<NoCases>(
      {.coins = 5, .after = {{pair, Outcome::balanced}, {pair, Outcome::left_heavier}}},
      "weighing 2");
}

}  // namespace
}  // namespace assay
