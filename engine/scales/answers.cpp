#include "engine/scales/answers.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "engine/scales/boxes.hpp"

namespace assay::scales {
namespace {

// Calls `visit` with the terms of a row, class by class, while it returns true.
template <class Visit>
bool all_classes_of(Terms terms, const Visit& visit) {
  for (auto begin = terms.begin(); begin != terms.end();) {
    const auto end =
        std::find_if(begin, terms.end(), [&](const Term& term) { return term.cls != begin->cls; });
    if (!visit(Terms(begin, end))) return false;
    begin = end;
  }
  return true;
}

// Each row must fill the classes that it has, and all must tell the same of them.
bool name_the_same_coins(const Setup& setup, const Position& position, Rows rows) {
  const Terms first = position.terms(rows.begin);
  for (std::size_t row = rows.begin; row < rows.end; ++row) {
    auto model = first.begin();
    const bool agrees = all_classes_of(position.terms(row), [&](Terms own) {
      if (model == first.end() || model->cls != own[0].cls) return false;
      Coins coins = 0;
      for (const Term& term : own)
        coins += told_of(setup, term.state) == told_of(setup, model->state) ? term.count : 0;
      while (model != first.end() && model->cls == own[0].cls) ++model;
      return coins == position.classes[own[0].cls].size;
    });
    if (!agrees || model != first.end()) return false;
  }
  return true;
}

// A balance that goes by the real offsets, and holds only suspects.
struct PileJudge {
  static Setup balance_for(const Setup& setup) {
    Setup balance(Rules{.coins = 1});
    balance.rules.goal = setup.rules.goal;
    balance.offsets = balance.effects = setup.offsets;
    balance.even_pans = false;
    balance.rules.pan_limit = balance.pan_limit = row_of(setup.rules.goal).k(setup.rules);
    if (balance.pan_limit == 0) balance.pan_limit = kMaxCoins;
    return balance;
  }

  PileJudge(const Setup& setup, const Position& whole, Rows own)
      : balance(balance_for(setup)), position(whole), rows(own), cleared(setup.rules.coins) {
    for (const Class& cls : position.classes) cleared -= cls.tag.reference ? 0 : cls.size;
  }

  bool admits(std::size_t cls) {
    const bool of_references =
        position.classes[cls].tag.reference && boxes.low(cls, 1) + boxes.low(cls, 2) > 0;
    return !of_references && are_right_piles(balance, position, rows, boxes.placement());
  }

  template <class Next>
  bool placed(std::size_t cls, const Next& next) {
    if (!admits(cls)) return false;
    return cls + 1 < position.classes.size() ? next() : is_complete(boxes.placement());
  }

  bool is_complete(const Placement& placement) {
    Coins left = 0;
    Coins right = 0;
    for (const Part& part : placement) (part.lever > 0 ? left : right) += part.taken * part.size;
    const Coins pile =
        balance.rules.pan_limit > 0 ? balance.pan_limit : std::max({left, right, Coins{1}});
    if (2 * pile - left - right <= cleared) found = placement;
    return found.has_value();
  }

