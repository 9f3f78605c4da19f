// Other scales against the naive oracle: the search, and what the checker accepts.
#include <fmt/format.h>

#include <map>
#include <regex>

#include "tests/support/naive_scales.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/settings.hpp"
#include "tests/support/solved.hpp"

namespace assay::testing {
namespace {

using formats::Format;
using oracle::ScaleOracle;

struct Drawn {
  Rules rules;
  Given given;
  std::optional<Budget> least;

  std::string words() const {
    std::string text;
    for (const auto& [name, value] : given)
      text += " --" + name + (value.empty() ? "" : " '" + value + "'");
    return text;
  }
};

Drawn posed(const Rules& rules) {
  Drawn drawn{rules, {}, ScaleOracle(rules).least_budget()};
  for (const auto& [name, value] : oracle::scale_options(rules))
    drawn.given.emplace_back(name, value);
  return drawn;
}

// Most that are over at once, or hopeless, are drawn again.
Drawn draw(std::mt19937_64& random) {
  for (;;) {
    try {
      Drawn drawn = posed(oracle::random_scale_rules(random, random() % 3 == 0 ? 6 : 4));
      if (drawn.least.value_or(0) > 1 || random() % 4 == 0) return drawn;
    } catch (const oracle::TooLarge&) {
    }
  }
}

void expect_it_is_certified(const Drawn& drawn, Solved& solved) {
  ASSERT_EQ(solved.budget(), drawn.least);
  ASSERT_TRUE(
      is_accepted(solved.certificate(), drawn.least ? "none does in fewer" : "any number of"));
}

TEST(ScaleOracle, AgreesUnderTheNewRulesTogetherWithTheOld) {
  std::mt19937_64 random(1);
  std::map<std::string, int> seen;
  for (int trial = 0; trial < trials(1200); ++trial) {
    const Drawn drawn = draw(random);
    SCOPED_TRACE(drawn.words());
    Solved solved(drawn.given);
    ASSERT_NO_FATAL_FAILURE(expect_it_is_certified(drawn, solved));
    const std::string certificate = solved.certificate();
    for (const char* key :
         {"spring",    "difference", "detector",     "\"scales\":2", "bags",  "shuffled",
          "label",     "rank",       "\"fakes\":\"", "truth",        "after", "lies",
          "ties",      "uses",       "sizes",        "groups",       "gold",  "equal",
          "pan_limit", "plan",       "inside",       "\"by\""})
      seen[key] += certificate.find(key) != std::string::npos ? 1 : 0;
    if (!drawn.least) continue;
    expect_it_reads_back(solved, drawn.given);
    EXPECT_TRUE(is_accepted(Solved(within(drawn.given, *drawn.least + 1)).certificate(), ", a "));
  }
  for (const auto& [feature, count] : seen) EXPECT_GE(count, kSanitized ? 1 : 10) << feature;
}

// Without the first two, the complete search has to find every strategy too.
TEST(ScaleOracle, NoSwitchChangesAVerdict) {
  constexpr std::array kOwn{Idea::embedding,      Idea::menus,
                            Idea::fans,           Idea::words,
                            Idea::counting,       Idea::table,
                            Idea::cores,          Idea::swapped_pans,
                            Idea::idle_weighings, Idea::partial_weighings};
  std::mt19937_64 random(2);
  for (int trial = 0; trial < trials(500);) {
    const Drawn drawn = draw(random);
    if (drawn.least.value_or(0) < 2 || drawn.least > 4) continue;
    Settings settings = without({Idea::dead_ends, Idea::climbing});
    if (++trial % 2 == 0) settings.switch_off(kOwn[trial / 2 % kOwn.size()]);
    SCOPED_TRACE(drawn.words() + " without " + settings.off.to_string());
    Solved solved(drawn.given, with(settings));
    ASSERT_NO_FATAL_FAILURE(expect_it_is_certified(drawn, solved));
  }
}

TEST(ScaleOracle, ThreadsChangeNoByte) {
  std::mt19937_64 random(3);
  for (int trial = 0; trial < trials(60); ++trial) {
    const Drawn drawn = draw(random);
    SCOPED_TRACE(drawn.words());
    Solved one(drawn.given);
    Solved three(drawn.given, {.threads = 3});
    ASSERT_EQ(one.as(Format::json), three.as(Format::json));
    ASSERT_EQ(one.certificate(), three.certificate());
  }
}

TEST(ScaleOracle, AgreesOnTheLeastAverage) {
  std::mt19937_64 random(4);
  for (int trial = 0; trial < trials(150);) {
    const Drawn drawn = draw(random);
    const Rules& rules = drawn.rules;
    if (!drawn.least || rules.lies > 0 || rules.fixed || rules.truth ||
        rules.ties == Ties::arbitrary || rules.sizes == Sizes::unknown)
      continue;
    const Budget budget = trial % 2 == 0 ? *drawn.least : kMaxBudget;
    Given given = budget == kMaxBudget ? drawn.given : within(drawn.given, budget);
    given.emplace_back("minimise", "average");
    SCOPED_TRACE(fmt::format("{} in {}", drawn.words(), budget));
    try {
      const Coins total = ScaleOracle(rules).least_total(budget).value();
      Solved solved(given);
      const std::string certificate = solved.certificate();
      ASSERT_TRUE(is_accepted(certificate, fmt::format("with {}/", total)));
      ASSERT_TRUE(is_accepted(solved.as(Format::json), fmt::format("with {}/", total)));
      for (const Coins other : {total - 1, total + 1}) {
        const std::regex stated(fmt::format(R"("total":{}\b)", total));
        EXPECT_NE(
            checked(std::regex_replace(certificate, stated, fmt::format(R"("total":{})", other)))
                .status,
            check::Status::valid);
      }
      ++trial;
    } catch (const oracle::TooLarge&) {
    }
  }
}

std::string with_each(const std::string& text, const std::string& key, int change) {
  std::string changed;
  std::size_t done = 0;
  for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, done)) {
    std::size_t digits = 0;
    const int number = std::stoi(text.substr(at + key.size(), 9), &digits);
    changed += text.substr(done, at - done) + key + std::to_string(number + change);
    done = at + key.size() + digits;
  }
  return changed + text.substr(done);
}

