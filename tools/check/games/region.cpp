#include "tools/check/games/region.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <queue>
#include <set>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/limits.hpp"
#include "tools/check/read/fields.hpp"

namespace assay::check::games {
namespace {

Number at_most_vast(__uint128_t number) {
  return number < kVast ? static_cast<Number>(number) : kVast;
}

// The most labels that one test more can settle. Each label goes on in some branch or exits, and
// all but those set aside go on in one branch.
Number one_more(Number most, const Reach& reach) {
  return std::min(reach.branches * most + reach.exits, most + reach.set_aside);
}

}  // namespace

Region::Region(const Game& game, const Json& line) : game_(game) {
  allow_keys(line, {"states", "labels", "volumes"});
  for (const State state : numbers_at(line, "states", 0, kMaxCoins)) {
    require(game.has_state(state) && (states_.empty() || states_.back() < state),
            "the states must be the game's, and ascend");
    states_.push_back(state);
  }
  for (const Number label : numbers_at(line, "labels", 0, kMaxCoins)) labels_.push_back(label);
  require(labels_.size() == states_.size(), "each state needs a label");
  check_the_labels();
  Block all;
  for (const State state : states_) all.push_back({state});
  whole_ = own_reach(all).value();
  add_volumes(static_cast<int>(limited_at(line, "volumes", 0, kMaxBudget)));
}

std::size_t Region::place_of(State state) const {
  if (state < states_.size() && states_[state] == state) return state;
  const auto found = std::ranges::lower_bound(states_, state);
  require(found != states_.end() && *found == state, "the state {} is not listed", state);
  return found - states_.begin();
}

Block Region::block_in(const Json& list) const {
  require(list.is_array(), "a block must be a list of states");
  Block block;
  for (const Json& item : list) {
    block.push_back({states_[place_of(number_in(item, "state", 0, kMaxCoins))]});
    require(block.size() == 1 || block[block.size() - 2] <= block.back(),
            "the states of a block must ascend");
  }
  return block;
}

void Region::check_the_labels() {
  for (Index test = 0; test < game_.tests(); ++test) {
    std::set<Index> shown;
    for (const State state : states_) {
      game_.for_each_move(state, test, [&](Index outcome, State next) {
        require(next == state || label(next) == label(state),
                "a move changes the label of state {}", state);
        shown.insert(outcome);
      });
    }
    most_outcomes_ = std::max(most_outcomes_, outcomes_.emplace_back(shown.size()));
  }
  std::map<Index, Number> owners;
  for (const State state : states_) {
    for (const Index answer : game_.answers(state)) {
      require(label(state) == 0 ||
                  owners.try_emplace(answer, label(state)).first->second == label(state),
              "state {} shares an answer with one of another label", state);
    }
  }
}

// With outcomes drawn at random, a state is still possible after b tests with a chance of at least
// its volume over K^b. Those chances add up to at most 1 over states with different labels.
void Region::add_volumes(int levels) {
  volumes_.emplace_back(states_.size(), 1);
  rooms_.push_back(1);
  while (std::ssize(rooms_) <= levels) {
    rooms_.push_back(at_most_vast(__uint128_t{rooms_.back()} * most_outcomes_));
    require(rooms_.back() < kVast, "the volumes are too large");
    std::vector<Number> level(states_.size(), kVast);
    std::vector<std::pair<Index, Number>> next;
    for (std::size_t place = 0; place < states_.size(); ++place) {
      for (Index test = 0; test < game_.tests(); ++test) {
        next.clear();
        game_.for_each_move(states_[place], test, [&](Index outcome, State to) {
          next.emplace_back(outcome, volumes_.back()[place_of(to)]);
        });
        std::ranges::sort(next);
        __uint128_t sum = 0;
        for (std::size_t at = 0; at < next.size(); ++at)
          if (at + 1 == next.size() || next[at + 1].first != next[at].first) sum += next[at].second;
        level[place] = std::min(
            level[place], sum == 0 ? 0 : at_most_vast(sum * most_outcomes_ / outcomes_[test]));
      }
    }
    volumes_.push_back(std::move(level));
  }
}

std::optional<Reach> Region::own_reach(const Block& block) const {
  std::vector<State> counted;
  for (const Item& item : block)
    if (label(item.state) != 0 && (counted.empty() || counted.back() != item.state))
      counted.push_back(item.state);
  Reach reach;
  bool closed = true;
  struct Shown {
    Index outcome;
    Number states;
    State last;
  };
  std::vector<Shown> shown;
  std::vector<Number> exits;
  for (Index test = 0; test < game_.tests() && closed; ++test) {
    shown.clear();
    exits.clear();
    Number commonest = 0;
    for (const State state : counted) {
      bool moves = false;
      game_.for_each_move(state, test, [&](Index outcome, State next) {
        moves = true;
        closed = closed && (next == state || std::ranges::binary_search(counted, next));
        auto own = std::ranges::find(shown, outcome, &Shown::outcome);
        if (own == shown.end()) own = shown.insert(own, {outcome, 1, state});
        if (std::exchange(own->last, state) != state) ++own->states;
        commonest = std::max(commonest, own->states);
      });
      if (!moves) exits.push_back(label(state));
    }
    std::ranges::sort(exits);
    reach.branches = std::max<Number>(reach.branches, shown.size());
    reach.exits =
        std::max<Number>(reach.exits, std::unique(exits.begin(), exits.end()) - exits.begin());
    reach.set_aside = std::max(reach.set_aside, counted.size() - commonest);
  }
  return closed ? std::optional(reach) : std::nullopt;
}

Reach Region::reach_of(const Block& block) const { return own_reach(block).value_or(whole_); }

template <class Value>
std::vector<Number> Region::by_label(const Block& block, bool sum, const Value& value) const {
  static thread_local std::vector<std::pair<Number, Number>> all;
  all.clear();
  for (const Item& item : block)
    if (label(item.state) != 0) all.emplace_back(label(item.state), value(item));
  std::ranges::sort(all);
  std::vector<Number> values;
  values.reserve(all.size());
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (at == 0 || all[at].first != all[at - 1].first) values.push_back(0);
    values.back() = all[at].second + (sum ? values.back() : 0);
  }
  return values;
}

