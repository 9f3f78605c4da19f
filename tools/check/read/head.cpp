#include "tools/check/read/head.hpp"

#include <cctype>
#include <charconv>
#include <map>

#include "tools/check/base/errors.hpp"
#include "tools/check/read/fields.hpp"

namespace assay::check {
namespace {

// In the order of the enumerators.
constexpr std::array<std::string_view, 5> kKindWords{"light", "heavy", "unknown", "mixed",
                                                     "opposed"};
constexpr std::array<std::string_view, 3> kWayWords{"light", "heavy", "either"};
constexpr std::array<std::string_view, 3> kVerdictWords{"feasible", "impossible", "unknown"};

Range read_fakes(const Json& object) {
  const Json& value = member(object, "fakes");
  const bool pair = value.is_array() && value.size() == 2;
  const Coins low = number_in(pair ? value[0] : value, "fakes", 0, kMaxCoins);
  return {low, pair ? number_in(value[1], "fakes", low, INT64_MAX) : low};
}

void read_goal(const Json& object, Puzzle& puzzle) {
  const std::string& text = text_at(object, "goal");
  const std::size_t colon = text.find(':');
  const auto row = std::ranges::find(kGoals, text.substr(0, colon), &GoalRow::word);
  require(row != kGoals.end() && (colon == std::string::npos || row->least_k),
          "\"goal\" cannot be {}", in_quotes(text));
  puzzle.goal = static_cast<Goal>(row - kGoals.begin());
  if (!row->least_k) return;
  puzzle.k = row->default_k.value_or(-1);
  if (colon != std::string::npos) {
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + colon + 1, end, puzzle.k);
    if (error != std::errc{} || stop != end) puzzle.k = -1;
  }
  require(puzzle.k >= row->least_k || (colon == std::string::npos && row->default_k),
          "the goal {} needs a {} number", in_quotes(text),
          row->least_k == 0 ? "whole" : "positive");
}

const Json::array_t& limited_list(const Json& object, const char* key, int limit) {
  static const Json::array_t none;
  const Json::array_t& list = object.contains(key) ? list_at(object, key) : none;
  require<Refused>(std::ssize(list) <= limit, "\"{}\" is past the limit of {}", key, limit);
  return list;
}

// With groups, the defaults for the coins, the fakes and their kind are different.
void read_groups(const Json& object, Puzzle& puzzle) {
  for (const Json& item : limited_list(object, "groups", kMaxGroups)) {
    allow_keys(item, {"size", "fakes", "way"});
    puzzle.groups.push_back({limited_at(item, "size", 1, kMaxCoins), read_fakes(item),
                             static_cast<Way>(word_at(item, "way", kWayWords))});
    puzzle.coins += puzzle.groups.back().size;
    puzzle.fakes = {0, puzzle.coins};
    puzzle.kind = Kind::mixed;
  }
  require<Refused>(puzzle.coins <= kMaxCoins, "the groups are past the limit of {} coins",
                   kMaxCoins);
}

// Each item is a weight, a metal, or "either:COUNT".
void read_weights(const Json& object, Puzzle& puzzle) {
  const auto number = [](std::string_view digits) {
    return number_in(Json::parse(digits, nullptr, false), "weights", 1, 2 * kMaxCoins);
  };
  std::map<std::string, Coins> metals;
  Coins last = 0;
  for (const Json& item : limited_list(object, "weights", kMaxWeights)) {
    const std::string text = item.is_string() ? item.get<std::string>() : item.dump();
    const std::size_t colon = text.find(':');
    WeightRun run{text.substr(0, colon)};
    const auto letter = [](unsigned char c) { return c >= 0x80 || std::isalpha(c) != 0; };
    if (item.is_string() && letter(text[0])) {
      require(
          std::ranges::all_of(
              run.name,
              [&](char c) { return letter(c) || std::isdigit(c) != 0 || c == '-' || c == ' '; }),
          "{} is not the name of a metal", in_quotes(run.name));
      run.metal = metals.emplace(run.name, metals.size() + 1).first->second;
    } else {
      run.weight = number(run.name);
    }
    run.coins = {last + 1,
                 last + (colon == std::string::npos ? 1 : number(text.substr(colon + 1)))};
    last = run.coins.high;
    require<Refused>(last <= 2 * kMaxCoins, "\"weights\" is past the limit of {} coins",
                     2 * kMaxCoins);
    puzzle.weights.push_back(run);
    puzzle.weights_differ |=
        run.metal != puzzle.weights[0].metal || run.weight != puzzle.weights[0].weight;
  }
  require(puzzle.weights.empty() || last == puzzle.all_coins(),
          "\"weights\" is for {} coins, not {}", last, puzzle.all_coins());
}

void read_further_rules(const Json& object, Puzzle& puzzle) {
  const auto is_second = [&](const char* key, const std::array<std::string_view, 2>& words) {
    return object.contains(key) && word_at(object, key, words) == 1;
  };
  read_weights(object, puzzle);
  puzzle.unknown_sizes = is_second("sizes", {"equal", "unknown"});
  puzzle.ties = is_second("ties", {"balance", "arbitrary"});
  if (object.contains("uses")) puzzle.uses = limited_at(object, "uses", 1, kMaxBudget);
  if (object.contains("truth")) {
    const Json& truth = object["truth"];
    allow_keys(truth, {"heavy", "light"});
    puzzle.truth = {coins_at(truth, "heavy", puzzle.coins), coins_at(truth, "light", puzzle.coins)};
    require(common(puzzle.truth->heavy, puzzle.truth->light).empty(),
            "a coin of the truth is both heavy and light");
  }
  require(
      !puzzle.truth || (puzzle.lies == 0 && !puzzle.fixed && !puzzle.unknown_sizes && !puzzle.ties),
      "a truth does not combine with lies, a fixed plan, unknown sizes or arbitrary ties");
  require(!puzzle.ties || puzzle.lies == 0, "arbitrary ties do not combine with lies");
}

}  // namespace

