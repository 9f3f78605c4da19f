#include "tools/check/games/claim.hpp"

#include <array>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/limits.hpp"
#include "tools/check/games/lower_end.hpp"
#include "tools/check/games/upper_end.hpp"
#include "tools/check/read/fields.hpp"

namespace assay::check::games {
namespace {

struct Claim {
  bool feasible = false;
  Budget budget;
  bool least = false;
  std::optional<Number> total{};
  Number weight = 0;
  Budget least_within{};
};

Claim claim_in(const Json& head, bool is_a_result) {
  require<Refused>(member(head, "version") == 2, "a listed game needs version 2");
  require(text_at(head, "verdict") != "unknown", "an unknown verdict claims nothing");
  constexpr std::array<std::string_view, 2> kVerdicts{"impossible", "feasible"};
  Claim claim{word_at(head, "verdict", kVerdicts) == 1, {}};
  if (!member(head, "weighings").is_null())
    claim.budget = static_cast<int>(limited_at(head, "weighings", 0, kMaxBudget));
  require(claim.budget || !claim.feasible, "a feasible verdict needs a budget");
  require(claim.feasible || !is_a_result,
          "a result that says impossible holds no proof: check its certificate");
  if (!is_a_result)
    allow_keys(head, {"format", "version", "puzzle", "weighings", "verdict", "least", "average"});
  claim.least = !is_a_result && flag_at(head, "least");
  require(claim.feasible || !claim.least, "only a feasible budget can be the least");
  if (!head.contains("average")) return claim;
  require(claim.feasible && !claim.least, "an average needs a feasible budget, without \"least\"");
  const Json& average = head["average"];
  allow_keys(average, {"total", "cases", "least_within"});
  claim.total = limited_at(average, "total", 0, kMaxTotal);
  claim.weight = limited_at(average, "cases", 0, kMaxTotal);
  if (!is_a_result)
    claim.least_within =
        static_cast<int>(limited_at(average, "least_within", *claim.budget, kMaxBudget));
  return claim;
}

std::string tests_text(int budget) {
  return fmt::format("{} test{}", budget, budget == 1 ? "" : "s");
}

std::string sentence(const Game& game, const Claim& claim) {
  std::string text = fmt::format("{}, {} {} {} in {}", game.words(), claim.feasible ? "a" : "no",
                                 game.fixed() ? "fixed plan" : "strategy",
                                 game.has_answers() ? "finds a right answer" : "wins",
                                 claim.budget ? tests_text(*claim.budget) : "any number of tests");
  if (claim.least) text += ", and none does in fewer";
  if (claim.total) {
    text += fmt::format(", with {}/{} on average", *claim.total, claim.weight);
    text += claim.least_within
                ? ", and none within " + tests_text(*claim.least_within) + " has less"
                : " (not checked to be the least)";
  }
  return text + '.';
}

void check_lower_end(const Game& game, const Claim& claim, Input& input) {
  Json states;
  read_value(input, states);
  const LowerEnd proof(game, states, claim.total.has_value(), input);
  const Budget wanted = claim.total   ? claim.least_within
                        : claim.least ? Budget(*claim.budget - 1)
                                      : claim.budget;
  require(serves(proof.conclusion().within, wanted) && proof.conclusion().total >= claim.total,
          "that lemma is too weak for the claim");
}

}  // namespace

bool states_a_game(const Json& head) {
  return head.contains("puzzle") && head["puzzle"].contains("game");
}

std::string proved_claim(const Json& head, bool is_a_result, Input& input) {
  const Claim claim = claim_in(head, is_a_result);
  const Game game(head["puzzle"], claim.total.has_value());
  if (!is_a_result && (!claim.feasible || (claim.least && claim.budget > 0) || claim.total > 0U))
    check_lower_end(game, claim, input);
  if (!claim.feasible) return sentence(game, claim);

  Json line;
  if (!is_a_result) read_value(input, line);
  const Cost cost =
      is_a_result ? cost_in_a_result(game, head) : cost_in_a_certificate(game, line, input);
  require(cost.tests <= static_cast<Number>(*claim.budget), "it takes {} tests", cost.tests);
  Number weight = 0;
  for (const Item& item : game.start()) weight += item.weight;
  require(!claim.total || (cost.total == claim.total && weight == claim.weight),
          "its average is {}/{}", cost.total, weight);
  return sentence(game, claim);
}

}  // namespace assay::check::games
