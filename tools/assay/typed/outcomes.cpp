#include "tools/assay/typed/outcomes.hpp"

#include <algorithm>
#include <optional>

#include "engine/base/errors.hpp"

namespace assay::cli {
namespace {

constexpr std::string_view kSigns = "< = >";
constexpr std::string_view kSides = "left right";
constexpr std::string_view kDown = "heavy heavier down sinks falls drops lower";
constexpr std::string_view kUp = "light lighter up rises higher";
constexpr std::string_view kLevel = "balanced balance balances equal even level same";
constexpr std::string_view kNotLevel = "not unbalanced unequal uneven else otherwise";
constexpr std::string_view kPadding =
    "if when case the pan pans side sides scale scales is are goes on to it they both tips tilts";

Outcome outcome_of_sign(const Token& sign) {
  return *std::ranges::find(kOutcomes, sign.text.front(), symbol);
}

Outcome seen_from_right(Outcome outcome) { return kOutcomes[2 - index(outcome)]; }

bool double_arrow(Tokens tokens) {
  return tokens.size() >= 2 && tokens[0].is("=") && !tokens[0].glued && tokens[1].is(">") &&
         tokens[1].glued;
}

// "left > right", or "R < L".
std::optional<Outcome> take_comparison(Tokens& tokens) {
  if (tokens.size() < 3 || !tokens[1].is(kSigns)) return std::nullopt;
  const bool forward = tokens[0].is("l left") && tokens[2].is("r right");
  if (!forward && !(tokens[0].is("r right") && tokens[2].is("l left"))) return std::nullopt;
  const Outcome outcome = outcome_of_sign(tokens[1]);
  tokens = tokens.subspan(3);
  return forward ? outcome : seen_from_right(outcome);
}

// "left heavier", "heavy on the left", "the pans balance".
std::optional<Outcome> take_phrase(Tokens& tokens) {
  const Tokens start = tokens;
  std::optional<bool> left;
  std::optional<bool> down;
  for (; !tokens.empty() && !(left && down); tokens = tokens.subspan(1)) {
    const Token& token = tokens.front();
    if (token.is(kNotLevel)) {
      throw BadInput(quote(tokens.first(1)) + " may mean either tilt; give < and > a line each");
    }
    if (token.is(kLevel) && !left && !down) {
      tokens = tokens.subspan(1);
      return Outcome::balanced;
    }
    if (token.is(kSides) && !left) {
      left = token.is("left");
    } else if ((token.is(kDown) || token.is(kUp)) && !down) {
      down = token.is(kDown);
    } else if (!token.is(kPadding)) {
      break;
    }
  }
  if (!left && !down) return std::nullopt;
  if (!left || !down) {
    throw BadInput(quote(start.first(start.size() - tokens.size())) +
                   (left ? " may mean the heavier or the lighter pan" : " may mean either pan") +
                   "; write < or >");
  }
  skip(tokens, "pan side");
  if (!tokens.empty() && tokens.front().is("than")) skip(tokens, "than the left right pan side");
  return *left == *down ? Outcome::left_heavier : Outcome::left_lighter;
}

}  // namespace

std::vector<Outcome> take_outcomes(Tokens& tokens) {
  Tokens rest = tokens;
  const bool bracketed = !rest.empty() && rest.front().is("( [");
  if (bracketed) rest = rest.subspan(1);
  skip(rest, kPadding);

  std::vector<Outcome> outcomes;
  while (!rest.empty() && rest.front().is(kSigns) && (outcomes.empty() || !double_arrow(rest))) {
    outcomes.push_back(outcome_of_sign(rest.front()));
    rest = rest.subspan(1);
  }
  if (outcomes.empty()) {
    std::optional<Outcome> outcome = take_comparison(rest);
    if (!outcome) outcome = take_phrase(rest);
    if (!outcome) return {};
    outcomes.push_back(*outcome);
  }

  if (bracketed) skip(rest, ") ]");
  if (double_arrow(rest)) rest = rest.subspan(2);
  skip(rest, ": , ; . -> then");
  if (rest.size() > 1) skip(rest, "-");  // a dash alone is a leaf: no case comes here
  tokens = rest;
  return outcomes;
}

bool tells_outcome(const Token& token) {
  return std::ranges::any_of(std::array{kSigns, kSides, kDown, kUp, kLevel, kNotLevel},
                             [&](std::string_view words) { return token.is(words); });
}

}  // namespace assay::cli
