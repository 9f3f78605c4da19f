#include "tools/formats/rules/rule_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "assay/answer.hpp"
#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
#include "engine/rules/goals.hpp"
#include "engine/rules/instrument.hpp"
#include "engine/rules/weights.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/text_file.hpp"
#include "tools/formats/strings/unicode.hpp"

namespace assay::formats {
namespace {

bool stands_alone(const GoalRow& row) { return !row.number || row.number->by_default; }

std::string spelling_of(const GoalRow& row) {
  return std::string(row.name()) + (row.goal == Goal::rank ? ":K,..." : "");
}

// "ABc..E" as "1 2 3..5".
std::string letters_as_numbers(std::string_view text) {
  const auto letter = [&](std::size_t at) {
    return at < text.size() && std::isalpha(static_cast<unsigned char>(text[at])) != 0;
  };
  if (text.find_first_of("0123456789") != std::string_view::npos) return std::string(text);
  std::string numbers;
  for (std::size_t at = 0; at < text.size(); ++at) {
    numbers += letter(at) ? std::to_string((text[at] | 0x20) - 'a' + 1) : std::string(1, text[at]);
    if (letter(at) && letter(at + 1)) numbers += ' ';
  }
  return numbers;
}

void refuse_a_twin(std::span<const WeightRun> weights, std::string_view subject,
                   std::string_view metal) {
  const std::string key = as_seen(metal, Forms::folded);
  for (const WeightRun& earlier : weights) {
    if (earlier.metal == metal) break;
    if (as_seen(earlier.metal, Forms::folded) != key) continue;
    throw BadInput(fmt::format("{}: are {} and {} one metal? Write each one way", subject,
                               quote(earlier.metal), quote(metal)));
  }
}

void append_run(std::vector<WeightRun>& weights, std::string_view subject, WeightRun run) {
  if (!weights.empty() && weights.back().weight == run.weight &&
      weights.back().metal == run.metal) {
    weights.back().coins = std::min(weights.back().coins + run.coins, 4 * kMaxCoins);
  } else if (weights.size() < kMaxWeightRuns) {
    weights.push_back(std::move(run));
  } else {
    throw BadInput(fmt::format("{}: the list is past the limit of {} runs of equal weights",
                               subject, kMaxWeightRuns));
  }
}

// Commas divide the items. Spaces do so only between numbers, and only if there is no comma.
std::vector<std::string> weight_items(std::string_view subject, std::string_view typed,
                                      Source source) {
  if (source == Source::result) return {std::string(typed)};
  const std::string text = as_seen(typed);
  const auto is_a_number = [](std::string_view word) { return word[0] >= '0' && word[0] <= '9'; };
  std::vector<std::string> items;
  for (const std::string_view item : pieces(text, ",")) {
    std::vector<std::string_view> words = pieces(item, " \t\r\n");
    std::erase(words, "");
    const bool alone = item.size() == text.size() && words.size() > 1;
    if (alone && std::ranges::all_of(words, is_a_number)) return {words.begin(), words.end()};
    if (alone && source == Source::typed) {
      throw BadInput(fmt::format("{}: is {} one coin or several? Put a comma after each", subject,
                                 quote(text)));
    }
    if (!words.empty()) items.push_back(joined(words, " "));
  }
  return items;
}

}  // namespace

void ReadRules::set_reference(Amount reference) {
  on_n.reference = reference;
  if (!reference.grows()) rules.reference = reference.offset;
}

void ReadRules::set_fakes(AmountRange fakes) {
  on_n.fakes = fakes;
  if (!fakes.grows()) rules.fakes = fakes.at(0);
}

void ReadRules::parse_fakes(std::string_view subject, std::string_view text, Range allowed) {
  if (text.find(',') == text.npos) return set_fakes(parse_amounts(subject, text, allowed));
  for (const std::string_view item : list_items(subject, text))
    rules.fake_counts.push_back(parse_amounts(subject, item, allowed));
  if (rules.fake_counts.size() == 1) set_fakes(std::exchange(rules.fake_counts, {}).front());
}

void ReadRules::parse_goal(std::string_view subject, std::string_view text) {
  const std::size_t colon = text.find(':');
  const bool bare = colon == std::string_view::npos;
  if (text.substr(0, colon) == name(Goal::rank)) {
    rules.goal = Goal::rank;
    if (bare) return;
    for (const std::string_view item : list_items(subject, text.substr(colon + 1)))
      rules.ranks.push_back(parse_amount(subject, item, {1, kMaxCoins}));
    return;
  }
  std::vector<std::string> spellings;
  for (const GoalRow& row : kGoals) {
    if (stands_alone(row)) spellings.push_back(spelling_of(row));
    if (row.number) spellings.push_back(fmt::format("{}:K", row.name()));
    if (row.name() != text.substr(0, colon) || (bare ? !stands_alone(row) : !row.number)) continue;
    rules.goal = row.goal;
    if (const std::optional<GoalNumber>& k = row.number) {
      on_n.k = bare ? Amount{*k->by_default}
                    : parse_amount(subject, text.substr(colon + 1), {k->least, kMaxCoins});
      if (!on_n.k.grows()) rules.*k->field = on_n.k.offset;
    }
    return;
  }
  throw BadInput(
      fmt::format("{}: {} is not one of {}", subject, quote(text), joined(spellings, ", ")));
}

void append_weights(std::vector<WeightRun>& weights, std::string_view subject,
                    std::string_view text, Source source) {
  const Coins before = coins_listed(weights);
  for (const std::string& item : weight_items(subject, text, source)) {
    const std::vector<std::string_view> fields = pieces(item, ":");
    const std::string_view what = fields[0].substr(0, fields[0].find_last_not_of(' ') + 1);
    if (fields.size() > 2 || what.empty())
      throw BadInput(fmt::format("{}: write {} as a weight or a metal, and then perhaps :COUNT",
                                 subject, quote(item)));
    const Coins coins = fields.size() == 2 ? parse_number(subject, fields[1], {1, kMaxCoins}) : 1;
    const bool number = std::isdigit(static_cast<unsigned char>(what[0])) != 0;
    if (source == Source::result ? !number : is_a_name(what)) {
      if (source != Source::result) refuse_a_twin(weights, subject, what);
      append_run(weights, subject, {1, std::string(what), coins});
      continue;
    }
    if (!number)
      throw BadInput(
          fmt::format("{}: {} is neither a positive weight nor a word", subject, quote(what)));
    if (what.find('.') != what.npos && what.find("..") == what.npos)
      throw BadInput(
          fmt::format("{}: {} is not a whole number; use a smaller unit for all the weights",
                      subject, quote(what)));
    const auto [low, high] = parse_range(subject, what, {1, kMaxCoins});
    for (Coins weight = low; weight <= high; ++weight)
      append_run(weights, subject, {weight, "", coins});
  }
  if (coins_listed(weights) == before)
    throw BadInput(fmt::format("{}: there is no weight", subject));
}

Case parse_case(std::string_view subject, std::string_view text) {
  const auto among = [](std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, word) > 0;
  };
  const std::string small = as_seen(text, Forms::folded);
  if (among(name_in(small), {"no fake", "no fakes", "none"})) return {};
  if (name_in(small) == "as listed") return {.heavy = {}, .light = {}, .as_listed = true};
  Case one;
  std::string named;  // the coins that still lack a direction
  bool whole = true;
  for (const std::string_view word : pieces(small, " \t,;")) {
    if (among(word, {"heavy", "heavier", "light", "lighter"})) {
      const CoinSet coins = parse_coins(subject, std::exchange(named, {}));
      whole = whole && !coins.empty();
      (word.starts_with('h') ? one.heavy : one.light) |= coins;
    } else if (among(word, {"fake", "fakes", "genuine"})) {
      whole = false;
    } else if (!among(word, {"", "and", "is", "are", "coin", "coins"})) {
      named.append(word).append(" ");
    }
  }
  if (whole && named.empty() && one != Case{}) return one;
  throw BadInput(
      fmt::format("{}: name the fakes and their direction, as in \"1 2 heavy, 5..7 light\", or say "
                  "\"no fake\", or for shuffled weights \"as listed\"",
                  subject));
}

