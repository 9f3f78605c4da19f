#include "tools/formats/json/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
#include "engine/rules/scale_rules.hpp"
#include "tools/formats/wording/goal_words.hpp"

namespace assay::formats {
namespace {

void append_json(std::string& text, const CoinSet& coins, const Poll& now_and_then = {}) {
  constexpr Coins kCoinsBetweenCalls = 4096;
  Coins listed = 0;
  text += '[';
  for (const Range& run : coins.runs()) {
    for (Coins coin = run.low; coin <= run.high; ++coin) {
      if (listed > 0) text += ',';
      char digits[20];
      text.append(digits, std::to_chars(digits, std::end(digits), coin).ptr);
      if (++listed % kCoinsBetweenCalls == 0 && now_and_then) now_and_then();
    }
  }
  text += ']';
}

}  // namespace

std::string to_json(const CoinSet& coins) {
  std::string text;
  append_json(text, coins);
  return text;
}

std::string to_json(const Answer& answer) {
  const GoalRow& row = row_of(answer.goal);
  if (!answer.label.empty()) return fmt::format(R"({{"label":{}}})", label_json(answer.label));
  if (!answer.ranked.empty())
    return fmt::format(R"({{"ranked":[{}]}})", joined(answer.ranked, ","));
  if (!answer.weights.empty()) {
    std::vector<Coins> weights;
    weights.reserve(answer.weights.size());
    for (const auto& [coin, weight] : answer.weights) weights.push_back(weight);
    return answer.goal == Goal::full ? fmt::format(R"({{"weights":[{}]}})", joined(weights, ","))
                                     : fmt::format(R"({{"coin":{},"weight":{}}})",
                                                   answer.weights.begin()->first, weights[0]);
  }
  switch (row.form) {
    case AnswerForm::whole_case:
      return fmt::format(R"({{"heavy":{},"light":{}}})", to_json(answer.heavy),
                         to_json(answer.light));
    case AnswerForm::any_coin:
      return fmt::format(R"({{"heavy":{},"light":{},"genuine":{}}})", to_json(answer.heavy),
                         to_json(answer.light), to_json(answer.genuine));
    case AnswerForm::piles:
      return fmt::format(R"({{"piles":[{},{}]}})", to_json(answer.piles.left),
                         to_json(answer.piles.right));
    case AnswerForm::fake_coins:
    case AnswerForm::some_fakes:
      return fmt::format(R"({{"fakes":{}}})", to_json(answer.fakes));
    case AnswerForm::genuine_coins:
      return fmt::format(R"({{"genuine":{}}})", to_json(answer.genuine));
    case AnswerForm::label:
      break;
  }
  const GoalWords& words = words_of(answer.goal);
  const Coins label = row.told(answer);
  if (words.values.empty()) return fmt::format(R"({{"{}":{}}})", words.key, label);
  return fmt::format(R"({{"{}":{}}})", words.key, words.values.at(label));
}

std::optional<Label> label_in_json(std::string_view key, std::string_view value) {
  for (const GoalRow& row : kGoals) {
    const GoalWords& words = words_of(row.goal);
    if (!labelled(row.goal) || words.key != key) continue;
    const auto listed = std::ranges::find(words.values, value);
    if (listed != words.values.end()) return Label{row.goal, listed - words.values.begin()};
    Label label{row.goal, 0};
    if (words.values.empty() &&
        std::from_chars(value.data(), value.data() + value.size(), label.value).ec == std::errc{})
      return label;
  }
  return std::nullopt;
}

void check_listable(const Rules& rules) {
  Coins listed = 0;
  for (const Record& record : rules.after)
    for (const auto& [left, right] : loading_of(record))
      listed = std::min(listed + size_of(left) + size_of(right), kMaxCoins);
  for (const auto& [fakes, label] : rules.cases) listed += fakes.heavy.size() + fakes.light.size();
  if (listed <= kMaxRecordedCoins) return;
  throw BadInput(
      fmt::format("{} hold {} coins, past the limit of {} for JSON, "
                  "certificates and stores",
                  rules.cases.empty() ? "the weighings of --after" : "the cases and weighings",
                  listed, kMaxRecordedCoins));
}

void append_pans(std::string& text, const Weighing& weighing, const Poll& now_and_then) {
  append_json(text.append(R"("left":)"), weighing.left, now_and_then);
  append_json(text.append(R"(,"right":)"), weighing.right, now_and_then);
}

std::string opening_json(std::string_view format, int version) {
  return fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {}", format, version);
}

}  // namespace assay::formats