// One number after the first line becomes another.
std::string with_a_slip(std::string text, std::mt19937_64& random) {
  const std::size_t body = text.find('\n');
  const std::size_t digit =
      text.find_first_of("0123456789", body + random() % (text.size() - body));
  if (digit != std::string::npos) text[digit] = "0123"[random() % 4];
  return text;
}

TEST(ScaleOracle, NoFalseBudgetIsAccepted) {
  std::mt19937_64 random(5);
  for (int trial = 0; trial < trials(250);) {
    const Drawn drawn = draw(random);
    if (drawn.least.value_or(0) < 2) continue;
    ++trial;
    SCOPED_TRACE(drawn.words());
    const std::string won = Solved(within(drawn.given, *drawn.least)).certificate();
    const std::string lost = with_each(Solved(within(drawn.given, *drawn.least - 1)).certificate(),
                                       R"("weighings":)", 1);
    for (const std::string& forged :
         {with_each(won, R"("weighings":)", -1), lost, with_each(lost, R"("within":)", 1),
          std::regex_replace(lost, std::regex(R"(,"within":\d+)"), "")}) {
      for (int slips = 0; slips < 8; ++slips)
        ASSERT_NE(checked(slips == 0 ? forged : with_a_slip(forged, random)).status,
                  check::Status::valid)
            << forged;
    }
  }
}

Rules with_another_rule(Rules rules, std::mt19937_64& random) {
  switch (random() % 10) {
    case 0:
      rules.scale = static_cast<Scale>(random() % 4);
      break;
    case 1:
      rules.bags = 3 - std::min<Coins>(rules.bags, 2);
      break;
    case 2:
      rules.pan_limit = rules.pan_limit ? std::nullopt : std::optional<Coins>(1);
      break;
    case 3:
      rules.lies = rules.lies > 0 ? 0 : 1;
      break;
    case 4:
      rules.fixed = !rules.fixed;
      break;
    case 5:
      rules.ties = rules.ties == Ties::balance ? Ties::arbitrary : Ties::balance;
      break;
    case 6:
      rules.reference = rules.reference > 0 ? 0 : 1;
      break;
    case 7:
      rules.goal = static_cast<Goal>(random() % 11);
      break;
    case 8:
      rules.uses = rules.uses ? std::nullopt : std::optional<Coins>(1);
      break;
    default:
      rules.kind = static_cast<Kind>(random() % 5);
  }
  return rules;
}

// The head says what is false of a puzzle, and the rest proves that of one with another rule.
TEST(ScaleOracle, NoProofServesAPuzzleThatItIsFalseOf) {
  std::mt19937_64 random(6);
  for (int trial = 0; trial < trials(150);) {
    const Drawn drawn = draw(random);
    if (!drawn.rules.after.empty() || drawn.rules.truth) continue;
    try {
      const Rules rules = with_another_rule(drawn.rules, random);
      validate(rules);
      if (!has_scale_rules(rules) || !ScaleOracle(rules).has_a_case()) continue;
      const Drawn other = posed(rules);
      if (other.least == drawn.least) continue;
      ++trial;
      SCOPED_TRACE(drawn.words() + " and" + other.words());
      const Budget between =
          std::min(drawn.least.value_or(kMaxBudget), other.least.value_or(kMaxBudget));
      const std::string one = Solved(within(drawn.given, between)).certificate();
      const std::string two = Solved(within(other.given, between)).certificate();
      const std::string key = R"(,"weighings":)";
      ASSERT_NE(checked(one.substr(0, one.find(key)) + two.substr(two.find(key))).status,
                check::Status::valid);
      ASSERT_NE(checked(two.substr(0, two.find(key)) + one.substr(one.find(key))).status,
                check::Status::valid);
    } catch (const BadInput&) {
    } catch (const oracle::TooLarge&) {
    }
  }
}

}  // namespace
}  // namespace assay::testing
