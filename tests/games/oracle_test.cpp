// Listed games against the naive oracle, and coins against listed games.
#include <fmt/format.h>

#include <map>

#include "tests/games/solved.hpp"
#include "tests/support/naive_game.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/sanitizers.hpp"

namespace assay::testing {
namespace {

using formats::Format;

constexpr std::array kGameIdeas{
    Idea::symmetries, Idea::kept_together, Idea::vectors,    Idea::table,     Idea::volumes,
    Idea::counting,   Idea::huffman,       Idea::plan_order, Idea::dead_ends, Idea::idle_weighings};

std::string described(const oracle::ListedGame& game) {
  std::string text = game.csv();
  for (const auto& [name, value] : game.options()) text += fmt::format(" --{} '{}'", name, value);
  return text;
}

void expect_the_least_total(const oracle::ListedGame& game, int least, const Settings& settings) {
  for (const int budget : {least - 1, least, least + 1, kMaxBudget}) {
    const bool given = budget < kMaxBudget;
    if (budget < 0 || budget > kMaxBudget || (!given && !settings.is_on(Idea::dead_ends))) continue;
    SolvedGame solved(game.csv(), given ? within(game.options(), budget) : game.options(),
                      with(settings));
    // No strategy that is best comes to one position twice, and the games are small.
    const std::optional<std::int64_t> total = oracle::least_total(game, std::min(budget, 30));
    ASSERT_EQ(solved.report.average.has_value(), total.has_value()) << budget;
    EXPECT_TRUE(
        is_accepted(solved.certificate(), total ? fmt::format("with {}/", *total) : ", no "));
    EXPECT_TRUE(!total || is_accepted(solved.as(Format::json), fmt::format("with {}/", *total)));
  }
}

TEST(GameOracle, AgreesUnderEveryFeatureAndRule) {
  std::mt19937_64 random(1);
  std::map<std::string, int> seen;
  for (int trial = 0; trial < trials(2500);) {
    const oracle::ListedGame game = oracle::random_game(random);
    const std::optional<int> least = oracle::least_budget(game);
    if (!least) continue;
    SCOPED_TRACE(described(game));
    const Given given = game.options();
    ++trial;
    if (game.average) {
      expect_the_least_total(game, *least, eager());
      ++seen[*least == oracle::kNever ? "no average" : "average"];
      continue;
    }
    SolvedGame solved(game.csv(), given, with(eager()));
    ASSERT_EQ(solved.budget().value_or(oracle::kNever), *least);
    const std::string certificate = solved.certificate();
    ASSERT_TRUE(is_accepted(
        certificate, *least == oracle::kNever ? "any number of tests" : "none does in fewer"));
    for (const char* key : {"product", "core", "\"by\"", "becomes", "truth", "after",
                            "null,\"verdict", "plan", "lies"})
      seen[key] += certificate.find(key) != std::string::npos ? 1 : 0;
    if (*least == oracle::kNever) continue;
    expect_it_reads_back(solved, given);
    SolvedGame generous(game.csv(), within(given, *least + 1 + trial % 3));
    EXPECT_TRUE(is_accepted(generous.certificate(), ", a "));
  }
  for (const auto& [feature, count] : seen) EXPECT_GE(count, kSanitized ? 1 : 10) << feature;
}

// With the survey off, the exact search has to find every strategy too.
TEST(GameOracle, NoSwitchChangesAVerdict) {
  std::mt19937_64 random(2);
  for (int trial = 0; trial < trials(1500);) {
    const oracle::ListedGame game = oracle::random_game(random);
    const int least = oracle::least_budget(game).value_or(0);
    if (least < 2 || least > 5) continue;
    Settings settings = eager(without({Idea::dead_ends}));
    settings.switch_off(kGameIdeas[trial++ % kGameIdeas.size()]);
    for (const Idea idea : kGameIdeas)
      if (random() % 8 == 0) settings.switch_off(idea);
    SCOPED_TRACE(described(game) + " without " + settings.off.to_string());
    if (game.average) {
      expect_the_least_total(game, least, settings);
      continue;
    }
    SolvedGame solved(game.csv(), game.options(), with(settings));
    ASSERT_EQ(solved.budget(), least);
    ASSERT_TRUE(is_accepted(solved.certificate(), "none does in fewer"));
  }
}

TEST(GameOracle, NeitherSymmetriesNorThreadsNorTheTableChangeAStrategy) {
  std::mt19937_64 random(3);
  for (int trial = 0; trial < trials(500);) {
    const oracle::ListedGame game = oracle::random_game(random);
    if (const int least = oracle::least_budget(game).value_or(0); least < 3 || least > 6) continue;
    ++trial;
    SCOPED_TRACE(described(game));
    SolvedGame first(game.csv(), game.options(), with(eager(without({Idea::dead_ends}))));
    SolvedGame plain(
        game.csv(), game.options(),
        with(without({Idea::dead_ends, Idea::symmetries, Idea::kept_together, Idea::vectors})));
    SolverOptions forgetful = with(eager(without({Idea::dead_ends})), 3);
    forgetful.table_bytes = 1 << 14;
    SolvedGame threaded(game.csv(), game.options(), forgetful);
    ASSERT_EQ(first.as(Format::json), plain.as(Format::json));
    ASSERT_EQ(first.as(Format::json), threaded.as(Format::json));
    ASSERT_EQ(first.certificate(), threaded.certificate());
  }
}

// A row for each case of the naive oracle, and a column for each weighing.
std::optional<std::string> as_a_table(const Rules& rules, std::string& truth) {
  Rules bare = rules;
  bare.lies = 0;
  bare.truth.reset();
  const std::vector<oracle::LiveCase> cases = oracle::cases(bare);
  const std::vector<Weighing> weighings = oracle::weighings(rules);
  if (weighings.empty() || cases.size() > 150 || cases.size() * weighings.size() > 40'000)
    return std::nullopt;

  // Where answers overlap they are listed. Elsewhere each is known by its first case.
  std::vector<std::string> answers(cases.size());
  std::vector<Answer> listed =
      rules.goal > Goal::exactly ? oracle::least_answers(rules) : std::vector<Answer>{};
  for (Coins coin = 1; rules.goal == Goal::genuine && coin <= rules.coins; ++coin)
    listed.push_back({.goal = Goal::genuine, .genuine = CoinSet{coin}, .k = 1});
  for (std::size_t at = 0; at < listed.size(); ++at) {
    for (std::size_t row = 0; row < cases.size(); ++row)
      if (oracle::correct(rules, listed[at], cases[row])) answers[row] += fmt::format("|a{}", at);
  }
  for (std::size_t row = 0; rules.goal <= Goal::exactly && listed.empty() && row < cases.size();
       ++row) {
    std::size_t first = 0;
    while (first < row && !oracle::settled(bare, {cases[first], cases[row]})) ++first;
    answers[row] = fmt::format("|a{}", first);
  }
  if (std::ranges::count(answers, "") > 0) return std::nullopt;

  std::string text = "case,weight,answer";
  for (std::size_t test = 0; test < weighings.size(); ++test) text += fmt::format(",t{}", test);
  // The last rows are never reached. They give each column all three outcomes, for the lies.
  for (std::size_t row = 0; row < cases.size() + kOutcomes.size(); ++row) {
    const bool real = row < cases.size();
    text += fmt::format("\nc{},{},{}", row, real ? 1 : 0, real ? answers[row].substr(1) : "none");
    for (const Weighing& weighing : weighings) {
      std::string cell;
      for (const Outcome outcome : kOutcomes) {
        if (real ? oracle::can_report(bare, cases[row], weighing, outcome)
                 : index(outcome) == row - cases.size())
          cell += {'|', symbol(outcome)};
      }
      text += ',' + cell.substr(1);
    }
    if (!real || !rules.truth) continue;
    bool is_true = true;
    for (Coins coin = 1; coin <= rules.coins; ++coin)
      is_true &= cases[row].weights[coin - 1] ==
                 rules.truth->heavy.contains(coin) - rules.truth->light.contains(coin);
    if (is_true) truth = fmt::format("c{}", row);
  }
  return text;
}

// Past the sizes that the naive search reaches.
TEST(GameOracle, CoinsWrittenOutAsAGameAgreeWithTheClassEngine) {
  std::mt19937_64 random(4);
  int compared = 0;
  int large = 0;
  for (int trial = 0; trial < trials(900); ++trial) {
    Rules rules = trial % 3 == 0 ? random_further_rules(random, 6) : random_rules(random, 8);
    rules.after.clear();
    if (rules.uses || (rules.goal == Goal::genuine && rules.genuine > 1)) continue;
    std::string truth;
    const std::optional<std::string> csv = as_a_table(rules, truth);
    if (!csv) continue;
    SCOPED_TRACE(to_options(rules));
    Given given{{"lies", std::to_string(rules.lies)}};
    if (rules.fixed) given.emplace_back("fixed", "");
    if (rules.truth) given.emplace_back("truth", truth);

    // Some of these take one engine long and the other no time.
    const auto stop = [] {
      return Stop{.interrupted = [polls = 0]() mutable { return ++polls > 3000; }};
    };
    Solver solver({.threads = 1});
    for (Budget budget = 0; budget <= 7; ++budget) {
      const Verdict on_classes = solve(solver, rules, budget, stop()).verdict;
      const Stop own = stop();
      const Watch watch(own.poll());
      const Verdict listed = SolvedGame(*csv, within(given, budget)).report.solution.verdict;
      if (on_classes == Verdict::unknown || listed == Verdict::unknown) break;
      ASSERT_EQ(name(on_classes), name(listed)) << budget;
      ++compared;
      large += rules.coins + rules.reference > 6 && budget > 2 ? 1 : 0;
      if (listed == Verdict::feasible) break;
    }
  }
  EXPECT_GT(compared, trials(1500));
  EXPECT_GT(large, trials(100));
}

}  // namespace
}  // namespace assay::testing
