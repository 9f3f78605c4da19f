#include "engine/model/product.hpp"

#include <gtest/gtest.h>

#include "assay/errors.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"

namespace assay {
namespace {

void expect_same_knowledge(const Knowledge& product, const Knowledge& whole) {
  EXPECT_EQ(product.cases(), whole.cases());
  EXPECT_EQ(product.ballast(), whole.ballast());
  EXPECT_EQ(product.may_be_heavy(), whole.may_be_heavy());
  EXPECT_EQ(product.may_be_light(), whole.may_be_light());
  EXPECT_TRUE(
      std::ranges::is_permutation(product.list_cases(SIZE_MAX), whole.list_cases(SIZE_MAX)));
  EXPECT_EQ(product.position().game(), whole.position().game());
  EXPECT_EQ(product.position().cases(), whole.cases());
  ASSERT_EQ(product.settled(), whole.settled());
  EXPECT_TRUE(!whole.settled() || product.answer() == whole.answer());
}

TEST(Product, KnowsWhatTheWholePositionKnows) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const Rules rules = testing::random_product(random, 7);
    SCOPED_TRACE(testing::to_options(rules));
    const std::vector<Weighing> weighings = oracle::weighings(rules);
    std::optional product(in_factors(rules));
    std::optional<Knowledge> whole(rules);
    for (int depth = 0; depth < 4 && whole; ++depth) {
      expect_same_knowledge(*product, *whole);
      const Weighing& weighing = weighings[random() % weighings.size()];
      const Outcome outcome = kOutcomes[random() % 3];
      product = product->after(weighing, outcome);
      whole = whole->after(weighing, outcome);
      ASSERT_EQ(product.has_value(), whole.has_value());
    }
  }
}

TEST(Product, KeepsGroupsApartUntilAWeighingJoinsThem) {
  const Rules rules{.coins = 90,
                    .fakes = {0, 90},
                    .kind = Kind::light,
                    .groups = std::vector(30, Group{3, {0, 1}})};
  const Knowledge start = in_factors(rules);
  EXPECT_EQ(start.factors().size(), 30U);
  EXPECT_EQ(start.cases(), Count{1} << 60);
  EXPECT_EQ(start.after({{1, 4}, {2, 7}}, Outcome::balanced)->factors().size(), 28U);
  EXPECT_THROW(start.position(), PositionTooLarge);
}

TEST(Product, IsNotFormedWhenARuleTiesTheGroupsTogether) {
  const std::string groups = "--group 3:0..1:either --group 3:0..1:either ";
  EXPECT_EQ(in_factors(testing::from_options(groups)).factors().size(), 2U);
  for (const char* tie :
       {"--fakes 0..1", "--fakes 1..2", "--kind unknown", "--kind opposed", "--lies 1", "--uses 2",
        "--sizes unknown", "--ties arbitrary", "--goal any"})
    EXPECT_EQ(in_factors(testing::from_options(groups + tie)).factors().size(), 1U) << tie;
}

}  // namespace
}  // namespace assay
