#include "engine/scales/start.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/model/start_position.hpp"
#include "engine/rules/scale_rules.hpp"
#include "engine/scales/spread.hpp"

namespace assay::scales {
namespace {

struct Beginning {
  const Setup& setup;
  const Rules& rules = setup.rules;
  State heavy = setup.state_of(1);
  State light = setup.state_of(-1);
  Position position{};
  std::vector<CoinSet> members{};

  std::uint16_t add_class(CoinSet coins, Tag tag = {}) {
    if (members.size() == kMaxClasses) throw PositionTooLarge("the coins make too many classes");
    position.classes.push_back({coins.size(), tag});
    members.push_back(std::move(coins));
    return static_cast<std::uint16_t>(members.size() - 1);
  }

  // One row for each way to give amounts to its fakes.
  void add_row(const std::vector<Term>& terms, std::uint16_t label = 0) {
    const Mark mark{0, label, static_cast<std::uint8_t>(rules.lies)};
    if (setup.amounts.empty()) return position.add(terms, mark);
    std::vector<Term> fakes;
    for (const Term& term : terms) fakes.insert(fakes.end(), term.count, {term.cls, term.state, 1});
    std::set<std::vector<Term>> seen;
    for (std::vector<Coins> amounts : setup.amounts) {
      if (amounts.size() != fakes.size()) continue;
      do {
        std::vector<Term> own = fakes;
        for (std::size_t at = 0; at < own.size(); ++at)
          own[at].state = setup.state_of(setup.offsets[own[at].state] * amounts[at]);
        std::ranges::sort(own);
        if (seen.insert(own).second) position.add(own, mark);
      } while (std::ranges::next_permutation(amounts).found);
    }
  }

  void deal_the_fakes() {
    Rules some{.coins = rules.coins, .kind = rules.kind, .groups = rules.groups};
    const CoinSet numbers = numbers_of_fakes(rules);
    some.fakes = rules.fake_counts.empty() ? rules.fakes : rules.fake_counts[0].at(rules.coins);
    for (const Range run : numbers.runs()) {
      some.fakes = run;
      const Start start = start_position(some);
      while (members.size() < start.members.size()) add_class(start.members[members.size()]);
      for (const Pattern pattern : start.position.patterns) {
        std::vector<Term> terms;
        for (const auto& [cls, heavies, lights] : pattern.terms) {
          if (heavies > 0) terms.push_back({cls, heavy, heavies});
          if (lights > 0) terms.push_back({cls, light, lights});
        }
        add_row(terms);
      }
    }
    if (position.rows() == 0) throw NoCases(why_no_case(some));
  }

  void list_the_cases() {
    CoinSet named;
    for (const ListedCase& one : rules.cases) named |= one.fakes.heavy | one.fakes.light;
    if (named.size() >= static_cast<Coins>(kMaxClasses))
      throw PositionTooLarge("the cases name too many coins");
    std::map<Coins, std::uint16_t> class_of;
    for (const Coins coin : named.list()) class_of[coin] = add_class({coin});
    if (const CoinSet others = CoinSet::run(1, rules.coins) - named; !others.empty())
      add_class(others);
    std::map<std::vector<Term>, std::size_t> seen;
    for (std::size_t at = 0; at < rules.cases.size(); ++at) {
      const auto& [fakes, label] = rules.cases[at];
      std::vector<Term> terms;
      for (const Coins coin : fakes.heavy.list()) terms.push_back({class_of[coin], heavy, 1});
      for (const Coins coin : fakes.light.list()) terms.push_back({class_of[coin], light, 1});
      const auto [first, fresh] = seen.emplace(terms, at);
      if (rules.cases[first->second].label != label)
        throw BadInput(fmt::format("cases {} and {} are the same, but have different labels",
                                   first->second + 1, at + 1));
      if (fresh)
        add_row(terms, static_cast<std::uint16_t>(std::ranges::find(setup.labels, label) -
                                                  setup.labels.begin()));
    }
  }

  void shuffle_the_weights() {
    const CoinSet suspects = CoinSet::run(1, rules.coins);
    if (rules.coins + rules.reference > kMaxFakes)
      throw BadInput(fmt::format("at most {} coins can be shuffled", kMaxFakes));
    std::vector<Term> terms;
    add_class(suspects);
    for (const auto& [weight, coins] : coins_by_weight(rules)) {
      const State state = setup.state_of(weight.amount);
      const auto add_term = [&](std::uint16_t cls, const CoinSet& own) {
        terms.push_back({cls, state, static_cast<std::uint32_t>(own.size())});
      };
      if (const CoinSet own = coins & suspects; !own.empty()) add_term(0, own);
      if (const CoinSet own = coins - suspects; !own.empty())
        add_term(add_class(own, {.reference = true}), own);
    }
    add_row(terms);
  }

  // Cuts the classes where their coins differ in weight, or in the truth.
  void tag_the_coins() {
    const Case truth = rules.truth.value_or(Case{});
    const Position whole = std::exchange(position, {});
    const std::vector<CoinSet> before = std::exchange(members, {});
    const bool by_weight = setup.keeps_ballast || truth.as_listed;
    const std::vector<CoinsOfAWeight> weights =
        coins_by_weight(by_weight ? rules : Rules{.coins = rules.coins + rules.reference});
    Placement parts;
    for (std::uint32_t cls = 0; cls < before.size(); ++cls) {
      for (std::size_t at = 0; at < weights.size(); ++at) {
        const CoinSet own = before[cls] & weights[at].coins;
        const State other = truth.as_listed ? setup.state_of(weights[at].weight.amount) : kGenuine;
        for (const auto& [coins, state] : {std::pair(own & truth.heavy, heavy),
                                           {own & truth.light, light},
                                           {own - truth.heavy - truth.light, other}}) {
          if (coins.empty()) continue;
          add_class(coins, {0, static_cast<std::uint16_t>(setup.keeps_ballast ? at : 0), state,
                            whole.classes[cls].tag.reference});
          parts.push_back({cls, 0, coins.size()});
        }
      }
    }
    Spreader<Count, true> spread(setup.effects);
    spread.prepare(parts, before.size());
    for (std::size_t row = 0; row < whole.rows(); ++row) {
      spread(whole.terms(row), [&](Code, Count) {
        Watch::count(spread.terms().size());
        return position.add(spread.terms(), whole.mark(row)), true;
      });
    }
  }

  bool allows_the_truth() const {
    std::vector<Term> truth;
    for (std::uint16_t cls = 0; const auto& [size, tag] : position.classes) {
      if (tag.truth != kGenuine)
        truth.push_back({cls, tag.truth, static_cast<std::uint32_t>(size)});
      ++cls;
    }
    for (std::size_t row = 0; row < position.rows(); ++row)
      if (std::ranges::equal(position.terms(row), truth))
        return ((rules.truth->heavy | rules.truth->light) - CoinSet::run(1, rules.coins)).empty();
    return false;
  }
};

}  // namespace

std::pair<Position, std::vector<CoinSet>> start_of(const Setup& setup) {
  const Rules& rules = setup.rules;
  Beginning start{setup};
  rules.shuffled        ? start.shuffle_the_weights()
  : rules.cases.empty() ? start.deal_the_fakes()
                        : start.list_the_cases();
  if (rules.reference > 0 && !rules.shuffled)
    start.add_class(CoinSet::run(rules.coins + 1, rules.coins + rules.reference),
                    {.reference = true});
  start.tag_the_coins();
  if (rules.truth && !start.allows_the_truth())
    throw NoCases("the truth is not one of the cases that the rules allow");
  return {std::move(start.position), std::move(start.members)};
}

}  // namespace assay::scales
