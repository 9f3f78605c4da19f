#include "engine/model/product.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "assay/errors.hpp"
#include "engine/model/start_position.hpp"
#include "engine/rules/rule_rows.hpp"

namespace assay {

namespace {

// Neither the total of fakes nor their kind may tie the groups together.
bool has_independent_groups(const Rules& rules) {
  Range total;
  for (const Group& group : rules.groups) {
    total.low += std::min(group.fakes.low, group.size);
    total.high += std::min(group.fakes.high, group.size);
  }
  const bool any_directions =
      rules.kind == Kind::light || rules.kind == Kind::heavy || rules.kind == Kind::mixed;
  return rules.groups.size() > 1 && any_directions && rules.fakes.low <= total.low &&
         total.high <= rules.fakes.high && needs::kClassicForms.has(row_of(rules.goal).form) &&
         !rule_beyond(rules, {"fixed", "pan_limit", "groups", "after"});
}

Knowledge with_factors(Knowledge::State state, std::vector<Knowledge> factors) {
  for (const Knowledge& factor : factors) state.ballast |= factor.ballast();
  state.product = std::make_shared<const Product>(std::move(factors));
  return Knowledge(std::make_shared<const Knowledge::State>(std::move(state)));
}

}  // namespace

Count patterns_of(std::span<const Knowledge> factors) {
  Count patterns = 1;
  for (const Knowledge& factor : factors)
    patterns = multiply(patterns, factor.position().patterns.size());
  return patterns;
}

std::vector<CoinSet> classes_of(std::span<const Knowledge> factors) {
  std::vector<CoinSet> classes;
  for (const Knowledge& factor : factors)
    for (std::size_t cls = 0; cls < factor.position().sizes.size(); ++cls)
      classes.push_back(factor.classes()[cls]);
  return classes;
}

Branch multiply_out(std::span<const Knowledge> factors, const Game& game, Coins ballast) {
  Patterns::require_room(patterns_of(factors));
  Position raw{game, {}, {}, ballast};
  raw.patterns.add({}, 0);
  std::vector<Term> terms;
  for (const Knowledge& factor : factors) {
    Watch::poll();
    const Position& next = factor.position();
    for (const Patterns earlier = std::exchange(raw.patterns, {}); const Pattern first : earlier) {
      for (const Pattern second : next.patterns) {
        terms.assign(first.terms.begin(), first.terms.end());
        for (const auto [cls, heavy, light] : second.terms)
          terms.push_back({static_cast<std::uint16_t>(raw.sizes.size() + cls), heavy, light});
        raw.patterns.add(terms, 0);
      }
    }
    raw.sizes.insert(raw.sizes.end(), next.sizes.begin(), next.sizes.end());
  }
  return normalise(raw);
}

Knowledge in_factors(const Rules& rules) {
  validate(rules);
  if (!has_independent_groups(rules)) return Knowledge(rules);
  std::vector<Knowledge> factors;
  Coins last = 0;
  for (const Group& group : rules.groups) {
    Rules alone = rules;
    alone.groups = {group};
    alone.fakes.low = 0;
    const Position raw = start_position(alone).position;
    if (raw.patterns.empty()) throw NoCases("the rules leave no case: " + why_no_case(rules));
    const CoinSet coins = CoinSet::run(last + 1, last + group.size);
    factors.emplace_back(state_of(normalise(raw), {&coins, 1}, {}, 0));
    last += group.size;
  }
  const CoinSet references = CoinSet::run(last + 1, last + rules.reference);
  return after_records(with_factors({{Game::of(rules)}, {}, references, last}, std::move(factors)),
                       rules.after);
}

const Knowledge& multiplied_out(const Knowledge& known) {
  const Product* product = known.state().product.get();
  if (!product) return known;
  std::unique_lock lock(product->mutex);
  if (product->whole) return *product->whole;
  lock.unlock();  // as a poll may come here too
  const Game rest = game_of(known).after_clearing(known.cleared().size());
  Knowledge whole = narrowed(known, multiply_out(product->factors, rest, known.ballast().size()),
                             classes_of(product->factors));
  lock.lock();
  if (!product->whole) product->whole = std::move(whole);
  return *product->whole;
}

// The factors that have a suspect on the pans become one.
std::optional<Knowledge> product_after(const Knowledge& product, const Weighing& weighing,
                                       Outcome outcome) {
  const CoinSet weighed = weighing.left | weighing.right;
  std::vector<Knowledge> apart;
  std::vector<Knowledge> touched;
  for (const Knowledge& factor : product.factors()) {
    const auto is_weighed = [&](const CoinSet& coins) { return !(coins & weighed).empty(); };
    (std::ranges::any_of(factor.classes(), is_weighed) ? touched : apart).push_back(factor);
  }
  const Knowledge joined(
      state_of(multiply_out(touched, game_of(product), 0), classes_of(touched), {}, 0));
  std::optional<Knowledge> next = joined.after(weighing, outcome);
  if (!next) return std::nullopt;
  apart.push_back(std::move(*next));
  return with_factors(product.state(), std::move(apart));
}

bool product_settled(const Knowledge& product) {
  const Game& game = game_of(product);
  if (names_fakes(game.goal)) return std::ranges::all_of(product.factors(), &Knowledge::settled);
  if (game.form() == AnswerForm::genuine_coins) return product.cleared().size() >= game.wanted;
  std::set<std::pair<int, int>> totals{{0, 0}};  // of heavy and light fakes
  for (const Knowledge& factor : product.factors())
    for (const auto earlier = std::exchange(totals, {}); const auto& [heavy, light] : earlier)
      for (const Pattern pattern : factor.position().patterns)
        totals.emplace(heavy + pattern.heavy(), light + pattern.light());
  std::set<int> labels;
  for (const auto& [heavy, light] : totals)
    labels.insert(row_of(game.goal).label(heavy, light, game.wanted));
  return labels.size() == 1;
}

}  // namespace assay
