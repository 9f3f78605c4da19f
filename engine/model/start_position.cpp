#include "engine/model/start_position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/model/shares.hpp"
#include "engine/rules/allowed_cases.hpp"

namespace assay {
namespace {

// Deals heavy and light fakes to the groups in every way that the rules allow.
class Dealer {
 public:
  // The classes of group i begin at `first_class[i]`.
  Dealer(const Rules& rules, const std::vector<Group>& groups, const std::vector<Coins>& sizes,
         const std::vector<std::size_t>& first_class)
      : rules_(rules),
        groups_(groups),
        sizes_(sizes),
        first_class_(first_class),
        later_(groups.size() + 1) {
    for (std::size_t i = groups.size(); i-- > 0;)
      later_[i] = {later_[i + 1].low + std::min(groups[i].fakes.low, groups[i].size + 1),
                   later_[i + 1].high + std::min(groups[i].fakes.high, groups[i].size)};
  }

  Patterns deal() && {
    deal_from(0, 0, 0);
    return std::move(patterns_);
  }

 private:
  // Whether the fakes so far can still come to fit the total and the kind.
  bool viable(std::size_t next, int heavy, int light) const {
    const Coins most_more = std::min(later_[next].high, rules_.fakes.high - heavy - light);
    if (later_[next].low > most_more || heavy + light + most_more < rules_.fakes.low) return false;
    if (rules_.kind == Kind::opposed) return std::abs(heavy - light) <= most_more;
    return is_of_kind(rules_.kind, heavy, light);
  }

  void deal_from(std::size_t next, int heavy, int light) {
    Watch::count(1);
    if (!viable(next, heavy, light)) return;
    if (next == groups_.size()) return add_patterns();
    const Group& group = groups_[next];
    const Coins most = std::min({group.size, group.fakes.high, rules_.fakes.high - heavy - light});
    for (Coins fakes = group.fakes.low; fakes <= most; ++fakes) {
      const Coins most_heavy = group.way == Way::light ? 0 : fakes;
      for (Coins heavies = group.way == Way::heavy ? fakes : 0; heavies <= most_heavy; ++heavies) {
        const Fakes own{static_cast<int>(heavies), static_cast<int>(fakes - heavies)};
        if (viable(next + 1, heavy + own.heavy, light + own.light))
          spread(next, first_class_[next], group.size, own, {heavy + own.heavy, light + own.light});
      }
    }
  }

  // Spreads the `own` fakes of a group over its classes from `cls` on, which have `room` coins.
  void spread(std::size_t group, std::size_t cls, Coins room, Fakes own, Fakes all) {
    if (own.count() == 0) return deal_from(group + 1, all.heavy, all.light);
    for (; room >= own.count(); ++cls) {
      room -= sizes_[cls];
      // The last class takes all that are left.
      for (int heavy = room == 0 ? own.heavy : 0; heavy <= own.heavy; ++heavy) {
        for (int light = room == 0    ? own.light
                         : heavy == 0 ? 1
                                      : 0;
             light <= own.light && heavy + light <= sizes_[cls]; ++light) {
          const Fakes rest{own.heavy - heavy, own.light - light};
          if (rest.count() > room) continue;
          terms_.push_back(term_of(cls, heavy, light));
          spread(group, cls + 1, room, rest, all);
          terms_.pop_back();
        }
      }
    }
  }

  void add_patterns() {
    if (rules_.sizes == Sizes::equal) return patterns_.add(terms_, rules_.lies);
    for (const std::uint8_t amounts : amounts_for(terms_))
      patterns_.add(terms_, rules_.lies, amounts);
  }

  const Rules& rules_;
  const std::vector<Group>& groups_;
  const std::vector<Coins>& sizes_;
  const std::vector<std::size_t>& first_class_;
  std::vector<Range> later_;  // the fakes that the groups from this one on can hold
  std::vector<Term> terms_;
  Patterns patterns_;
};

// Adds a class for each tag that some of `coins` have.
void add_classes(Start& start, const CoinSet& coins, const Rules& rules,
                 const std::vector<CoinsOfAWeight>& weights, bool ballast) {
  const Case truth = rules.truth.value_or(Case{});
  const std::pair<std::int8_t, CoinSet> states[] = {
      {1, coins & truth.heavy}, {-1, coins & truth.light}, {0, coins - truth.heavy - truth.light}};
  const Instrument instrument = start.position.instrument;
  for (const auto& [weight, of_weight] : weights) {
    for (const auto& [state, of_state] : states) {
      CoinSet members = of_weight & of_state;
      if (members.empty()) continue;
      start.position.sizes.push_back(members.size());
      start.members.push_back(std::move(members));
      start.position.tags.push_back(
          {ballast, state, kNoUseLimit, instrument.weights ? weight : Weight{}});
    }
  }
}

std::vector<Group> groups_of(const Rules& rules) {
  if (!rules.groups.empty()) return rules.groups;
  return {{rules.coins, rules.fakes, Way::either}};
}

}  // namespace

Start start_position(const Rules& rules) {
  const bool tagged = Instrument::of(rules).tagged();
  Start start{Position{Game::of(rules), {}, {}, tagged ? 0 : rules.reference}, {}};
  const std::vector<Group> groups = groups_of(rules);
  const auto weights = tagged ? coins_by_weight(rules) : std::vector<CoinsOfAWeight>{};
  std::vector<std::size_t> first_class;
  Coins last = 0;
  for (const Group& group : groups) {
    first_class.push_back(start.members.size());
    CoinSet coins = CoinSet::run(last + 1, last + group.size);
    if (tagged) {
      add_classes(start, coins, rules, weights, false);
    } else {
      start.position.sizes.push_back(group.size);
      start.members.push_back(std::move(coins));
    }
    last += group.size;
  }
  if (tagged)
    add_classes(start, CoinSet::run(last + 1, last + rules.reference), rules, weights, true);
  if (start.members.size() > kMaxClasses)
    throw PositionTooLarge(
        fmt::format("the rules make more than {} classes of coins, the limit", kMaxClasses));
  start.position.patterns = Dealer(rules, groups, start.position.sizes, first_class).deal();
  return start;
}

std::string why_no_case(const Rules& rules) {
  for (std::size_t i = 0; i < rules.groups.size(); ++i)
    if (const Group& group = rules.groups[i]; group.fakes.low > group.size)
      return fmt::format("group {} has more fakes ({}) than coins ({})", i + 1, group.fakes.low,
                         group.size);
  if (rules.fakes.low > rules.coins)
    return fmt::format("there are more fakes ({}) than coins ({})", rules.fakes.low, rules.coins);
  if (rules.kind == Kind::opposed && rules.groups.empty())
    return fmt::format("opposed fakes come in pairs, but their number is {}", rules.fakes.low);
  return "the groups cannot hold that number and kind of fakes";
}

}  // namespace assay
