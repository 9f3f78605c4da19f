#include "tools/formats/typed/text.hpp"

#include <algorithm>

#include "assay/check_strategy.hpp"
#include "engine/rules/goals.hpp"

namespace assay::formats {
namespace {

constexpr int kTokensOfAProgram = 10'000;  // nobody types so many

// A weighing counts for more with equal pans, and with a word between them.
int score_of(std::span<const Phrase> phrases) {
  int score = 0;
  for (const Phrase& phrase : phrases)
    if (phrase.weighs())
      score += !equal_pans(phrase.pans[0], phrase.pans[1]) ? -1 : has(phrase.tokens, "vwl") ? 8 : 2;
  return std::ranges::any_of(phrases, &Phrase::weighs) ? std::max(score, 1) : 0;
}

}  // namespace

void Text::parse(int least_heading) {
  const std::span top = lines.first(std::min(lines.size(), kLinesWithAKey));
  const Nouns nouns(top);
  Layout with_signs{{.nouns = nouns}, 0, {{'+', 0}, {'-', 0}}};
  with_signs.read(top);
  const Legend legend = legend_in(with_signs.tokens);
  std::pair<int, std::ptrdiff_t> best{-1, 0};
  for (const Script script : {Script::digits, Script::capitals, Script::small_letters}) {
    if (best.first > 0 && std::ssize(layout.tokens) > kTokensOfAProgram) break;
    Layout other{{script, rules.coins + rules.reference, nouns}, least_heading, legend};
    other.read(lines);
    std::vector<Phrase> found = phrases_of(other.tokens);
    std::pair score{score_of(found), std::ranges::count(other.tokens, 'c', &Token::tag)};
    if (script == Script::digits && score.first > 0) score.second = kMaxCoins;
    if (score <= best) continue;
    best = score;
    layout = std::move(other);
    phrases = std::move(found);
  }
  if (const Tokens key = key_to_bare_sides(layout.tokens); !key.empty()) {
    for (Phrase& phrase : phrases)
      if (phrase.signs == "?") phrase.signs = has(key, "HD") ? '>' : '<';
  }
}

Draft Text::number_by(std::vector<TypedPans> pans) {
  // Coin 0 may be on no pan, and only in "the coins 0 to 8" or in an answer.
  for (const Token& token : layout.tokens)
    if (token.text == "0" && token.tag == 'c' && names_fakes(rules.goal) && rules.fakes.low > 0)
      pans.push_back({Tokens(&token, 1), {}});
  Draft draft{.names = {.noun = layout.style.nouns.singular()}};
  numbering = {pans, rules, dashes, has(layout.tokens, "wl") && has(layout.tokens, "ix"), draft};
  for (const auto& [own, sign] : layout.legend)
    if (own != sign) draft.notes.push_back(fmt::format("By the text's key, {} is {}.", own, sign));
  return draft;
}

bool Text::valid(const Draft& draft) const { return check_strategy(rules, draft).valid(); }

std::optional<bool> Text::on_the_right(const Phrase& condition, const Weighing& weighing) const {
  const auto& [left, right] = weighing;
  const CoinSet own = numbering.coins(condition.pans[0]);
  const CoinSet other = numbering.coins(condition.pans[1]);
  const bool turned =
      condition.subject == 'r' || (condition.subject == 'c' && (own & left).empty());
  const bool fits =
      condition.signs.find_first_of("<>") != std::string::npos
          ? (own - (turned ? right : left)).empty() && (other - (turned ? left : right)).empty()
          : ((own | other) - left - right).empty();
  return fits ? std::optional(turned) : std::nullopt;
}

}  // namespace assay::formats
