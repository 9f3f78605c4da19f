#include "tools/check/games/claim.hpp"

#include "tools/check/base/errors.hpp"
#include "tools/check/games/lower_end.hpp"
#include "tools/check/games/upper_end.hpp"
#include "tools/check/read/verdict.hpp"

namespace assay::check::games {
namespace {

void check_lower_end(const Game& game, const Verdict& claim, Input& input) {
  Json states;
  read_value(input, states);
  const LowerEnd proof(game, states, claim.total.has_value(), input);
  require(serves(proof.conclusion().within, claim.lower_end()) &&
              proof.conclusion().total >= claim.total,
          "that lemma is too weak for the claim");
}

void check_upper_end(const Game& game, const Verdict& claim, const Cost& cost) {
  require(cost.tests <= static_cast<Number>(*claim.budget), "it takes {} tests", cost.tests);
  Number weight = 0;
  for (const Item& item : game.start()) weight += item.weight;
  require(!claim.total || (cost.total == claim.total && weight == claim.weight),
          "its average is {}/{}", cost.total, weight);
}

}  // namespace

std::string proved_claim(const Json& head, bool is_a_result, Input& input) {
  const Verdict claim(head, is_a_result);
  const Game game(head["puzzle"], claim.total.has_value());
  if (claim.has_a_lower_end()) check_lower_end(game, claim, input);
  if (is_a_result) {
    check_upper_end(game, claim, cost_in_a_result(game, head));
  } else if (claim.feasible) {
    Json line;
    read_value(input, line);
    check_upper_end(game, claim, cost_in_a_certificate(game, line, input));
  }
  return game.words() + ", " +
         claim.words(game.fixed() ? "fixed plan" : "strategy",
                     game.has_answers() ? "finds a right answer" : "wins", "test");
}

}  // namespace assay::check::games
