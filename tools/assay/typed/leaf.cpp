#include "tools/assay/typed/leaf.hpp"

#include <algorithm>

#include "engine/base/errors.hpp"
#include "tools/assay/wording/goal_words.hpp"

namespace assay::cli {
namespace {

constexpr std::string_view kHeavyWords = "heavy heavier";
constexpr std::string_view kLightWords = "light lighter";
constexpr std::string_view kLeafPadding =
    "answer so the coin coins ball balls is are it there must be too and : = . ! ( ) , ;";

// Some coins, and what is said of them.
struct Clause {
  std::vector<Token> coins;
  bool heavy = false;
  bool light = false;
  bool fake = false;
  bool genuine = false;

  bool said() const { return heavy || light || fake || genuine; }
};

[[noreturn]] void refuse_leaf(Tokens tokens) {
  throw BadInput(quote(tokens) +
                 " is neither a weighing like 1 2 v 3 4 nor an answer like 3 light");
}

// "heavy or light" says no more than "fake".
bool either_way(Tokens three) {
  return three[1].is("or /") && ((three[0].is(kHeavyWords) && three[2].is(kLightWords)) ||
                                 (three[0].is(kLightWords) && three[2].is(kHeavyWords)));
}

Conclusion labelled_as(Goal goal, Coins label) { return {.labels = {{goal, label}}}; }
Conclusion tilted(Direction way) { return labelled_as(Goal::direction, static_cast<Coins>(way)); }

// The leaves that name no coin.
std::optional<Conclusion> read_summary(Tokens words, const Game& game) {
  const auto matches = [&](std::span<const std::string_view> form) {
    return std::ranges::equal(words, form, [&](const Token& word, std::string_view some) {
      return some == "K" ? word.number() && word.value == game.wanted() : word.is(some);
    });
  };
  const auto reads = [&](std::initializer_list<std::string_view> form) { return matches(form); };
  for (const TypedLabel& typed : words_of(game.goal()).typed) {
    if (matches(typed.words)) return labelled_as(game.goal(), typed.label);
  }
  if (reads({"impossible never unreachable -"}) || reads({"cannot not", "happen occur possible"})) {
    return Conclusion{.never = true};
  }
  if (reads({"none no"}) || reads({"no none", kFakeWords}) || reads({"all", kGenuineWords})) {
    return labelled_as(Goal::detect, 0);
  }
  if (reads({"yes"}) || reads({kFakeWords}) || reads({"some", kFakeWords}))
    return labelled_as(Goal::detect, 1);
  if (reads({"neither"})) return tilted(Direction::none);
  if (reads({kHeavyWords})) return tilted(Direction::heavy);
  if (reads({kLightWords})) return tilted(Direction::light);
  return std::nullopt;
}

// "2" and "2 fakes", but not "coin 2 is fake".
std::optional<Conclusion> read_count(Tokens tokens) {
  skip(tokens, "answer count there is are : =");
  if (tokens.empty() || !tokens.front().number()) return std::nullopt;
  const Coins count = tokens.front().value;
  tokens = tokens.subspan(1);
  skip(tokens, "fake fakes coin coins .");
  return tokens.empty() ? std::optional(labelled_as(Goal::count, count)) : std::nullopt;
}

// Parts "1 2 heavy 3 light", or "heavy 1 2 light 3", into clauses.
std::vector<Clause> read_clauses(Tokens words) {
  std::vector<Clause> clauses(1);
  bool words_first = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const Token& word = words[at];
    const bool suffix = at > 0 && words[at - 1].number();
    const bool last = at + 1 == words.size();
    const bool sign = suffix && word.glued && (last || !words[at + 1].glued);
    const bool heavy = word.is(kHeavyWords) || (suffix && word.is("h")) || (sign && word.is("+"));
    const bool light = word.is(kLightWords) || (suffix && word.is("l")) || (sign && word.is("-"));
    const bool saying = heavy || light || word.is(kFakeWords) || word.is(kGenuineWords);
    if (at == 0) words_first = saying;

    const bool whole = clauses.back().said() && !clauses.back().coins.empty();
    if (whole && saying == words_first && !(saying && last)) clauses.emplace_back();
    Clause& clause = clauses.back();
    clause.heavy = clause.heavy || heavy;
    clause.light = clause.light || light;
    clause.fake = clause.fake || word.is(kFakeWords);
    clause.genuine = clause.genuine || word.is(kGenuineWords);
    if (!saying) clause.coins.push_back(word);
  }
  return clauses;
}

}  // namespace

std::optional<Conclusion> read_leaf(Tokens tokens, const Game& game, const Numbering& numbering) {
  if (tokens.empty() || (tokens.size() == 1 && tokens.front().is(".. ?"))) return std::nullopt;
  if (words_of(game.goal()).numbers_count) {
    if (std::optional<Conclusion> count = read_count(tokens)) return count;
  }
  std::vector<Token> words;
  for (const Token& token : tokens) {
    const bool padding = token.is(kLeafPadding) || (!numbering.letters() && token.is("a"));
    if (!padding) words.push_back(token);
    if (words.size() >= 3 && either_way(Tokens(words).last(3))) {
      words.resize(words.size() - 2);
      words.back().text = "fake";
    }
  }
  if (std::optional<Conclusion> summary = read_summary(words, game)) return summary;

  Conclusion conclusion;
  for (const Clause& clause : read_clauses(words)) {
    const std::optional<Mentions> mentions = read_mentions(clause.coins);
    const bool faulty = clause.heavy || clause.light || clause.fake;
    if (!mentions || mentions->front().letter != numbering.letters() ||
        (clause.heavy && clause.light) || (clause.genuine && faulty)) {
      refuse_leaf(tokens);
    }
    const bool genuine = clause.genuine || (!faulty && game.form() == AnswerForm::genuine_coins);
    Coins repeated = 0;
    CoinSet& list = clause.heavy   ? conclusion.heavy
                    : clause.light ? conclusion.light
                    : genuine      ? conclusion.genuine
                                   : conclusion.fakes;
    list |= numbering.coins(*mentions, repeated);
    // Where the goal is to name every fake, a leaf that names some says that there are no more.
    conclusion.no_others = conclusion.no_others || (!genuine && names_fakes(game.goal()));
  }
  return conclusion;
}

}  // namespace assay::cli
