#include <algorithm>

#include "engine/rules/game.hpp"
#include "tools/formats/typed/reading.hpp"
#include "tools/formats/wording/goal_words.hpp"

namespace assay::formats {
namespace {

Conclusion labelled_as(Goal goal, Coins label) { return {.labels = {{goal, label}}}; }

// The leaves that name no coin.
std::optional<Conclusion> read_summary(std::vector<Token> words, const Game& game) {
  std::erase_if(words, [](const Token& word) { return word.among("():=,") || word.is("count"); });
  const auto matches = [&](std::span<const std::string_view> form) {
    return std::ranges::equal(words, form, [&](const Token& word, std::string_view some) {
      return word.is(some == "K" ? std::to_string(game.wanted) : std::string(some));
    });
  };
  const auto reads = [&](std::initializer_list<std::string_view> form) { return matches(form); };
  if (words_of(game.goal).numbers_count && !words.empty() && words[0].within('0', '9') &&
      !mentions(tokenise(words[0].typed, 0), "coin #") &&
      (words.size() == 1 || (words.size() == 2 && words[1].is("fake fakes") &&
                             words[1].text.begin() - words[0].text.end() == 1))) {
    return labelled_as(Goal::count, words[0].value);
  }
  for (const TypedLabel& typed : words_of(game.goal).typed)
    if (matches(typed.words)) return labelled_as(game.goal, typed.label);
  if (reads({"impossible never unreachable"}) ||
      reads({"cannot can't not won't", "happen occur possible"}))
    return Conclusion{.never = true};
  if (reads({"none no"}) || reads({"no none", kFakeWords}) || reads({"all", kGenuineWords}))
    return labelled_as(Goal::detect, 0);
  if (reads({"some", kFakeWords}) ||
      (labelled(game.goal) && (reads({"yes"}) || reads({kFakeWords}))))
    return labelled_as(Goal::detect, 1);
  if (reads({"neither"})) return labelled_as(Goal::direction, static_cast<Coins>(Direction::none));
  return std::nullopt;
}

// Parts "1 2 heavy 3 light", or "heavy 1 2 light 3", into claims.
std::vector<Tokens> claims_in(Tokens words) {
  std::vector<Tokens> claims;
  const auto tells = [](const Token& word) { return word.among("cHLFGb"); };
  const bool words_first = std::find_if(words.rbegin(), words.rend(), tells)->tag == 'c';
  auto start = words.begin();
  bool coins = false;
  bool said = false;
  for (auto at = start; at != words.end(); ++at) {
    if (coins && said && at->among(words_first ? "HLFGb" : "c") && has({at, words.end()}, "c")) {
      claims.emplace_back(std::exchange(start, at), at);
      coins = said = false;
    }
    coins = coins || at->tag == 'c';
    said = said || (at->among("HLFGb") && (words_first || coins));
  }
  claims.emplace_back(start, words.end());
  return claims;
}

// "piles 1 2 and 3 4".
std::optional<Observation> read_piles(Tokens words, Goal goal, const Numbering& numbering) {
  const auto is_and = [](const Token& word) { return word.is("and &"); };
  const auto between = std::ranges::find_if(words, is_and);
  const Weighing piles{numbering.coins({words.begin(), between}),
                       numbering.coins({between, words.end()})};
  if (std::ranges::count_if(words, is_and) != 1 || piles.left.empty() || piles.right.empty())
    return std::nullopt;
  return Observation{{.piles = piles, .piles_differ = goal == Goal::unequal}};
}

}  // namespace

std::optional<Observation> direction_in(Tokens tokens) {
  if (has(tokens, "HD") == has(tokens, "LU")) return std::nullopt;
  const Direction way = has(tokens, "HD") ? Direction::heavy : Direction::light;
  return Observation{labelled_as(Goal::direction, static_cast<Coins>(way))};
}

std::optional<Observation> read_observation(Tokens words, const Rules& rules,
                                            const Numbering& numbering) {
  const Game game = Game::of(rules);
  if (const auto summary = read_summary({words.begin(), words.end()}, game))
    return Observation{*summary};
  const bool clears = game.form() == AnswerForm::genuine_coins;
  if (only(words, "HLFh():=,")) return clears ? std::nullopt : direction_in(words);
  if (game.form() == AnswerForm::piles && only(words.subspan(words[0].is("piles")), "c,-~():"))
    return read_piles(words, rules.goal, numbering);
  if (!only(words, "c,-~():=HLFGbh") || (has(words, "h") && has(words, "G")) || !has(words, "c") ||
      words_of(game.goal).numbers_count)
    return std::nullopt;

  Observation said{.narrows = has(words, "h")};
  Conclusion& told = said.told;
  for (const Tokens claim : claims_in(words)) {
    const bool faulty = has(claim, "HLFb");
    const Token* word = find(claim, "HLFGb");
    const bool split = word != nullptr && has({claim.data(), word}, "c") && claim.back().tag == 'c';
    if (split || (has(claim, "H") && has(claim, "L")) || (has(claim, "G") && faulty) ||
        (word == nullptr && told != Conclusion{}) || (labelled(game.goal) && !has(claim, "HLG")))
      return std::nullopt;
    const bool genuine = has(claim, "G") || (!faulty && !said.narrows && clears);
    (has(claim, "H")   ? told.heavy
     : has(claim, "L") ? told.light
     : genuine         ? told.genuine
                       : told.fakes) |= numbering.coins(claim);
    // Where the goal is to name every fake, a leaf that names some says that there are no more.
    told.no_others = told.no_others || (!genuine && names_fakes(game.goal));
  }
  return said;
}

}  // namespace assay::formats
