#include "tests/support/random_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iomanip>
#include <map>
#include <numeric>
#include <sstream>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <fmt/ranges.h>
#include "engine/model/position.hpp"
#include "engine/rules/weights.hpp"
#include "tests/support/oracle.hpp"

namespace assay::testing {
namespace {

// In the order of their enumerations.
using Names = std::vector<std::string_view>;
const Names kKindNames{"light", "heavy", "unknown", "mixed", "opposed"};
const Names kGoalNames{"full",    "identify", "direction", "detect", "count",  "genuine",
                       "exactly", "fake",     "any",       "equal",  "unequal"};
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
  rules.goal = one_in(random, 5)
                   ? Goal::full
                   : static_cast<Goal>(draw(random, 0, static_cast<Coins>(Goal::exactly)));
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

Coins* k_of(Rules& rules) {
  const std::map<Goal, Coins*> fields{{Goal::genuine, &rules.genuine},
                                      {Goal::exactly, &rules.exactly},
                                      {Goal::fake, &rules.fake},
                                      {Goal::equal, &rules.equal},
                                      {Goal::unequal, &rules.unequal}};
  return fields.contains(rules.goal) ? fields.at(rules.goal) : nullptr;
}

void add_weights(std::vector<WeightRun>& weights, const WeightRun& run) {
  if (weights.empty() || weights.back().weight != run.weight || weights.back().metal != run.metal)
    return weights.push_back(run);
  weights.back().coins += run.coins;
}

// They may clash, or leave no case.
void draw_further_rules(std::mt19937_64& random, Rules& rules) {
  const Coins all = rules.coins + rules.reference;
  rules.fixed = one_in(random, 5);
  if (one_in(random, 3)) {
    rules.genuine = 1;
    rules.exactly = 0;
    rules.goal =
        static_cast<Goal>(draw(random, static_cast<Coins>(Goal::fake), std::ssize(kGoalNames) - 1));
    if (Coins* k = k_of(rules)) *k = draw(random, rules.goal == Goal::unequal ? 0 : 1, 2);
  }
  if (one_in(random, 4)) {
    const std::vector<WeightRun> kinds{{1}, {2}, {1, "gold"}, {3}, {1, "silver"}};
    const Coins most = draw(random, 1, 4);
    for (Coins coin = 0; coin < all; ++coin)
      add_weights(rules.weights, kinds[draw(random, 0, most)]);
  }
  if (one_in(random, 4)) rules.uses = draw(random, 1, all > 4 ? 2 : 3);
  if (one_in(random, 5)) rules.ties = Ties::arbitrary;
  if (one_in(random, 4)) {
    rules.sizes = Sizes::unknown;
    rules.fakes.high = std::max(rules.fakes.low, draw(random, 2, all > 4 ? 2 : 3));
  }
  if (const auto cases = one_in(random, 3) ? oracle::cases(rules) : std::vector<oracle::LiveCase>{};
      !cases.empty()) {
    const std::vector<int>& weights = cases[draw(random, 0, std::ssize(cases) - 1)].weights;
    rules.truth.emplace();
    for (Coins coin = 1; coin <= rules.coins; ++coin)
      if (weights[coin - 1] != 0)
        (weights[coin - 1] > 0 ? rules.truth->heavy : rules.truth->light).insert(coin);
  }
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

std::vector<WeightRun> parse_weights_option(const std::string& text) {
  std::vector<WeightRun> weights;
  std::istringstream items(text);
  for (std::string item; std::getline(items, item, ',');) {
    const std::size_t colon = item.find(':');
    const Coins coins = colon == std::string::npos ? 1 : std::stoll(item.substr(colon + 1));
    const bool metal = item[0] > '9';
    const Range span = metal ? Range{1, 1} : parse_span(item);
    for (Coins weight = span.low; weight <= span.high; ++weight)
      add_weights(weights, {weight, metal ? item.substr(0, colon) : "", coins});
  }
  return weights;
}

Case parse_truth_option(const std::string& text) {
  Case truth;
  CoinSet coins;
  std::istringstream words(text == "no fake" ? "" : text);
  for (std::string word; words >> word;) {
    if (word[0] <= '9') {
      coins.insert(parse_span(word));
    } else {
      (word[0] == 'h' ? truth.heavy : truth.light) = std::exchange(coins, {});
    }
  }
  return truth;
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
    if (colon != std::string::npos) *k_of(rules) = std::stoll(value.substr(colon + 1));
  } else if (option == "--weights") {
    rules.weights = parse_weights_option(value);
  } else if (option == "--sizes") {
    rules.sizes = parse_name<Sizes>({"equal", "unknown"}, value);
  } else if (option == "--uses") {
    rules.uses = std::stoll(value);
  } else if (option == "--ties") {
    rules.ties = parse_name<Ties>({"balance", "arbitrary"}, value);
  } else if (option == "--truth") {
    rules.truth = parse_truth_option(value);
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

Rules random_further_rules(std::mt19937_64& random, int most_coins) {
  for (;;) {
    Rules rules = draw_rules(random, most_coins);
    draw_further_rules(random, rules);
    try {
      validate(rules);
    } catch (const BadInput&) {
      continue;
    }
    const bool further = rules.goal > Goal::exactly || !rules.weights.empty() || rules.uses ||
                         rules.truth || rules.ties == Ties::arbitrary ||
                         rules.sizes == Sizes::unknown;
    if (!further || oracle::cases(rules).empty()) continue;
    // Most puzzles that need no weighing, or that no weighing helps, are drawn again.
    if (one_in(random, 6) || !(oracle::feasible(rules, 0) || oracle::inseparable(rules)))
      return rules;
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
  Rules copy = rules;
  if (const Coins* k = k_of(copy); k && (*k > 0 || rules.goal != Goal::unequal))
    text += fmt::format(":{}", *k);
  for (const WeightRun& run : rules.weights) {
    text += fmt::format("{}{}:{}", &run == rules.weights.data() ? " --weights " : ",",
                        run.metal.empty() ? std::to_string(run.weight) : run.metal, run.coins);
  }
  if (rules.sizes == Sizes::unknown) text += " --sizes unknown";
  if (rules.uses) text += fmt::format(" --uses {}", *rules.uses);
  if (rules.ties == Ties::arbitrary) text += " --ties arbitrary";
  if (rules.truth) {
    const auto named = [](const CoinSet& coins, const char* way) {
      return coins.empty() ? "" : fmt::format("{} {} ", fmt::join(coins.list(), " "), way);
    };
    text += fmt::format(" --truth \"{}\"", rules.truth == Case{}
                                               ? "no fake"
                                               : named(rules.truth->heavy, "heavy") +
                                                     named(rules.truth->light, "light"));
  }
  if (rules.fixed) text += " --fixed";
  if (rules.lies > 0) text += fmt::format(" --lies {}", rules.lies);
  if (rules.pan_limit) text += fmt::format(" --pan-limit {}", *rules.pan_limit);
  for (const auto& [weighing, outcome, loading, shown] : rules.after) {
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
  if (rules.coins == 0 && !rules.weights.empty())
    rules.coins = coins_listed(rules.weights) - rules.reference;
  if (!rules.groups.empty()) {
    if (options.find("--fakes") == std::string::npos) rules.fakes = {0, rules.coins};
    if (options.find("--kind") == std::string::npos) rules.kind = Kind::mixed;
  }
  return rules;
}

}  // namespace assay::testing
