#include "tests/support/random_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iomanip>
#include <numeric>
#include <sstream>
#include <stdexcept>
#include <string_view>

#include "tests/support/oracle.hpp"

namespace assay::testing {
namespace {

// In the order of their enumerations.
using Names = std::vector<std::string_view>;
const Names kKindNames{"light", "heavy", "unknown", "mixed", "opposed"};
const Names kGoalNames{"full", "identify", "direction", "detect", "count", "genuine", "exactly"};
const Names kWayNames{"light", "heavy", "either"};

// The standard distributions differ between libraries; this does not.
Coins draw(std::mt19937_64& random, Coins low, Coins high) {
  return low + static_cast<Coins>(random() % (high - low + 1));
}

bool one_in(std::mt19937_64& random, int odds) { return draw(random, 1, odds) == 1; }

Range draw_fakes(std::mt19937_64& random, Coins coins) {
  const Coins low = draw(random, 0, std::min<Coins>(coins, one_in(random, 4) ? 3 : 1));
  const Coins more = draw(random, low == 0 ? 1 : 0, one_in(random, 8) ? coins : 2);
  return {low, low + more};
}

Record draw_record(std::mt19937_64& random, Coins coins) {
  std::vector<Coins> rest(coins);
  std::iota(rest.begin(), rest.end(), 1);
  Record record{.weighing = {}, .outcome = kOutcomes[draw(random, 0, 2)]};
  for (Coins pairs = draw(random, 1, coins / 2); pairs > 0; --pairs) {
    for (CoinSet* pan : {&record.weighing.left, &record.weighing.right}) {
      const auto chosen = rest.begin() + draw(random, 0, std::ssize(rest) - 1);
      pan->insert(*chosen);
      rest.erase(chosen);
    }
  }
  return record;
}

Rules draw_rules(std::mt19937_64& random, int most_coins) {
  Rules rules;
  const Coins first_draw = draw(random, 1, most_coins);
  const Coins all = std::max(first_draw, draw(random, 1, most_coins));
  rules.reference = one_in(random, 2) ? 0 : draw(random, 0, std::min<Coins>(2, all - 1));
  rules.coins = all - rules.reference;
  rules.fakes = draw_fakes(random, rules.coins);
  rules.kind = static_cast<Kind>(draw(random, 0, 4));
  rules.goal = one_in(random, 5) ? Goal::full
                                 : static_cast<Goal>(draw(random, 0, std::ssize(kGoalNames) - 1));
  if (rules.goal == Goal::exactly)
    rules.exactly = draw(random, 0, std::min<Coins>(rules.fakes.high + 1, 4));
  if (rules.goal == Goal::genuine) rules.genuine = draw(random, 1, (rules.coins + 1) / 2);
  if (one_in(random, 5)) rules.lies = one_in(random, 5) ? 2 : 1;
  if (one_in(random, 4)) rules.pan_limit = draw(random, 1, 2);
  if (one_in(random, 4)) {
    for (Coins rest = rules.coins; rest > 0; rest -= rules.groups.back().size) {
      const Coins size = draw(random, 1, rest);
      rules.groups.push_back({size, draw_fakes(random, 1), static_cast<Way>(draw(random, 0, 2))});
    }
    if (one_in(random, 2)) rules.fakes = {0, rules.coins};
    if (one_in(random, 2)) rules.kind = Kind::mixed;
  }
  while (all >= 2 && rules.after.size() < 3 && one_in(random, 4)) {
    rules.after.push_back(draw_record(random, all));
  }
  return rules;
}

template <class Enum>
Enum parse_name(const Names& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw std::invalid_argument(fmt::format("unknown name {}", name));
  return static_cast<Enum>(found - names.begin());
}

Range parse_span(const std::string& text) {
  const std::size_t dots = text.find("..");
  return {std::stoll(text), std::stoll(dots == std::string::npos ? text : text.substr(dots + 2))};
}

Group parse_group_option(const std::string& text) {
  return {std::stoll(text), parse_span(text.substr(text.find(':') + 1)),
          parse_name<Way>(kWayNames, text.substr(text.rfind(':') + 1))};
}

Record parse_after_option(const std::string& text) {
  Record record;
  CoinSet* pan = &record.weighing.left;
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (const std::size_t at = std::string_view("<=>").find(word); at != std::string_view::npos) {
      record.outcome = kOutcomes[at];
      pan = &record.weighing.right;
    } else {
      pan->insert(std::stoll(word));
    }
  }
  return record;
}

void apply_option(Rules& rules, const std::string& option, const std::string& value) {
  if (option == "--coins") {
    rules.coins = std::stoll(value);
  } else if (option == "--reference") {
    rules.reference = std::stoll(value);
  } else if (option == "--fakes") {
    rules.fakes = parse_span(value);
  } else if (option == "--kind") {
    rules.kind = parse_name<Kind>(kKindNames, value);
  } else if (option == "--goal") {
    const std::size_t colon = value.find(':');
    rules.goal = parse_name<Goal>(kGoalNames, value.substr(0, colon));
    Coins& k = rules.goal == Goal::exactly ? rules.exactly : rules.genuine;
    if (colon != std::string::npos) k = std::stoll(value.substr(colon + 1));
  } else if (option == "--lies") {
    rules.lies = std::stoi(value);
  } else if (option == "--pan-limit") {
    rules.pan_limit = std::stoll(value);
  } else if (option == "--group") {
    rules.groups.push_back(parse_group_option(value));
    rules.coins += rules.groups.back().size;
  } else if (option == "--after") {
    rules.after.push_back(parse_after_option(value));
  } else {
    throw std::invalid_argument("unknown option " + option);
  }
}

}  // namespace