Puzzle read_puzzle(const Json& object) {
  allow_keys(object, {"coins", "reference", "fakes", "kind", "goal", "fixed", "lies", "pan_limit",
                      "groups", "after", "weights", "sizes", "uses", "ties", "truth"});
  Puzzle puzzle;
  read_groups(object, puzzle);
  if (puzzle.groups.empty()) {
    puzzle.coins = limited_at(object, "coins", 1, kMaxCoins);
  } else if (object.contains("coins")) {
    require(limited_at(object, "coins", 1, kMaxCoins) == puzzle.coins,
            "\"coins\" is not the sum of the groups, {}", puzzle.coins);
  }
  const auto optional = [&](const char* key, Coins least, Coins limit, Coins otherwise) {
    return object.contains(key) ? limited_at(object, key, least, limit) : otherwise;
  };
  puzzle.reference = optional("reference", 0, kMaxCoins, 0);
  puzzle.lies = static_cast<int>(optional("lies", 0, kMaxLies, 0));
  puzzle.pan_limit = optional("pan_limit", 1, kMaxCoins, kNoPanLimit);
  puzzle.fixed = flag_at(object, "fixed");
  if (object.contains("fakes")) puzzle.fakes = read_fakes(object);
  if (object.contains("kind")) puzzle.kind = static_cast<Kind>(word_at(object, "kind", kKindWords));
  if (object.contains("goal")) read_goal(object, puzzle);
  read_further_rules(object, puzzle);
  for (const Json& item : limited_list(object, "after", kMaxRecords)) {
    allow_keys(item, {"left", "right", "outcome"});
    puzzle.after.push_back(
        {weighing_in(item, puzzle, kNoPanLimit), word_at(item, "outcome", kOutcomeSymbols)});
  }
  return puzzle;
}

Claim read_claim(const Json& head) {
  require<Refused>(head.contains("version") && head["version"] == 1,
                   "this checker reads only \"version\": 1 and 2");
  Claim claim{.puzzle = read_puzzle(member(head, "puzzle"))};
  require(claim.puzzle.weights.empty() || !names_piles(claim.puzzle.goal),
          "weights do not combine with piles");
  const std::string_view verdict = kVerdictWords.at(word_at(head, "verdict", kVerdictWords));
  require(verdict != "unknown", "the verdict is \"unknown\", which claims nothing");
  claim.feasible = verdict == "feasible";
  if (claim.feasible || !member(head, "weighings").is_null()) {
    claim.budget = static_cast<int>(limited_at(head, "weighings", 0, kMaxBudget));
  }
  return claim;
}

}  // namespace assay::check
