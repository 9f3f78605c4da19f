#include "tools/check/read/fields.hpp"

#include <fmt/format.h>

#include <map>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/joined.hpp"

namespace assay::check {

void allow_keys(const Json& object, std::initializer_list<std::string_view> keys) {
  require(object.is_object(), "expected an object, not {}", object.type_name());
  for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
    if (std::ranges::find(keys, key) == keys.end()) {
      throw Invalid(fmt::format("the key {} does not belong here", in_quotes(key)));
    }
  }
}

const Json& member(const Json& object, const char* key) {
  const auto found = object.find(key);
  require(found != object.end(), "\"{}\" is missing", key);
  return *found;
}

const Json::array_t& list_at(const Json& object, const char* key) {
  const Json& value = member(object, key);
  require(value.is_array(), "\"{}\" must be a list", key);
  return value.get_ref<const Json::array_t&>();
}

const std::string& text_at(const Json& object, const char* key) {
  const Json& value = member(object, key);
  require(value.is_string(), "\"{}\" must be a string", key);
  return value.get_ref<const std::string&>();
}

bool flag_at(const Json& object, const char* key) {
  if (!object.contains(key)) return false;
  require(object[key].is_boolean(), "\"{}\" must be true or false", key);
  return object[key].get<bool>();
}

int word_at(const Json& object, const char* key, std::span<const std::string_view> words) {
  const auto found = std::ranges::find(words, text_at(object, key));
  if (found == words.end())
    throw Invalid(fmt::format("\"{}\" must be one of {}", key, joined(words, " ")));
  return static_cast<int>(found - words.begin());
}

Coins number_in(const Json& value, const char* key, Coins least, Coins most) {
  const bool whole =
      value.is_number_unsigned() ? value.get<Count>() <= INT64_MAX : value.is_number_integer();
  require(whole, "\"{}\" needs a whole number from {} to {}", key, least, most);
  const auto number = value.get<Coins>();
  require(least <= number && number <= most, "\"{}\" has {}, but needs a number from {} to {}", key,
          number, least, most);
  return number;
}

Coins number_at(const Json& object, const char* key, Coins least, Coins most) {
  return number_in(member(object, key), key, least, most);
}

std::vector<Coins> numbers_at(const Json& object, const char* key, Coins least, Coins most) {
  std::vector<Coins> numbers;
  for (const Json& item : list_at(object, key))
    numbers.push_back(number_in(item, key, least, most));
  return numbers;
}

Coins limited_at(const Json& object, const char* key, Coins least, Coins limit) {
  const Json& value = member(object, key);
  require<Refused>(!value.is_number() || value.get<double>() <= static_cast<double>(limit),
                   "\"{}\" is past the limit of {}", key, limit);
  return number_in(value, key, least, limit);
}

CoinSet coins_in(const Json& value, const char* key, Coins most) {
  require(value.is_array(), "\"{}\" needs a list of coins", key);
  std::vector<Range> runs;
  for (const Json& item : value) {
    const bool run = item.is_array() && item.size() == 2;
    const Coins low = number_in(run ? item[0] : item, key, 1, most);
    runs.push_back({low, run ? number_in(item[1], key, low, most) : low});
  }
  return disjoint_union(std::move(runs));
}

CoinSet coins_at(const Json& object, const char* key, Coins most) {
  return coins_in(member(object, key), key, most);
}

Weighing weighing_in(const Json& object, const Puzzle& puzzle, Coins pan_limit) {
  Weighing weighing{coins_at(object, "left", puzzle.all_coins()),
                    coins_at(object, "right", puzzle.all_coins())};
  const Coins left = size_of(weighing.left);
  const Coins right = size_of(weighing.right);
  require(common(weighing.left, weighing.right).empty(), "a coin is on both pans");
  require(puzzle.weights_differ || left == right, "the pans are unequal: {} v {}", left, right);
  std::map<Coins, __int128_t> leads;  // by metal
  for (const WeightRun& run : puzzle.weights) {
    leads[run.metal] += __int128_t{run.weight} * (size_of(common({run.coins}, weighing.left)) -
                                                  size_of(common({run.coins}, weighing.right)));
  }
  for (const auto& [metal, lead] : leads)
    require(lead == 0, "the pans would not balance if all their coins were genuine");
  const Coins pan = std::max(left, right);
  require(pan > 0, "the pans are empty");
  require(pan <= pan_limit, "{} coins on a pan break the limit of {}", pan, pan_limit);
  return weighing;
}

std::vector<Weighing> plan_in(const Json& object, const char* key, const Puzzle& puzzle,
                              int budget) {
  std::vector<Weighing> plan;
  for (const Json& item : list_at(object, key)) {
    require(std::ssize(plan) < budget, "the plan has more than {} weighings", budget);
    plan.push_back(weighing_in(item, puzzle, puzzle.pan_limit));
  }
  return plan;
}

}  // namespace assay::check
