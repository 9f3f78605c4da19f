#include "tools/check/scales/rules.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/joined.hpp"
#include "tools/check/game/claim.hpp"
#include "tools/check/read/fields.hpp"
#include "tools/check/read/head.hpp"

namespace assay::check::scales {
namespace {

constexpr std::array<std::string_view, 4> kScaleWords{"balance", "difference", "spring",
                                                      "detector"};
constexpr std::string_view kRank = "rank:";

bool has_text(const Json& object, const char* key, std::string_view beginning = "") {
  return object.contains(key) && object[key].is_string() &&
         text_at(object, key).starts_with(beginning);
}

Puzzle released_rules(Json object) {
  require(object.is_object(), "\"puzzle\" must be an object");
  for (const char* key : {"scale", "scales", "bags", "shuffled", "cases", "after"})
    object.erase(key);
  if (has_text(object, "fakes")) object.erase("fakes");
  if (has_text(object, "goal", kRank)) object.erase("goal");
  if (object.value("truth", Json()) == "as listed") object.erase("truth");
  return read_puzzle(object);
}

// "3", "N", "N-1" or "N/2".
Coins amount_in(const std::string& text, const char* key, Coins coins) {
  const auto number = [&](std::size_t from, Coins least) {
    return number_in(Json::parse(text.substr(from), nullptr, false), key, least, INT64_MAX);
  };
  return text == "N"              ? coins
         : text.starts_with("N-") ? coins - number(2, 0)
         : text.starts_with("N/") ? coins / number(2, 1)
                                  : number(0, 0);
}

std::vector<std::string> items_of(const std::string& text) {
  std::vector<std::string> items;
  std::istringstream stream(text + ',');
  for (std::string item; std::getline(stream, item, ',');) items.push_back(item);
  return items;
}

// The signs of all sums that take each amount from -`most` to `most` times.
std::vector<int> signs_of(const std::vector<Coins>& amounts, Coins most) {
  std::vector<Coins> sums{0};
  for (const Coins amount : amounts)
    for (const Coins sum : std::exchange(sums, {}))
      for (Coins times = -most; times <= most; ++times) sums.push_back(sum + times * amount);
  std::vector<int> signs(sums.size());
  std::ranges::transform(sums, signs.begin(), outcome_of);
  return signs;
}

}  // namespace

Rules::Rules(const Json& object) : Puzzle(released_rules(object)) {
  if (object.contains("scale")) scale = static_cast<Scale>(word_at(object, "scale", kScaleWords));
  if (object.contains("scales"))
    stated_scales = static_cast<int>(limited_at(object, "scales", 1, kMaxScales));
  if (object.contains("bags")) bags = limited_at(object, "bags", 1, kMaxBagSize);
  if (object.contains("after")) records = list_at(object, "after");
  require<Refused>(records.size() <= kMaxRecords, "\"after\" is past the limit of {}", kMaxRecords);
  shuffled = flag_at(object, "shuffled");
  as_listed = has_text(object, "truth");
  read_cases(object);
  if (has_text(object, "goal", kRank)) {
    for (const std::string& item : items_of(text_at(object, "goal").substr(kRank.size()))) {
      const Coins rank = amount_in(item, "goal", coins);
      require(rank >= 1 && rank <= coins && std::ranges::count(ranks, rank) == 0,
              "the goal cannot have the rank {}", rank);
      ranks.push_back(rank);
    }
    goal = Goal::any;
  }
  refuse_what_has_no_meaning(object);

  Count load = weights.empty() ? all_coins() : 0;
  for (const WeightRun& run : weights) load = plus(load, times(run.weight, size_of({run.coins})));
  require<Refused>(times(load, bags) <= kMaxLoad, "the coins weigh more than the limit of {}",
                   kMaxLoad);
  scales = static_cast<int>(std::min<Coins>(stated_scales, all_coins() * bags));
  Coins largest = 1;
  if (unknown_sizes) choose_amounts();
  for (const auto& way : amounts) largest = std::max(largest, way.empty() ? 1 : way.back());
  most_tilt = bags * (shuffled ? static_cast<Coins>(load)
                               : largest * std::clamp<Coins>(most_fakes(), 1, kMaxFakes));
  require<Refused>(power(2 * most_tilt + 1, scales) < kHuge,
                   "the scales have too many different loads");
}

void Rules::read_cases(const Json& object) {
  if (!has_text(object, "fakes")) numbers_of_fakes.push_back(fakes);
  for (const std::string& item : has_text(object, "fakes") ? items_of(text_at(object, "fakes"))
                                                           : std::vector<std::string>{}) {
    const std::size_t dots = item.find("..");
    numbers_of_fakes.push_back(
        {amount_in(item.substr(0, dots), "fakes", coins),
         amount_in(item.substr(dots == std::string::npos ? 0 : dots + 2), "fakes", coins)});
  }
  if (!object.contains("cases")) return;
  require(!list_at(object, "cases").empty(), "\"cases\" is empty");
  for (const Json& item : list_at(object, "cases")) {
    allow_keys(item, {"heavy", "light", "label"});
    ListedCase& one = cases.emplace_back(
        ListedCase{{coins_at(item, "heavy", coins), coins_at(item, "light", coins)}});
    require(common(one.fakes.heavy, one.fakes.light).empty(),
            "a coin of a case is both heavy and light");
    require(item.contains("label") == object["cases"][0].contains("label"),
            "each case needs a label, or none");
    if (!item.contains("label")) continue;
    one.label =
        static_cast<int>(std::ranges::find(labels, text_at(item, "label")) - labels.begin());
    if (one.label == std::ssize(labels)) labels.push_back(text_at(item, "label"));
  }
}

void Rules::refuse_what_has_no_meaning(const Json& object) const {
  const bool dealt = object.contains("fakes") || object.contains("kind") || !groups.empty();
  require(int{dealt} + int{shuffled} + int{!cases.empty()} <= 1,
          "the cases are stated in two ways");
  require(labels.empty() || goal == Goal::full, "cases with labels take no goal");
  require(!ties || scale == Scale::balance, "arbitrary ties need a balance");
  require(!unknown_sizes || !shows_numbers(), "unknown sizes do not combine with this scale");
  require(shuffled || weights.empty() || !names_piles(goal), "weights do not combine with piles");
  require(shuffled || (ranks.empty() && !as_listed), "this puzzle needs shuffled weights");
  require(!as_listed || (lies == 0 && !fixed && !ties),
          "a truth does not combine with lies, a fixed plan or arbitrary ties");
  if (!shuffled) return;
  require(
      !weights.empty() && std::ranges::count(weights, 0, &WeightRun::metal) == std::ssize(weights),
      "shuffled coins need weights that are numbers");
  require(!truth && !unknown_sizes && scale != Scale::detector &&
              (goal == Goal::full || goal == Goal::any || names_piles(goal)),
          "shuffled coins have no fakes");
  require<Refused>(all_coins() <= kMaxFakes, "at most {} coins can be shuffled", kMaxFakes);
}

Coins Rules::most_fakes() const {
  Coins most = 0;
  for (const ListedCase& one : cases)
    most = std::max(most, size_of(one.fakes.heavy) + size_of(one.fakes.light));
  if (!cases.empty()) return most;
  for (const auto [low, high] : numbers_of_fakes)
    if (low <= std::min(high, coins)) most = std::max(most, std::min(high, coins));
  Coins room = groups.empty() ? coins : 0;
  for (const Group& group : groups) room += std::min(group.size, group.fakes.high);
  return std::min(most, room);
}

// Outcomes and answers depend only on the signs of the sums that a round can make of the amounts.
// Equal lists of signs make a cone, whose edges have whole numbers up to `most` for two fakes, and
// up to 2 most^2 for three. The sum of two or three edges is inside, so each list is met.
void Rules::choose_amounts() {
  const Coins count = most_fakes();
  const Coins most = scale == Scale::balance ? bags : 1;
  require<Refused>(count <= kMaxUnequalFakes && most <= (count == 3   ? 3
                                                         : count == 2 ? 20
                                                                      : kMaxBagSize),
                   "the fakes of unknown sizes are too many for such bags");
  amounts = {{}, {1}};
  std::set<std::vector<int>> met;
  const auto meet = [&](const std::vector<Coins>& way) {
    if (met.insert(signs_of(way, most)).second) amounts.push_back(way);
  };
  for (Coins second = 1; count >= 2 && second <= 2 * most; ++second)
    for (Coins first = 1; first <= second; ++first) meet({first, second});
  for (Coins third = 1; count >= 3 && third <= 6 * most * most; ++third)
    for (Coins second = 1; second <= third; ++second)
      for (Coins first = 1; first <= second; ++first) meet({first, second, third});
}

Code Rules::code_of(const Digits& digits) const {
  Code code = 0;
  for (std::size_t at = digits.size(); at-- > 0;) code = code * (2 * most_tilt + 1) + digits[at];
  return code;
}

Digits Rules::digits_of(Code code) const {
  const Coins radix = 2 * most_tilt + 1;
  Digits digits(scales);
  for (Coins& digit : digits) {
    digit = ((code + most_tilt) % radix + radix) % radix - most_tilt;
    code = (code - digit) / radix;
  }
  return digits;
}

Code Rules::outcome(Code tilts, Coins tie) const {
  if (scales == 1 || shows_numbers()) return tilts == 0 ? tie : reading(tilts);
  Digits digits = digits_of(tilts);
  for (Coins& digit : digits) digit = digit == 0 ? tie : reading(digit);
  return code_of(digits);
}

std::string Rules::name_of(Code outcome, std::size_t scales_used) const {
  std::vector<std::string> names;
  for (const Coins shown : digits_of(outcome))
    names.push_back(shows_numbers() ? std::to_string(shown)
                    : two_pans()    ? std::string(kOutcomeSymbols.at(shown + 1))
                    : shown > 0     ? "yes"
                                    : "no");
  names.resize(scales_used);
  return joined(names, " ");
}

WeightRun Rules::weight_of(Coins coin) const {
  const auto run = std::ranges::partition_point(
      weights, [&](const WeightRun& one) { return one.coins.high < coin; });
  return run == weights.end() ? WeightRun{} : *run;
}

std::string Rules::words() const {
  std::vector<std::string> items;
  items.reserve(cases.size());
  for (const auto& [one, label] : cases)
    items.push_back(case_text(one) + (labels.empty() ? "" : " = " + in_quotes(labels[label])));
  for (const auto [low, high] : cases.empty() ? numbers_of_fakes : std::vector<Range>{})
    items.push_back(low == high ? std::to_string(low) : fmt::format("{} to {}", low, high));
  std::string text =
      shuffled         ? fmt::format("Among {} coins whose weights are shuffled", coins)
      : !cases.empty() ? fmt::format("Among {} coins with the cases {}", coins, joined(items, "; "))
                       : cases_text(*this, numbers_of_fakes == std::vector{fakes}
                                               ? ""
                                               : joined(items, " or ") + " fakes");
  text += further_rules_text(*this);
  if (as_listed) text += ", when the weigher knows that they are as listed";
  if (bags > 1) text += fmt::format(", in bags of {}", bags);
  text +=
      fmt::format(", on {} {}{}{}", stated_scales, kScaleWords.at(static_cast<std::size_t>(scale)),
                  scale == Scale::spring || scale == Scale::difference ? " scale" : "",
                  stated_scales == 1 ? "" : "s");
  for (const Json& record : records) text += ", after " + record.dump();
  return text;
}

std::string Rules::goal_words() const {
  if (!labels.empty()) return "tells the label";
  if (!ranks.empty()) return fmt::format("finds a coin of rank {}", joined(ranks, " and of "));
  if (!shuffled || names_piles(goal)) return goal_text(*this);
  return goal == Goal::full ? "finds the weight of each" : "finds the weight of some suspect";
}

}  // namespace assay::check::scales
