#include "tools/formats/wording/sentences.hpp"

#include <fmt/format.h>

#include <cctype>
#include <vector>

#include "engine/base/joined.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/goal_words.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kLongestSuspicion = 300;

std::string coins_are(const CoinSet& coins, std::string_view what) {
  return fmt::format("{} {} {}", coins_phrase(coins), coins.size() == 1 ? "is" : "are", what);
}

}  // namespace

std::string coins_phrase(const CoinSet& coins) {
  return coin_names().noun + (coins.size() == 1 ? " " : "s ") + to_text(coins);
}

std::string signs_text(std::span<const Outcome> outcomes, const Instrument& instrument) {
  std::vector<std::string_view> signs;
  for (const Outcome outcome : outcomes) signs.push_back(instrument.names_of(outcome).sign);
  return joined(signs, " ");
}

std::string key_to_the_signs(const Instrument& instrument) {
  std::vector<std::string> meanings;
  for (const Outcome outcome : instrument.outcomes()) {
    const OutcomeNames names = instrument.names_of(outcome);
    meanings.push_back(fmt::format("{} is {}", names.sign, names.words));
  }
  return joined(meanings, ", ");
}

std::string counted_cases(Count cases) {
  return cases < kHuge ? counted(static_cast<Coins>(cases), "case") : "over 10^18 cases";
}

std::string to_clause(const Case& one) {
  return to_clause(Answer{.heavy = one.heavy, .light = one.light}) + amounts_remark(one);
}

std::string to_clause(const Answer& answer) {
  if (labelled(answer.goal))
    return words_of(answer.goal).clause(row_of(answer.goal).told(answer), answer.k);
  if (const auto& [left, right] = answer.piles; !left.empty()) {
    return fmt::format("{} {} the same as {}", coins_phrase(left),
                       answer.goal == Goal::equal ? (left.size() == 1 ? "weighs" : "weigh")
                       : left.size() == 1         ? "does not weigh"
                                                  : "do not weigh",
                       coins_phrase(right));
  }
  std::vector<std::string> parts;
  if (!answer.heavy.empty()) parts.push_back(coins_are(answer.heavy, "heavy"));
  if (!answer.light.empty()) parts.push_back(coins_are(answer.light, "light"));
  if (!answer.fakes.empty()) parts.push_back(coins_are(answer.fakes, "fake"));
  if (!answer.genuine.empty()) parts.push_back(coins_are(answer.genuine, "genuine"));
  return parts.empty() ? "there is no fake" : joined(parts, " and ");
}

std::string to_sentence(const Answer& answer) {
  std::string sentence = to_clause(answer) + '.';
  sentence.front() = static_cast<char>(std::toupper(sentence.front()));
  return sentence;
}

std::string still_possible(const Knowledge& knowledge) {
  return fmt::format(
      "{}{}: {}", is_thinned(knowledge) && knowledge.cases() < kHuge ? "at least " : "",
      counted_cases(knowledge.cases()), elided(suspicions(knowledge), kLongestSuspicion));
}

std::string elided(std::string text, std::size_t most) {
  if (text.size() <= most) return text;
  std::size_t end = std::min(text.rfind(' ', most - 4), most - 4);
  while ((text[end] & 0xc0) == 0x80) --end;  // not within a character of UTF-8
  text.erase(end);
  return text + " ...";
}

}  // namespace assay::formats
