// Whatever is done to a certificate, the checker accepts no claim that the oracle finds false.
#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include <fmt/ranges.h>
#include "search/proof/json_lines.hpp"
#include "tests/proofs/certify.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/settings.hpp"

namespace assay::testing {
namespace {

using Lines = std::vector<std::string>;

// What `steps` write to a sink, without the last newline.
template <typename Steps>
std::string written(const Rules& rules, const Steps& steps) {
  std::ostringstream out;
  steps(*json_lines_sink(out, rules));
  return out.str().substr(0, out.str().size() - 1);
}

struct Forgery {
  Rules rules;
  Solution solution;
  bool budget_given = true;
  Lines proof;

  std::string text() const {
    return fmt::format("{}\n{}\n",
                       written(rules, [&](ProofSink& sink) { sink.claim(solution, budget_given); }),
                       fmt::join(proof, "\n"));
  }

  bool is_true() const {
    if (oracle::cases(rules).empty()) return false;
    if (!solution.budget) return oracle::never(rules);
    const Budget budget = *solution.budget;
    if (solution.verdict == Verdict::impossible) return !oracle::feasible(rules, budget);
    return oracle::feasible(rules, budget) &&
           (budget_given || budget == 0 || !oracle::feasible(rules, budget - 1));
  }
};

Forgery honest(Solver& solver, const Rules& rules, std::optional<Budget> budget) {
  Forgery forgery{rules, solve(solver, rules, budget), budget.has_value(), {}};
  std::istringstream lines(certificate(solver, rules, budget));
  for (std::string line; std::getline(lines, line);) forgery.proof.push_back(line);
  forgery.proof.erase(forgery.proof.begin());
  return forgery;
}

class Mutator {
 public:
  explicit Mutator(std::mt19937_64& random) : random_(random) {}

  void change_claim(Forgery& forgery) {
    Rules& rules = forgery.rules;
    Solution& solution = forgery.solution;
    switch (below(11)) {
      case 0:
        rules.coins = std::max<Coins>(1, rules.coins + step());
        break;
      case 1:
        rules.reference = std::max<Coins>(0, rules.reference + step());
        break;
      case 2:
        rules.fakes.low = static_cast<Coins>(below(3));
        rules.fakes.high = rules.fakes.low + static_cast<Coins>(below(2));
        break;
      case 3:
        rules.kind = static_cast<Kind>(below(5));
        break;
      case 4:
        rules.goal = static_cast<Goal>(below(kGoals.size()));
        rules.exactly = static_cast<Coins>(below(3));
        rules.genuine = 1 + static_cast<Coins>(below(3));
        break;
      case 5:
        rules.lies = rules.lies == 0 ? 1 : 0;
        break;
      case 6:
        rules.pan_limit = rules.pan_limit ? std::nullopt : std::optional<Coins>(1);
        break;
      case 7:
        rules.fixed = !rules.fixed;
        break;
      case 8:
        rules.after.clear();
        forgery.budget_given = false;
        break;
      case 9:
        solution.verdict =
            solution.verdict == Verdict::feasible ? Verdict::impossible : Verdict::feasible;
        solution.budget = solution.budget.value_or(2);
        break;
      default:
        shift_budgets(forgery, step());
    }
  }

  void change_further_rules(Rules& rules) {
    switch (below(7)) {
      case 0:
        rules.uses = below(3) == 0 ? std::nullopt : std::optional<Coins>(1 + below(3));
        break;
      case 1:
        rules.ties = static_cast<Ties>(below(2));
        break;
      case 2:
        rules.sizes = static_cast<Sizes>(below(2));
        break;
      case 3:
        rules.truth = below(3) == 0 ? std::nullopt : std::optional(Case{});
        if (rules.truth)
          (below(2) == 0 ? rules.truth->heavy : rules.truth->light)
              .insert(1 + static_cast<Coins>(below(rules.coins)));
        break;
      case 4:
        rules.weights.clear();
        break;
      case 5: {
        if (rules.weights.empty()) rules.weights.resize(rules.coins + rules.reference);
        WeightRun& run = rules.weights[below(rules.weights.size())];
        run = below(2) == 0 ? WeightRun{1, "gold", run.coins}
                            : WeightRun{1 + static_cast<Coins>(below(3)), "", run.coins};
        break;
      }
      default:
        rules.fake = rules.equal = 1 + static_cast<Coins>(below(2));
        rules.unequal = static_cast<Coins>(below(3));
    }
  }

