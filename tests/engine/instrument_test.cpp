#include "engine/rules/instrument.hpp"

#include <gtest/gtest.h>

#include "tests/support/random_rules.hpp"

namespace assay {
namespace {

std::string signs_at(const Instrument& instrument, Coins tilt) {
  std::string signs;
  for (const Outcome outcome : instrument.outcomes())
    if (instrument.tilts_of(outcome).contains(tilt)) signs += instrument.names_of(outcome).sign;
  return signs;
}

TEST(Instrument, SaysWhatATiltShows) {
  for (const Coins lead : {1, 2, 255}) {
    for (const Instrument& instrument : {Instrument{}, Instrument{.ties = true}}) {
      EXPECT_EQ(signs_at(instrument, -lead), "<");
      EXPECT_EQ(signs_at(instrument, lead), ">");
    }
  }
  EXPECT_EQ(signs_at({}, 0), "=");
  EXPECT_EQ(signs_at({.ties = true}, 0), "<>");
}

// The search takes these premises on trust.
TEST(Instrument, ShowsWhatItsPremisesSay) {
  std::mt19937_64 random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const Instrument instrument = Instrument::of(testing::random_further_rules(random));
    const Premises premises = instrument.premises();
    EXPECT_TRUE(!premises.has(Premise::three_outcomes) || instrument.outcomes().size() == 3);
    EXPECT_EQ(premises.has(Premise::untagged),
              !instrument.tagged() && premises.has(Premise::two_pans));
    for (Coins tilt = -4; tilt <= 4; ++tilt) {
      const std::string signs = signs_at(instrument, tilt);
      EXPECT_FALSE(signs.empty());
      EXPECT_TRUE(!premises.has(Premise::ties_balance) || signs.size() == 1);
      EXPECT_TRUE(!premises.has(Premise::leads_tip) || tilt == 0 ||
                  signs == (tilt < 0 ? "<" : ">"));
    }
  }
}

}  // namespace
}  // namespace assay
