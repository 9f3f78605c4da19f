// The rules, said back in sentences.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "engine/base/joined.hpp"
#include "engine/rules/scale_rules.hpp"
#include "engine/rules/weights.hpp"
#include "tools/formats/wording/goal_words.hpp"
#include "tools/formats/wording/scale_words.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

bool several(AmountRange fakes) { return fakes.high.grows() || fakes.high.offset > 1; }

std::string how_many(AmountRange fakes) {
  const std::string low = assay::to_text(fakes.low);
  const std::string high = assay::to_text(fakes.high);
  const std::string_view verb = fakes.high == Amount{1} ? "is" : "are";
  if (low == high || (!fakes.grows() && fakes.low.offset > fakes.high.offset))
    return fmt::format("exactly {} {}", low, verb);
  if (fakes.low == Amount{0}) return fmt::format("at most {} {}", high, verb);
  return fmt::format("{} to {} are", low, high);
}

std::string_view which_way(Kind kind, bool many) {
  switch (kind) {
    case Kind::light:
      return "lighter than a genuine coin";
    case Kind::heavy:
      return "heavier than a genuine coin";
    case Kind::opposed:
      return "as many heavy as light";
    case Kind::unknown:
      return many ? "all heavy or all light" : "either heavy or light";
    case Kind::mixed:
      break;
  }
  return many ? "each either heavy or light" : "either heavy or light";
}

std::string the_fakes(AmountRange fakes, Kind kind) {
  if (fakes.high == Amount{0}) return "none is fake";
  return fmt::format("{} fake, {}", how_many(fakes), which_way(kind, several(fakes)));
}

// What follows "coin 3".
std::string one_coin(Range fakes, Kind kind) {
  if (fakes.high == 0 || kind == Kind::opposed) return "is not fake";
  return fmt::format("{} fake, {}", fakes.low == 0 ? "may be" : "is", which_way(kind, false));
}

Kind kind_in(const Group& group, Kind of_all) {
  if (group.way != Way::either) return group.way == Way::light ? Kind::light : Kind::heavy;
  return of_all == Kind::light || of_all == Kind::heavy ? of_all : Kind::mixed;
}

std::string the_groups(const Rules& rules) {
  std::vector<std::string> clauses;
  Coins first = 1;
  for (const Group& group : rules.groups) {
    const Range fakes{group.fakes.low, std::min(group.fakes.high, group.size)};
    const Kind kind = kind_in(group, rules.kind);
    const std::string coins = to_text(CoinSet::run(first, first + group.size - 1));
    clauses.push_back(group.size == 1 ? fmt::format("coin {} {}", coins, one_coin(fakes, kind))
                                      : fmt::format("among coins {}, {}", coins,
                                                    the_fakes(AmountRange::of(fakes), kind)));
    first += group.size;
  }
  return joined(clauses, "; ");
}

// With groups, the total and the kind are told only where they add something.
std::string the_suspects(const Rules& rules, Amount coins, AmountRange fakes) {
  if (coins == Amount{1}) {
    const Group only = rules.groups.empty() ? Group{1, fakes.at(1)} : rules.groups[0];
    const Range both{std::max(only.fakes.low, fakes.at(1).low),
                     std::min(only.fakes.high, fakes.at(1).high)};
    return fmt::format("The only suspect {}.", one_coin(both, kind_in(only, rules.kind)));
  }
  const std::string suspects = counted(coins, "coin");
  if (rules.groups.empty())
    return fmt::format("Among {}, {}.", suspects, the_fakes(fakes, rules.kind));
  std::string text = fmt::format("There are {} in groups: {}.", suspects, the_groups(rules));
  if (!fakes.grows()) {
    Range implied;
    for (const Group& group : rules.groups) {
      implied = {implied.low + group.fakes.low,
                 implied.high + std::min(group.fakes.high, group.size)};
    }
    const Range total{std::max(fakes.low.offset, implied.low),
                      std::min(fakes.high.offset, implied.high)};
    if (total == implied && rules.kind == Kind::mixed) return text;
    fakes = AmountRange::of(total);
  }
  if (fakes.high != Amount{0} && rules.kind == Kind::mixed)
    return text + fmt::format(" In all, {} fake.", how_many(fakes));
  return text + fmt::format(" In all, {}.", the_fakes(fakes, rules.kind));
}

std::string the_references(const Rules& rules) {
  const std::string coins = to_text(CoinSet::run(rules.coins + 1, rules.coins + rules.reference));
  return rules.reference == 1 ? fmt::format("Coin {} is an extra one, known to be genuine.", coins)
                              : fmt::format("Coins {} are extra ones, known to be genuine.", coins);
}

// "1 to 9", "gold", "silver (3 coins)".
std::string list_of(const std::vector<WeightRun>& weights) {
  std::vector<std::string> items;
  for (auto run = weights.begin(); run != weights.end(); ++run) {
    const auto last =
        std::adjacent_find(run, weights.end(), [](const WeightRun& one, const WeightRun& next) {
          return one != WeightRun{one.weight} || next != WeightRun{one.weight + 1};
        });
    if (const auto end = last == weights.end() ? last - 1 : last; end - run > 3) {
      items.push_back(fmt::format("{} to {}", run->weight, end->weight));
      run = end;
    } else {
      items.push_back(run->metal.empty() ? std::to_string(run->weight) : run->metal);
      if (run->coins > 1) items.back() += fmt::format(" ({} coins)", run->coins);
    }
  }
  return joined(items, ", ");
}

std::string the_weights(const std::vector<WeightRun>& weights) {
  const bool metals = std::ranges::any_of(weights, [](auto& run) { return !run.metal.empty(); });
  return fmt::format("When genuine, the coins weigh, in order: {}.{}", list_of(weights),
                     metals ? " The weight of a metal is unrelated to any other." : "");
}