ListedCase parse_listed_case(std::string_view subject, std::string_view text) {
  const std::size_t sign = text.find('=');
  ListedCase one{parse_case(subject, text.substr(0, sign)),
                 sign == text.npos ? "" : name_in(text.substr(sign + 1))};
  if (sign != text.npos && one.label.empty())
    throw BadInput(fmt::format("{}: a label must follow the =", subject));
  if (!is_utf8(one.label)) throw BadInput(fmt::format("{}: the label is not UTF-8", subject));
  return one;
}

CoinSet parse_coins(std::string_view subject, std::string_view text) {
  CoinSet coins;
  const std::string numbers = letters_as_numbers(text);
  for (const std::string_view piece : pieces(numbers, " \t,+")) {
    if (piece.empty()) continue;
    const Range run = parse_range(subject, piece, {1, 2 * kMaxCoins});
    const CoinSet repeated = coins & CoinSet::run(run.low, run.high);
    if (!repeated.empty()) {
      throw BadInput(fmt::format("{}: coin {} is listed twice", subject, repeated.runs()[0].low));
    }
    coins.insert(run);
  }
  return coins;
}

Record parse_record(std::string_view subject, std::string_view text) {
  const std::vector<std::string_view> pans = pieces(text, "<=>");
  if (pans.size() != 2) {
    throw BadInput(
        fmt::format("{}: put one <, = or > between the pans, as in \"1 2 < 3 4\"", subject));
  }
  const auto coins_on = [&](std::string_view pan) {
    CoinSet coins = parse_coins(subject, pan);
    if (coins.empty()) throw BadInput(fmt::format("{}: a pan is empty", subject));
    return coins;
  };
  return {.weighing = {coins_on(pans[0]), coins_on(pans[1])},
          .outcome = *Instrument{}.outcome_with(text.substr(pans[0].size(), 1))};
}

std::string goals_help() {
  std::vector<std::string> items;
  for (const GoalRow& row : kGoals) {
    std::string help(row.help);
    if (row.number && row.number->by_default == 0) {
      help += fmt::format("; {} alone allows any K", row.name());
    } else if (row.number && stands_alone(row)) {
      help += fmt::format("; {0} is {0}:{1}", row.name(), *row.number->by_default);
    }
    items.push_back(fmt::format("{}{} ({})", spelling_of(row), row.number ? ":K" : "", help));
  }
  return joined(items, ", ");
}

}  // namespace assay::formats
