#include "tools/formats/rules/round_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <map>

#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
#include "engine/rules/scale_rules.hpp"
#include "tools/formats/rules/rule_text.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/unicode.hpp"

namespace assay::formats {
namespace {

std::vector<std::string_view> words_in(std::string_view text, std::string_view separators = " \t") {
  std::vector<std::string_view> words = pieces(text, separators);
  std::erase(words, "");
  return words;
}

Pan bags_in(const Field& list) {
  std::map<Coins, Coins> taken;
  for (const Field& item : list.items()) ++taken[item.number({1, 2 * kMaxCoins})];
  Pan pan;
  for (const auto& [bag, each] : taken) pan[each].insert(bag);
  return pan;
}

Pans pans_in(const Field& node, std::string_view other) {
  node.allow_only({"left", "right", other});
  return {bags_in(node.at("left")), node.find("right") ? bags_in(node.at("right")) : Pan{}};
}

}  // namespace

Pan parse_pan(std::string_view subject, std::string_view text) {
  const std::string plain = boost::replace_all_copy(as_seen(text), "×", "x");
  Pan pan;
  for (std::string_view word : words_in(plain, " \t,+")) {
    Coins each = 1;
    if (const std::size_t times = word.find_first_of("x*");
        times != word.npos && times > 0 && times == word.find_first_not_of("0123456789")) {
      each = parse_number(subject, word.substr(0, times), {0, kMaxBagSize});
      word.remove_prefix(times + 1);
    }
    if (word == "-" || word == "nothing") continue;
    // Small letters would turn any word into coins.
    if (word.empty() || word.find_first_of("abcdefghijklmnopqrstuvwxyz") != word.npos)
      throw BadInput(
          fmt::format("{}: {} is no coin; write numbers or capitals", subject, quote(word)));
    if (const CoinSet bags = parse_coins(subject, word); each > 0) add_to(pan, bags, each);
  }
  return pan;
}

Loading parse_loading(std::string_view subject, std::string_view text, Scale scale) {
  Loading loading;
  for (const std::string_view own : pieces(text, "|")) {
    std::vector<std::string> pans(1);
    for (const std::string_view word : words_in(own))
      word == "v" || word == "vs" || word == "against" ? void(pans.emplace_back())
                                                       : void(pans.back().append(word) += ' ');
    if (pans.size() != (has_two_pans(scale) ? 2 : 1))
      throw BadInput(fmt::format(
          "{}: {}", subject,
          has_two_pans(scale) ? "put one v between the pans" : "this scale has only one pan"));
    loading.push_back(
        {parse_pan(subject, pans[0]), pans.size() == 2 ? parse_pan(subject, pans[1]) : Pan{}});
    if (loading.back() == Pans{})
      throw BadInput(fmt::format("{}: list only scales that have a coin", subject));
  }
  return loading;
}

std::string parse_shown(std::string_view subject, std::string_view text, Scale scale,
                        std::size_t scales) {
  const bool numbers = scale == Scale::difference || scale == Scale::spring;
  std::string plain = boost::replace_all_copy(as_seen(text, Forms::folded), "−", "-");
  for (const std::string sign : {"<", "=", ">"}) boost::replace_all(plain, sign, ' ' + sign + ' ');
  std::vector<std::string> readings;
  bool known = true;
  for (std::string_view word : words_in(plain, " \t|")) {
    word = word == "y" ? "yes" : word == "n" ? "no" : word;
    const std::string_view digits =
        word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    known =
        known && (numbers ? !digits.empty() && digits.find_first_not_of("0123456789") == digits.npos
                  : scale == Scale::detector ? word == "yes" || word == "no"
                                             : word.find_first_of("<=>") == 0);
    if (!known) break;
    readings.push_back(numbers
                           ? std::to_string(parse_number(subject, digits, {0, kMaxTotalWeight}) *
                                            (word[0] == '-' ? -1 : 1))
                           : std::string(word));
  }
  if (known && readings.size() == scales) return joined(readings, " ");
  throw BadInput(fmt::format("{}: the outcome is {}{}", subject,
                             numbers                    ? "a whole number"
                             : scale == Scale::detector ? "yes or no"
                                                        : "<, = or >",
                             scales == 1 ? "" : fmt::format(" for each of the {} scales", scales)));
}

Record parse_round_made(std::string_view subject, std::string_view text, Scale scale) {
  std::string round(text.substr(0, text.find('=')));
  std::string shown(text.substr(std::min(round.size() + 1, text.size())));
  if (scale == Scale::balance && std::ranges::count(words_in(round), "v") == 0) {
    round.clear(), shown.clear();
    for (const char c : text)
      c == '<' || c == '=' || c == '>' ? void((round += " v ", shown += c)) : round.push_back(c);
  }
  if (shown.empty()) {
    throw BadInput(fmt::format(
        "{}: give its outcome, as in {}", subject,
        std::array{"'1 2 < 3 4'", "'1 2 v 3 4 = -1'", "'1 2 3 = -1'", "'1 2 3 = yes'"}.at(
            static_cast<std::size_t>(scale))));
  }
  Record record{.weighing = {}, .loading = parse_loading(subject, round, scale)};
  record.shown = parse_shown(subject, shown, scale, record.loading.size());
  return record;
}

Loading loading_in(const Field& node, std::string_view other) {
  if (!node.find("scales")) return {pans_in(node, other)};
  node.allow_only({"scales", other});
  Loading loading;
  for (const Field& scale : node.at("scales").items()) loading.push_back(pans_in(scale, "left"));
  return loading;
}

}  // namespace assay::formats