  void change_proof(Lines& proof) {
    if (proof.empty()) return;
    const auto line = proof.begin() + static_cast<int>(below(proof.size()));
    switch (below(6)) {
      case 0:
        proof.erase(line);
        break;
      case 1:
        std::swap(*line, proof[below(proof.size())]);
        break;
      case 2:
        drop_hint(proof);
        break;
      default:
        change_character(*line);
    }
  }

 private:
  std::size_t below(std::size_t bound) { return random_() % bound; }
  int step() { return below(2) == 0 ? 1 : -1; }

  static bool shift_number_after(std::string& line, const std::string& key, int shift) {
    const std::size_t at = line.find(key);
    if (at == std::string::npos) return false;
    std::size_t length = 0;
    const int number = std::stoi(line.substr(at + key.size()), &length);
    line.replace(at + key.size(), length, std::to_string(std::max(0, number + shift)));
    return true;
  }

  // In the claim and in every lemma alike, so that they still fit together.
  static void shift_budgets(Forgery& forgery, int shift) {
    forgery.solution.budget = std::max(0, forgery.solution.budget.value_or(1) + shift);
    for (std::string& line : forgery.proof) {
      for (const char* key : {"\"won\":", "\"lost\":", "\"parity\":", "\"factors_exceed\":"}) {
        shift_number_after(line, key, shift);
      }
    }
  }

  // Keeps the count of hints right, so that only the enumeration can notice.
  static void drop_hint(Lines& proof) {
    for (auto line = proof.end(); line != proof.begin() + 1;) {
      --line;
      if (line->find("\"outcome\"") != std::string::npos &&
          shift_number_after(*(line - 1), "\"hints\":", -1)) {
        proof.erase(line);
        return;
      }
    }
  }

  // Hits budgets, sizes, patterns, weighings, outcomes, ids, maps and trees.
  void change_character(std::string& line) {
    for (int tries = 0; tries < 20; ++tries) {
      char& c = line[below(line.size())];
      for (const std::string_view family : {"0123", "456789", "hl", "<=>", "ABCDEFGH"}) {
        if (family.find(c) == std::string_view::npos) continue;
        c = family[below(family.size())];
        return;
      }
    }
  }

