#include "tools/assay/typed/pans.hpp"

#include <algorithm>

namespace assay::cli {
namespace {

constexpr std::string_view kBetweenCoins = ", ; + & ( ) [ ] { }";
constexpr std::string_view kAroundCoins = "weigh compare coin coins ball balls and";
constexpr std::string_view kNeverCoins = "heavy light fake fakes genuine answer none left right";

// The surest dividers come first: "v" may also be a coin.
constexpr std::array<std::string_view, 2> kDividers{"vs versus against | / :", "v"};

// A word in one letter case is a coin for each letter. Capitals always are, so that a plan may
// weigh FAKE against COIN.
bool spells_coins(const Token& token) {
  return token.capitals() || (token.lower_case() && !token.is(kNeverCoins));
}

// Joins `next` to the last mention. In a chain such as 1-2-3 the dashes only part the coins.
bool join_mention(Mentions& mentions, Mention::Join join, bool chained, const Mention& next) {
  Mention& last = mentions.back();
  if (!chained) {
    last.last = next.first;
    last.join = join;
    return true;
  }
  if (join != Mention::Join::dash || last.join == Mention::Join::range) return false;
  if (last.join == Mention::Join::dash) {
    const Mention middle{last.last, last.last, last.letter};
    last = {last.first, last.first, last.letter};
    mentions.push_back(middle);
  }
  mentions.push_back(next);
  return true;
}

std::optional<Pans> pans_around(Tokens tokens, std::size_t divider) {
  Tokens rest = tokens.subspan(divider + 1);
  skip(rest, tokens[divider].is("right") ? "pan : =" : ".");
  std::optional<Mentions> left = read_mentions(tokens.first(divider));
  std::optional<Mentions> right = read_mentions(rest);
  if (!left || !right || left->front().letter != right->front().letter) return std::nullopt;
  return Pans{std::move(*left), std::move(*right)};
}

}  // namespace

std::optional<Mentions> read_mentions(Tokens tokens) {
  const bool numbered = std::ranges::any_of(tokens, &Token::number);
  Mentions mentions;
  auto join = Mention::Join::none;
  bool chained = false;
  const auto add = [&](Coins coin, bool letter) {
    const Mention next{coin, coin, letter};
    if (letter == numbered) return false;
    const bool joined = join != Mention::Join::none;
    if (joined && !join_mention(mentions, join, chained, next)) return false;
    if (!joined) mentions.push_back(next);
    chained = joined;
    join = Mention::Join::none;
    return true;
  };

  for (const Token& token : tokens) {
    const bool prose = numbered || !token.capitals();
    const bool may_join = !mentions.empty() && join == Mention::Join::none;
    if (token.number()) {
      if (!add(token.value, false)) return std::nullopt;
    } else if (may_join && (token.is("- ..") || (prose && token.is("to through")))) {
      join = token.is("-") ? Mention::Join::dash : Mention::Join::range;
    } else if (token.is(kBetweenCoins) || (prose && token.is(kAroundCoins))) {
      continue;
    } else if (!spells_coins(token) ||
               !std::ranges::all_of(token.text, [&](char letter) { return add(letter, true); })) {
      return std::nullopt;
    }
  }
  if (mentions.empty() || join != Mention::Join::none) return std::nullopt;
  return mentions;
}

std::optional<Pans> read_named_pans(Tokens tokens) {
  if (tokens.empty() || !tokens.front().is("left")) return std::nullopt;
  skip(tokens, "left pan : =");
  const auto right = std::ranges::find_if(tokens, [](auto& token) { return token.is("right"); });
  return right == tokens.end() ? std::nullopt : pans_around(tokens, right - tokens.begin());
}

std::optional<Pans> read_pans(Tokens tokens) {
  if (std::optional<Pans> named = read_named_pans(tokens)) return named;
  while (!tokens.empty() && tokens.back().is(". : | ?")) tokens = tokens.first(tokens.size() - 1);
  for (const std::string_view dividers : kDividers) {
    std::vector<std::size_t> places;
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
      if (tokens[at].is(dividers)) places.push_back(at);
    }
    // Of "V" and "v" among letters, the capital is the coin.
    if (places.size() > 1) std::erase_if(places, [&](auto at) { return tokens[at].text == "V"; });
    if (!places.empty()) return places.size() == 1 ? pans_around(tokens, places[0]) : std::nullopt;
  }
  return std::nullopt;
}

bool divides(const Token& token) { return token.is(kDividers[0]) || token.is(kDividers[1]); }

}  // namespace assay::cli
