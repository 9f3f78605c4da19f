#include "tools/formats/named/scale_answers.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "assay/errors.hpp"
#include "engine/rules/scale_rules.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/rules/round_text.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/unicode.hpp"
#include "tools/formats/wording/goal_words.hpp"

namespace assay::formats {
namespace {

Answer with_label(const Rules& rules, Coins label) {
  const GoalRow& goal = row_of(rules.goal);
  Answer answer{.goal = rules.goal, .k = goal.k(rules)};
  return goal.tell(answer, static_cast<int>(label)), answer;
}

std::optional<Answer> parse_label(const std::string& text, const Rules& rules) {
  const GoalWords& words = words_of(rules.goal);
  const Coins labels = words.values.empty() ? kMaxFakes + 1 : std::ssize(words.values);
  for (Coins label = 0; label < labels; ++label)
    if (words.text(label, row_of(rules.goal).k(rules)) == text) return with_label(rules, label);
  return words.numbers_count && words.values.empty() && text == "no fake"
             ? std::optional(with_label(rules, 0))
             : std::nullopt;
}

// Clauses such as "1 2 light", "3 weighs 5" and "4 has rank 1", or "piles 1 2 and 3 4".
class ClauseReader {
 public:
  ClauseReader(std::string_view text, const Rules& rules)
      : rules_(rules), words_(pieces(text, " \t,;")) {
    std::erase_if(words_, [](std::string_view word) {
      return word.empty() || word == "is" || word == "are" || word == "has" || word == "coin" ||
             word == "coins" || word == "bag" || word == "bags" || word == "the";
    });
  }

  Answer read() {
    if (words_.empty()) throw BadInput("");
    if (words_[0] == "piles") return read_piles();
    for (std::size_t at = 0; at < words_.size(); ++at) {
      const std::string_view word = words_[at];
      if (CoinSet* coins = word == "heavy"     ? &answer_.heavy
                           : word == "light"   ? &answer_.light
                           : word == "fake"    ? &answer_.fakes
                           : word == "genuine" ? &answer_.genuine
                                               : nullptr) {
        *coins |= take_coins();
      } else if ((word == "weighs" || word == "rank") && at + 1 < words_.size()) {
        read_number(word == "rank", parse_number("", words_[++at], {1, kMaxCoins}));
      } else if (word == "heaviest" || word == "lightest") {
        read_number(true, word == "heaviest" ? 1 : rules_.coins);
      } else if (word != "and") {
        named_.append(word) += ' ';
      }
    }
    if (answer_ == Answer{.goal = rules_.goal}) read_bare_coins();
    if (!named_.empty() || std::ranges::count(answer_.ranked, 0) > 0) throw BadInput("");
    return answer_;
  }

 private:
  CoinSet take_coins() {
    const Pan pan = parse_pan("", std::exchange(named_, {}));
    if (pan.size() != 1 || !pan.contains(1)) throw BadInput("");
    return pan.at(1);
  }

  // They are what the goal asks for.
  void read_bare_coins() {
    if (rules_.ranks.size() == 1) return read_number(true, rules_.ranks[0].at(rules_.coins));
    if (rules_.shuffled ||
        (rules_.goal != Goal::genuine && rules_.goal != Goal::fake && !names_fakes(rules_.goal)))
      return;
    const bool full = rules_.goal == Goal::full;
    (rules_.goal == Goal::genuine         ? answer_.genuine
     : full && rules_.kind == Kind::light ? answer_.light
     : full && rules_.kind == Kind::heavy ? answer_.heavy
                                          : answer_.fakes) = take_coins();
  }

  void read_number(bool is_a_rank, Coins number) {
    const CoinSet coins = take_coins();
    const Coins coin = coins.runs()[0].low;
    const auto rank =
        std::ranges::find(rules_.ranks, number, [&](Amount one) { return one.at(rules_.coins); });
    if (coins.size() > 1 ||
        (is_a_rank ? rank == rules_.ranks.end() : !answer_.weights.emplace(coin, number).second))
      throw BadInput("");
    if (!is_a_rank) return;
    answer_.ranked.resize(rules_.ranks.size());
    if (std::exchange(answer_.ranked[rank - rules_.ranks.begin()], coin) != 0) throw BadInput("");
  }

  Answer read_piles() {
    for (const std::string_view word : std::span(words_).subspan(1))
      word == "and" && answer_.piles.left.empty() ? void(answer_.piles.left = take_coins())
                                                  : void(named_.append(word) += ' ');
    answer_.piles.right = take_coins();
    if (row_of(rules_.goal).form != AnswerForm::piles) throw BadInput("");
    return answer_;
  }

  const Rules& rules_;
  std::vector<std::string_view> words_;
  std::string named_;  // the coins of which nothing has been said yet
  Answer answer_{.goal = rules_.goal};
};

CoinSet coins_in_json(const Field& list) {
  CoinSet coins;
  for (const Field& item : list.items()) coins.insert(item.number({1, 2 * kMaxCoins}));
  return coins;
}

}  // namespace

std::optional<Answer> parse_answer(std::string_view text, const Rules& rules) try {
  if (has_labels(rules)) {
    if (std::ranges::count(rules.cases, text, &ListedCase::label) == 0) return std::nullopt;
    return Answer{.label = std::string(text)};
  }
  const std::string small = as_seen(text, Forms::folded);
  if (labelled(rules.goal)) return parse_label(small, rules);
  return small == "no fake" ? Answer{.goal = rules.goal} : ClauseReader(text, rules).read();
} catch (const BadInput&) {
  return std::nullopt;
}

Answer answer_in_json(const Field& field, const Rules& rules) {
  Answer answer{.goal = rules.goal};
  if (has_labels(rules))
    return field.allow_only({"label"}), answer.label = field.at("label").text(), answer;
  if (labelled(rules.goal)) {
    const std::string key(words_of(rules.goal).key);
    field.allow_only({key});
    const std::optional<Label> label = label_in_json(key, field.at(key).json());
    if (!label || label->value < 0 || label->value > kMaxFakes)
      field.at(key).refuse("an answer of this goal");
    return with_label(rules, label->value);
  }
  if (row_of(rules.goal).form == AnswerForm::piles) {
    field.allow_only({"piles"});
    const std::vector<Field> piles = field.at("piles").items();
    if (piles.size() != 2) field.at("piles").refuse("two lists of coins");
    return answer.piles = {coins_in_json(piles[0]), coins_in_json(piles[1])}, answer;
  }
  field.allow_only({"heavy", "light", "fakes", "genuine", "weights", "ranked", "coin", "weight"});
  for (const auto& [key, coins] : {std::pair("heavy", &answer.heavy),
                                   {"light", &answer.light},
                                   {"fakes", &answer.fakes},
                                   {"genuine", &answer.genuine}})
    if (const auto list = field.find(key)) *coins = coins_in_json(*list);
  if (const auto list = field.find("weights"))
    for (const Field& item : list->items())
      answer.weights.emplace(answer.weights.size() + 1, item.number({1, kMaxCoins}));
  if (const auto list = field.find("ranked"))
    for (const Field& item : list->items()) answer.ranked.push_back(item.number({1, kMaxCoins}));
  if (field.find("coin") || field.find("weight"))
    answer.weights[field.at("coin").number({1, kMaxCoins})] =
        field.at("weight").number({1, kMaxCoins});
  return answer;
}

}  // namespace assay::formats