std::string the_listed_cases(const Rules& rules, Amount coins) {
  constexpr std::size_t kMostCasesSaid = 12;
  std::vector<std::string> cases;
  for (const auto& [fakes, label] :
       std::span(rules.cases).first(std::min(rules.cases.size(), kMostCasesSaid)))
    cases.push_back(to_text(fakes) + (label.empty() ? "" : " = " + label));
  if (cases.size() < rules.cases.size())
    cases.push_back(fmt::format("or {} more", rules.cases.size() - cases.size()));
  return fmt::format("Among {}, the case is one of these: {}.", counted(coins, "coin"),
                     joined(cases, "; "));
}

std::string the_shuffled(const Rules& rules, Amount coins) {
  const std::string known = rules.reference == 0
                                ? ""
                                : fmt::format(" Extra coins are known to weigh, in order: {}.",
                                              list_of(first_weights(rules, 0, rules.reference)));
  return fmt::format("In an unknown order, {} weigh{} {}{}.{}", counted(coins, "coin"),
                     coins == Amount{1} ? "s" : "", coins.grows() ? "the first N of " : "",
                     list_of(first_weights(rules, rules.coins, 0)), known);
}

std::string the_counts(const Rules& rules, Amount coins) {
  std::vector<std::string> numbers;
  for (const CoinSet all = coins.grows() ? CoinSet{} : numbers_of_fakes(rules);
       const auto [low, high] : all.runs())
    numbers.push_back(low == high ? std::to_string(low) : fmt::format("{} to {}", low, high));
  return fmt::format(
      "{} number of fakes is {}, {}.",
      rules.groups.empty() ? fmt::format("Among {}, the", counted(coins, "coin"))
                           : fmt::format("There are {} in groups: {}. The", counted(coins, "coin"),
                                         the_groups(rules)),
      numbers.empty() ? "among " + assay::to_text(rules.fake_counts) : joined(numbers, " or "),
      which_way(rules.kind, true));
}

void add_the_scales(std::vector<std::string>& sentences, const Rules& rules) {
  if (rules.bags > 1)
    sentences.push_back(
        fmt::format("Each stands for a bag of {} that are alike.", counted(rules.bags, "coin")));
  if (rules.scale == Scale::difference)
    sentences.emplace_back("The scale shows the left load less the right.");
  if (rules.scale == Scale::detector)
    sentences.emplace_back("The scale has one pan, and shows whether a fake is on it.");
  if (rules.scale == Scale::spring)
    sentences.push_back(
        fmt::format("The scale has one pan, and shows {}.",
                    rules.shuffled ? "its load" : "its heavy fakes less its light ones"));
  if (rules.scales > 1)
    sentences.push_back(fmt::format("A round uses up to {} {} at once.", rules.scales,
                                    rules.scale == Scale::balance ? "balances" : "such scales"));
}

std::string rules_in_words(const Rules& rules, Amount coins, AmountRange fakes, Amount k) {
  std::vector<std::string> sentences{rules.shuffled         ? the_shuffled(rules, coins)
                                     : !rules.cases.empty() ? the_listed_cases(rules, coins)
                                     : !rules.fake_counts.empty()
                                         ? the_counts(rules, coins)
                                         : the_suspects(rules, coins, fakes)};
  if (!coins.grows() && rules.reference > 0 && !rules.shuffled)
    sentences.push_back(the_references(rules));
  if (!rules.weights.empty() && !rules.shuffled) {
    sentences.push_back(the_weights(rules.weights));
    if (coins.grows()) sentences.emplace_back("Fewer suspects have the first of those weights.");
  }
  add_the_scales(sentences, rules);
  const bool one_fake = fakes.high == Amount{1} && rules.fake_counts.empty() && rules.cases.empty();
  if (rules.sizes == Sizes::unknown)
    sentences.emplace_back("Each fake is off by its own, unknown amount.");
  sentences.push_back(words_of(rules.goal).task(rules, one_fake ? "the fake" : "each fake", k));
  if (rules.fixed) sentences.emplace_back("All weighings are chosen in advance.");
  if (rules.lies > 0) {
    sentences.push_back(fmt::format("Up to {} may be false.", counted(rules.lies, "outcome")));
  }
  if (rules.pan_limit) {
    sentences.push_back(fmt::format("A pan holds at most {}.", counted(*rules.pan_limit, "coin")));
  }
  if (rules.uses)
    sentences.push_back(
        fmt::format("No coin is in more than {}.", counted(*rules.uses, weighing_noun(rules))));
  if (rules.ties == Ties::arbitrary) sentences.emplace_back("Equal loads tip either way.");
  if (rules.truth) {
    sentences.push_back(fmt::format(
        "The weigher knows the case ({}), and must convince someone who knows only the rules.",
        to_text(*rules.truth)));
  }
  std::vector<std::string> records;
  records.reserve(rules.after.size());
  for (const Record& record : rules.after)
    records.push_back(record.loading.empty()
                          ? to_text(record)
                          : to_text(record.loading, rules) + " = " + record.shown);
  if (!records.empty()) {
    sentences.push_back(fmt::format("Already weighed: {}.", joined(records, "; ")));
  }
  return joined(sentences, " ");
}

}  // namespace

std::string describe(const Rules& rules) {
  const Range fakes{rules.fakes.low, std::min(rules.fakes.high, rules.coins)};
  return rules_in_words(rules, {rules.coins}, AmountRange::of(fakes),
                        {row_of(rules.goal).k(rules)});
}

std::string describe_family(const Rules& rules, const Dependence& on_n) {
  return rules_in_words(rules, {.divisor = 1}, on_n.fakes_of(rules), on_n.k_of(rules));
}

}  // namespace assay::formats