  std::mt19937_64& random_;
};

TEST(Mutation, NoFalseClaimIsAccepted) {
  std::mt19937_64 random(5);
  Mutator mutator(random);
  Solver plain({.threads = 1});
  Solver with_slack(with(kAlwaysSlack));
  int accepted = 0;
  int turned_down = 0;
  for (int round = 0; round < 450; ++round) {
    Solver& solver = round % 2 == 0 ? plain : with_slack;
    Rules rules = round % 6 == 1 ? random_product(random, 5) : random_rules(random, 5);
    rules.fixed = round % 6 == 2;
    // Its least plan may take long to find, and would be left out below.
    if (const Solution in_three = solve(solver, rules, 3); rules.fixed &&
                                                           in_three.verdict != Verdict::feasible &&
                                                           !holds_for_any_budget(in_three.reason))
      continue;

    const std::optional<Budget> least = solve(solver, rules, {}).budget;
    if (least > 3) continue;
    for (const auto budget :
         {std::optional<Budget>(), least, {std::max(least.value_or(2) - 1, 0)}}) {
      const Forgery original = honest(solver, rules, budget);
      for (int mutant = 0; mutant < 40; ++mutant) {
        Forgery forgery = original;
        if (mutant % 4 != 0) mutator.change_claim(forgery);
        if (mutant % 4 != 1) mutator.change_proof(forgery.proof);
        if (mutant % 8 == 3) mutator.change_claim(forgery);
        if (checked(forgery.text()).status != check::Status::valid) {
          ++turned_down;
        } else {
          ++accepted;
          ASSERT_TRUE(forgery.is_true()) << forgery.text();
        }
      }
    }
  }
  EXPECT_GT(accepted, 1000);
  EXPECT_GT(turned_down, 10'000);
}

TEST(Mutation, NorUnderFurtherRules) {
  std::mt19937_64 random(11);
  Mutator mutator(random);
  Solver solver({.threads = 1});
  int accepted = 0;
  int turned_down = 0;
  for (int round = 0; round < trials(600); ++round) {
    Rules rules = round % 5 == 0 ? random_rules(random, 4) : random_further_rules(random, 4);
    const Solution shallow = solve(solver, rules, 3);
    if (shallow.verdict != Verdict::feasible && !holds_for_any_budget(shallow.reason)) continue;
    const std::optional<Budget> least = solve(solver, rules, {}).budget;
    for (const auto budget :
         {std::optional<Budget>(), least, {std::max(least.value_or(2) - 1, 0)}}) {
      const Forgery original = honest(solver, rules, budget);
      for (int mutant = 0; mutant < 32; ++mutant) {
        Forgery forgery = original;
        if (mutant % 2 == 0) mutator.change_further_rules(forgery.rules);
        if (mutant % 4 == 1 || mutant % 8 == 2) mutator.change_claim(forgery);
        if (mutant % 4 == 3 || mutant % 8 == 4) mutator.change_proof(forgery.proof);
        if (checked(forgery.text()).status != check::Status::valid) {
          ++turned_down;
        } else if (forgery.rules != rules || forgery.solution.budget != original.solution.budget ||
                   forgery.solution.verdict != original.solution.verdict ||
                   forgery.budget_given != original.budget_given) {
          ++accepted;
          ASSERT_TRUE(forgery.is_true()) << forgery.text();
        }
      }
    }
  }
  EXPECT_GT(accepted, 500);
  EXPECT_GT(turned_down, 3000);
}

// The cases that are left after random true outcomes are seldom a dead end.
TEST(Mutation, ForgedDeadEndsAreNeverAcceptedWrongly) {
  std::mt19937_64 random(12);
  std::array<int, 2> seen{};
  for (int round = 0; round < trials(1000); ++round) {
    const Rules rules = random_further_rules(random, 4);
    const std::vector<Weighing> weighings = oracle::weighings(rules);
    Knowledge known = with_uses(without_lies(Knowledge(rules)), kNoUseLimit);
    for (int step = 0; step < 8; ++step) {
      const Forgery forgery{rules,
                            {Verdict::impossible, Reason::inseparable},
                            false,
                            {written(rules, [&](ProofSink& sink) { sink.dead_end(known); })}};
      const bool valid = checked(forgery.text()).status == check::Status::valid;
      ++seen[valid];
      ASSERT_TRUE(!valid || oracle::inseparable(rules)) << forgery.text();
      if (weighings.empty()) break;
      known = known.after(weighings[random() % weighings.size()], kOutcomes[random() % 3])
                  .value_or(known);
    }
  }
  EXPECT_THAT(seen, ::testing::Each(::testing::Gt(50)));
}

TEST(Mutation, EveryLineAndEveryByteIsNeeded) {
  Solver solver;
  const Forgery whole = honest(solver, from_options("--coins 7 --pan-limit 1"), {});
  ASSERT_TRUE(verified(whole.text()));
  for (int line = 0; line < std::ssize(whole.proof); ++line) {
    Forgery shorter = whole;
    shorter.proof.erase(shorter.proof.begin() + line);
    EXPECT_TRUE(rejected(shorter.text())) << line;
  }
  const std::string text = certificate("--coins 4", {});
  for (std::size_t length = 0; length + 1 < text.size(); ++length) {
    EXPECT_NE(checked(text.substr(0, length)).status, check::Status::valid) << length;
  }
}

TEST(Mutation, ACoreKeepsOnlyCoinsThatAreThere) {
  const std::string text =
      R"({"format":"assay-certificate","version":1,"puzzle":{"coins":100,"fakes":[0,3],"kind":"light","goal":"count"},"weighings":1,"verdict":"impossible"}
{"id":1,"lost":1,"sizes":[4],"patterns":"- 0l 0ll 0lll","hints":0}
{"id":2,"lost":1,"sizes":[100],"patterns":"- 0l 0ll 0lll","keep":[4],"see":1,"map":[0]}
{"start":2,"members":[[[1,100]]]}
)";
  EXPECT_TRUE(verified(text));
  EXPECT_TRUE(rejected(edited(text, R"("sizes":[100])", R"("sizes":[3])"), "at most its size"));
  EXPECT_TRUE(rejected(edited(text, R"(0ll 0lll","keep")", R"(0lll","keep")"), "a case too many"));
  EXPECT_TRUE(rejected(edited(text, R"("lost":1,"sizes":[100])", R"("lost":2,"sizes":[100])"),
                       "not proved lost"));
}

// Throws the suspects on the pans at random, with no thought for ballast or the pan limit.
int grow(CoinTree& tree, std::mt19937_64& random, Coins suspects, Budget depth) {
  if (depth == 0) return CoinTree::kLeaf;
  CoinTree::Fork fork;
  for (Coins coin = 0; coin < suspects; ++coin) {
    const auto side = random() % 3;
    if (side < 2) (side == 0 ? fork.left : fork.right).push_back(static_cast<std::uint16_t>(coin));
  }
  const auto at = static_cast<int>(tree.forks.size());
  tree.forks.emplace_back();
  for (int& next : fork.next) next = grow(tree, random, suspects, depth - 1);
  tree.forks[at] = fork;
  return at;
}

TEST(Mutation, RandomTreesWinOnlyFeasiblePuzzles) {
  std::mt19937_64 random(10);
  int accepted = 0;
  for (int round = 0; round < 400; ++round) {
    const Rules rules = round < 250 ? random_rules(random, 4) : random_further_rules(random, 4);
    const Knowledge start(rules);
    for (int attempt = 0; attempt < 60; ++attempt) {
      const Budget budget = 1 + attempt % 2;
      CoinTree tree;
      grow(tree, random, start.position().suspects(), attempt % 5 == 0 ? budget + 1 : budget);
      const Forgery forgery{rules,
                            {Verdict::feasible, Reason::found, budget},
                            true,
                            {written(rules, [&](ProofSink& sink) {
                              sink.won_by_tree({1, start.position(), budget}, tree);
                              sink.start(1, start);
                            })}};
      if (checked(forgery.text()).status != check::Status::valid) continue;
      ++accepted;
      ASSERT_TRUE(forgery.is_true()) << forgery.text();
    }
  }
  EXPECT_GT(accepted, 100);
}

TEST(Mutation, ForgedTwinsAreJudgedAsTheOracleDoes) {
  std::mt19937_64 random(7);
  int accepted = 0;
  for (int round = 0; round < 300; ++round) {
    const Rules rules = random_rules(random, 3);
    const std::vector<Case> cases = Knowledge(rules).list_cases(27);
    bool any = false;
    for (std::size_t a = 0; a < cases.size(); ++a) {
      for (std::size_t b = a; b < cases.size(); ++b) {
        const auto twins = a == b ? std::vector{cases[a]} : std::vector{cases[a], cases[b]};
        const Forgery forgery{rules,
                              {Verdict::impossible, Reason::inseparable},
                              false,
                              {written(rules, [&](ProofSink& sink) { sink.inseparable(twins); })}};
        any = any || checked(forgery.text()).status == check::Status::valid;
      }
    }
    ASSERT_EQ(any, oracle::inseparable(rules)) << to_options(rules);
    accepted += any ? 1 : 0;
  }
  EXPECT_GT(accepted, 20);
}

TEST(Mutation, ForgedParityIsNeverAcceptedWrongly) {
  int accepted = 0;
  for (const char* more : {"", "--reference 1", "--goal identify", "--goal detect"}) {
    for (const char* fakes : {"1", "0..1", "1 --kind light", "0..1 --kind heavy", "0..2"}) {
      for (int coins = 1; coins <= 8; ++coins) {
        for (const Budget budget : {1, 2}) {
          const Forgery forgery{
              from_options(fmt::format("--fixed --coins {} --fakes {} {}", coins, fakes, more)),
              {Verdict::impossible, Reason::parity, budget},
              true,
              {fmt::format(R"({{"parity":{}}})", budget)}};
          if (checked(forgery.text()).status != check::Status::valid) continue;
          ++accepted;
          EXPECT_TRUE(forgery.is_true()) << forgery.text();
        }
      }
    }
  }
  EXPECT_GE(accepted, 12);
}

}  // namespace
}  // namespace assay::testing
