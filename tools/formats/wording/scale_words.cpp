#include "tools/formats/wording/scale_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "engine/base/joined.hpp"
#include "engine/rules/scale_rules.hpp"
#include "engine/scales/answers.hpp"
#include "engine/scales/telling.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kLongestListOfSuspects = 300;

std::string pan_text(const Pan& pan) {
  std::vector<std::string> items;
  for (const auto& [each, bags] : pan) {
    const std::string times = each == 1 ? "" : fmt::format("{}x", each);
    std::string& item = items.emplace_back(times);
    for (const char c : to_text(bags)) item += c == ' ' ? ' ' + times : std::string(1, c);
  }
  return items.empty() ? "-" : joined(items, " ");
}

std::string pan_phrase(const Pan& pan, const Rules& rules) {
  std::vector<std::string> items;
  for (const auto& [each, bags] : pan) {
    items.push_back(rules.bags == 1 ? to_text(bags)
                                    : fmt::format("{} from {} {}", counted(each, "coin"),
                                                  bags.size() == 1 ? "bag" : "each of the bags",
                                                  to_text(bags)));
  }
  return items.empty() ? "nothing" : joined(items, ", ");
}

// Empty unless the weights are shuffled.
std::string weights_text(const Answer& answer, const Rules& rules, std::string_view noun) {
  std::vector<std::string> clauses;
  clauses.reserve(answer.weights.size());
  for (const auto& [coin, weight] : answer.weights)
    clauses.push_back(fmt::format("{}{} weighs {}", noun, name_of(coin), weight));
  for (std::size_t at = 0; at < answer.ranked.size() && at < rules.ranks.size(); ++at)
    clauses.push_back(fmt::format("{}{} has rank {}", noun, name_of(answer.ranked[at]),
                                  rules.ranks[at].at(rules.coins)));
  return joined(clauses, ", ");
}

}  // namespace

std::string to_text(const Loading& loading, const Rules& rules) {
  std::vector<std::string> scales;
  for (const auto& [left, right] : loading)
    scales.push_back(pan_text(left) +
                     (has_two_pans(rules.scale) || !right.empty() ? " v " + pan_text(right) : ""));
  return joined(scales, " | ");
}

std::string to_instruction(const Loading& loading, const Rules& rules) {
  std::vector<std::string> sentences;
  for (const auto& [left, right] : loading) {
    sentences.push_back(fmt::format(
        "{} {} on the {}.",
        rules.scales == 1 ? "Put" : fmt::format("On scale {}, put", sentences.size() + 1),
        pan_phrase(left, rules),
        has_two_pans(rules.scale)
            ? fmt::format("left pan and {} on the right", pan_phrase(right, rules))
            : "pan"));
  }
  return joined(sentences, " ");
}

std::string key_to_the_rounds(const Rules& rules) {
  const std::string_view outcome =
      rules.scale == Scale::detector ? "The outcome says whether a fake is on the pan."
      : rules.scale == Scale::difference
          ? "Left pan v right pan: the outcome is the left load less the right."
      : rules.scale == Scale::spring
          ? (rules.shuffled ? "The outcome is the load on the pan."
                            : "The outcome is the heavy fakes on the pan less the light ones.")
      : rules.ties == Ties::arbitrary
          ? "Left pan v right pan: < is left up, > is left down."
          : "Left pan v right pan: < is left lighter, = is balanced, > is left heavier.";
  return fmt::format(
      "{}{}{}", outcome,
      rules.scales > 1 ? " A | divides the scales, and each has an outcome." : "",
      rules.bags > 1 ? fmt::format(" 2x{0} is two coins from bag {0}.", name_of(1)) : "");
}

std::string to_text(const Answer& answer, const Rules& rules) {
  if (has_labels(rules)) return answer.label;
  const std::string weights = weights_text(answer, rules, "");
  return weights.empty() ? to_text(answer) : weights;
}

std::string to_sentence(const Answer& answer, const Rules& rules) {
  if (has_labels(rules)) return "Answer: " + answer.label;
  std::string weights = weights_text(answer, rules, rules.bags > 1 ? "bag " : "coin ");
  if (weights.empty()) return rules.bags > 1 ? "Answer: " + to_text(answer) : to_sentence(answer);
  weights.front() = static_cast<char>(std::toupper(weights.front()));
  return weights + '.';
}

std::string still_possible(const scales::Known& known) {
  std::string cases = counted_cases(known.cases());
  if (known.setup().rules.shuffled) return cases;
  const Case suspects = scales::suspicions_of(known);
  return cases + ": " + elided(suspicions(suspects.heavy, suspects.light), kLongestListOfSuspects);
}

std::string describe_history(const scales::Known& known) {
  const Rules& rules = known.setup().rules;
  if (rules.after.empty()) return "";
  std::string text = fmt::format("The outcomes so far leave {}.", still_possible(known));
  if (settled(known.setup(), known.position()))
    text += fmt::format(" That settles it: {}.", to_text(answer_of(known), rules));
  return text;
}

}  // namespace assay::formats