  Setup balance;
  const Position& position;
  Rows rows;
  Coins cleared;
  Slots slots{balance};
  Boxes<PileJudge> boxes{balance, slots, position, true, *this};
  std::optional<Placement> found{};
};

bool has_the_ranks(const Setup& setup, const Position& position,
                   const std::vector<Certain>& certain) {
  std::map<Coins, Coins> coins;
  for (std::size_t cls = 0; cls < certain.size(); ++cls) {
    if (certain[cls].state && !position.classes[cls].tag.reference)
      coins[setup.offsets[*certain[cls].state]] += position.classes[cls].size;
  }
  return !coins.empty() && std::ranges::all_of(ranked_weights(setup),
                                               [&](Coins weight) { return coins[weight]-- > 0; });
}

}  // namespace

std::vector<Certain> certain_in(const Setup& setup, const Position& position, Rows rows) {
  std::vector<Certain> certain(position.classes.size());
  std::vector<std::size_t> rows_with(certain.size());
  for (std::size_t row = rows.begin; row < rows.end; ++row) {
    Watch::count(position.terms(row).size());
    all_classes_of(position.terms(row), [&](Terms own) {
      Certain& known = certain[own[0].cls];
      if (rows_with[own[0].cls]++ == 0) known = {false, true, true, true, own[0].state};
      Coins others = position.classes[own[0].cls].size;
      for (const Term& term : own) {
        others -= term.count;
        (setup.offsets[term.state] > 0 ? known.light : known.heavy) = false;
        if (known.state != term.state) known.state.reset();
      }
      if (others > 0) known = {false};
      return true;
    });
  }
  for (std::size_t cls = 0; cls < certain.size(); ++cls)
    if (rows_with[cls] < rows.end - rows.begin) certain[cls] = {rows_with[cls] == 0};
  return certain;
}

int label_of(const Setup& setup, const Position& position, std::size_t row) {
  if (!setup.labels.empty()) return position.mark(row).label;
  const GoalRow& goal = row_of(setup.rules.goal);
  Coins heavy = 0;
  Coins light = 0;
  for (const Term& term : position.terms(row)) {
    const Coins offset = setup.offsets[term.state];
    (offset > 0 ? heavy : light) += term.count * (goal.by_count ? 1 : std::abs(offset));
  }
  return goal.label(static_cast<int>(heavy), static_cast<int>(light), goal.k(setup.rules));
}

std::vector<Coins> ranked_weights(const Setup& setup) {
  std::map<Coins, Coins, std::greater<>> coins;
  for (const WeightRun& run : first_weights(setup.rules, setup.rules.coins, 0))
    coins[run.weight] += run.coins;
  std::vector<Coins> weights;
  for (const Amount rank : setup.rules.ranks) {
    auto weight = coins.begin();
    for (Coins place = rank.at(setup.rules.coins); place > weight->second; ++weight)
      place -= weight->second;
    weights.push_back(weight->first);
  }
  return weights;
}

bool are_right_piles(const Setup& setup, const Position& position, Rows rows,
                     const Placement& piles) {
  Spreader<Count> spread(setup.offsets);
  spread.prepare(piles, position.classes.size());
  const auto is_right = [&](Code lead, Count) {
    Watch::count(4);
    return (lead == 0) == (setup.rules.goal == Goal::equal);
  };
  for (std::size_t row = rows.begin; row < rows.end; ++row)
    if (!spread(position.terms(row), is_right)) return false;
  return true;
}

std::optional<Placement> piles_in(const Setup& setup, const Position& position, Rows rows) {
  PileJudge judge(setup, position, rows);
  if (position.classes.empty() && setup.rules.goal == Goal::equal) judge.is_complete({});
  judge.boxes.walk();
  return judge.found;
}

bool settled(const Setup& setup, const Position& position, Rows rows) {
  if (rows.begin == rows.end) return true;
  const Rules& rules = setup.rules;
  if (tells_labels(setup)) {
    const int first = label_of(setup, position, rows.begin);
    for (std::size_t row = rows.begin + 1; row < rows.end; ++row)
      if (label_of(setup, position, row) != first) return false;
    return true;
  }
  if (names_fakes(rules.goal)) return name_the_same_coins(setup, position, rows);
  if (row_of(rules.goal).form == AnswerForm::piles)
    return piles_in(setup, position, rows).has_value();

  const std::vector<Certain> certain = certain_in(setup, position, rows);
  if (rules.goal == Goal::rank) return has_the_ranks(setup, position, certain);
  Coins genuine = rules.coins;
  Coins fakes = 0;
  bool some_state = false;
  for (std::size_t cls = 0; cls < certain.size(); ++cls) {
    const auto& [size, tag] = position.classes[cls];
    if (tag.reference) continue;
    genuine -= certain[cls].genuine ? 0 : size;
    fakes += certain[cls].fake ? size : 0;
    some_state |=
        rules.shuffled ? certain[cls].state.has_value() : certain[cls].heavy || certain[cls].light;
  }
  if (rules.goal == Goal::any) return genuine > 0 || some_state;
  return rules.goal == Goal::fake ? fakes >= rules.fake : genuine >= rules.genuine;
}

}  // namespace assay::scales