Rules random_rules(std::mt19937_64& random, int most_coins) {
  for (;;) {
    Rules rules = draw_rules(random, most_coins);
    const std::vector<oracle::LiveCase> cases = oracle::cases(rules);
    // Puzzles that need no weighing are common and test little, so most are drawn again.
    if (!cases.empty() && (!oracle::settled(rules, cases) || one_in(random, 10))) return rules;
  }
}

Rules random_product(std::mt19937_64& random, int most_coins) {
  for (;;) {
    Rules rules = random_rules(random, most_coins);
    rules.groups.clear();
    for (Coins rest = rules.coins; rest > 0; rest -= rules.groups.back().size) {
      const Coins size = draw(random, 1, std::min<Coins>(rest, 3));
      rules.groups.push_back({size, draw_fakes(random, 1), static_cast<Way>(draw(random, 0, 2))});
    }
    rules.fakes = {0, rules.coins};
    rules.kind = one_in(random, 4) ? Kind::light : Kind::mixed;
    rules.lies = 0;
    if (rules.groups.size() > 1 && !oracle::cases(rules).empty()) return rules;
  }
}

std::string to_options(const Rules& rules) {
  std::string text = rules.groups.empty() ? fmt::format("--coins {} ", rules.coins) : "";
  for (const Group& group : rules.groups) {
    text += fmt::format("--group {}:{}..{}:{} ", group.size, group.fakes.low, group.fakes.high,
                        kWayNames[static_cast<std::size_t>(group.way)]);
  }
  text += fmt::format("--reference {} --fakes {}..{} --kind {} --goal {}", rules.reference,
                      rules.fakes.low, rules.fakes.high,
                      kKindNames[static_cast<std::size_t>(rules.kind)],
                      kGoalNames[static_cast<std::size_t>(rules.goal)]);
  if (rules.goal == Goal::genuine) text += fmt::format(":{}", rules.genuine);
  if (rules.goal == Goal::exactly) text += fmt::format(":{}", rules.exactly);
  if (rules.fixed) text += " --fixed";
  if (rules.lies > 0) text += fmt::format(" --lies {}", rules.lies);
  if (rules.pan_limit) text += fmt::format(" --pan-limit {}", *rules.pan_limit);
  for (const auto& [weighing, outcome] : rules.after) {
    text += fmt::format(" --after \"{} {} {}\"", fmt::join(weighing.left.list(), " "),
                        symbol(outcome), fmt::join(weighing.right.list(), " "));
  }
  return text;
}

Rules from_options(const std::string& options) {
  Rules rules;
  std::istringstream words(options);
  for (std::string option, value; words >> option;) {
    if (option == "--fixed") {
      rules.fixed = true;
    } else {
      words >> std::quoted(value);
      apply_option(rules, option, value);
    }
  }
  if (!rules.groups.empty()) {
    if (options.find("--fakes") == std::string::npos) rules.fakes = {0, rules.coins};
    if (options.find("--kind") == std::string::npos) rules.kind = Kind::mixed;
  }
  return rules;
}

}  // namespace assay::testing