bool Region::counted_out(const Block& block, const Reach& reach, Budget budget) const {
  if (!budget) return false;
  if (budget == 0) return !game_.settled(block);
  Number most = game_.has_answers() ? 1 : 0;
  for (int left = *budget; left > 0 && most < block.size(); --left) most = one_more(most, reach);
  if (block.size() > most && by_label(block, false, [](const Item&) { return 1; }).size() > most)
    return true;
  if (*budget >= std::ssize(volumes_)) return false;
  __uint128_t sum = 0;
  for (const Number volume : by_label(
           block, false, [&](const Item& item) { return volumes_[*budget][place_of(item.state)]; }))
    sum += volume;
  return sum > rooms_[*budget];
}

// Each case takes a test. Where answers count, the nearest leaves of the labels make a prefix code,
// and none beats Huffman's. Otherwise only so many labels are done after each number of tests.
Number Region::floor_of(const Block& block, const Reach& reach) const {
  if (game_.settled(block)) return 0;
  std::vector<Number> weights = by_label(block, true, [](const Item& item) { return item.weight; });
  const Number labelled = std::accumulate(weights.begin(), weights.end(), Number{0});
  Number all = 0;
  for (const Item& item : block) all += item.weight;
  Number total = 0;
  if (game_.has_answers()) {
    const Number branches = std::max<Number>(reach.branches, 2);
    while (weights.size() % (branches - 1) != 1 % (branches - 1)) weights.push_back(0);
    std::priority_queue<Number, std::vector<Number>, std::greater<>> lightest({},
                                                                              std::move(weights));
    while (lightest.size() > 1) {
      Number sum = 0;
      for (Number left = branches; left > 0; --left, lightest.pop()) sum += lightest.top();
      lightest.push(sum);
      total += sum;
    }
  } else {
    std::ranges::sort(weights, std::greater{});
    Number done = 0;
    for (int tests = 0; tests < kMaxBudget && done < weights.size();
         ++tests, done = one_more(done, reach))
      total = std::accumulate(weights.begin() + static_cast<std::ptrdiff_t>(done), weights.end(),
                              total);
  }
  return all - labelled + std::max(total, labelled);
}

}  // namespace assay::check::games
