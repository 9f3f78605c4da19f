#include "engine/model/knowledge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "assay/errors.hpp"
#include "engine/model/case_walk.hpp"
#include "engine/model/certain_fakes.hpp"
#include "engine/model/focus.hpp"
#include "engine/model/numbering.hpp"
#include "engine/model/piles.hpp"
#include "engine/model/position.hpp"
#include "engine/model/product.hpp"
#include "engine/model/shares.hpp"
#include "engine/model/split.hpp"
#include "engine/model/start_position.hpp"
#include "engine/rules/allowed_cases.hpp"

namespace assay {
namespace {

struct CaseLister {
  const Knowledge& knowledge;
  std::size_t most;
  Case picked{};
  std::vector<Case> cases{};

  bool pick(std::size_t cls, Coins place, bool heavy, const auto& below) {
    CoinSet& fakes = heavy ? picked.heavy : picked.light;
    CoinSet before = std::exchange(fakes, fakes | knowledge.classes()[cls].slice(place, 1));
    const bool more = below();
    fakes = std::move(before);
    return more;
  }

  bool finish() {
    if (cases.size() < most) cases.push_back(picked);
    return cases.size() < most;
  }
};

CoinSet coins_that_may_be(const Knowledge& knowledge, std::uint16_t Term::*way) {
  CoinSet coins;
  for (const Knowledge& factor : knowledge.factors()) {
    std::vector<bool> seen(factor.position().sizes.size());
    for (const Pattern pattern : factor.position().patterns) {
      for (const Term& term : pattern.terms) {
        if (term.*way == 0 || seen[term.cls]) continue;
        seen[term.cls] = true;
        coins |= factor.classes()[term.cls];
      }
    }
  }
  return coins;
}

// Patterns that differ only in their amounts are neighbours.
Position without_amounts(const Position& position) {
  Position plain{position.game(), position.sizes, {}, position.ballast, position.tags};
  for (const Pattern pattern : position.patterns)
    if (plain.patterns.empty() ||
        !std::ranges::equal(plain.patterns[plain.patterns.size() - 1].terms, pattern.terms))
      plain.patterns.add(pattern.terms, pattern.lies);
  return plain;
}

}  // namespace

std::shared_ptr<Knowledge::State> state_of(Branch branch, std::span<const CoinSet> groups,
                                           CoinSet ballast, Coins coins) {
  std::vector<CoinSet> classes(branch.position.sizes.size());
  for (std::size_t i = 0; i < groups.size(); ++i)
    (branch.class_of[i] == kCleared ? ballast : classes[branch.class_of[i]]) |= groups[i];
  for (std::size_t cls = 0; cls < branch.position.tags.size(); ++cls)
    if (branch.position.is_ballast(cls)) ballast |= classes[cls];
  return std::make_shared<Knowledge::State>(
      Knowledge::State{std::move(branch.position), std::move(classes), std::move(ballast), coins});
}

Knowledge narrowed(const Knowledge& known, Branch branch, std::span<const CoinSet> groups,
                   const CoinSet& cleared) {
  return Knowledge(
      state_of(std::move(branch), groups, known.ballast() | cleared, known.state().coins));
}

Knowledge::Knowledge(const Rules& rules) {
  validate(rules);
  if (rules.truth) require_possible_truth(rules);
  const auto [raw, classes] = start_position(rules);
  if (raw.patterns.empty()) throw NoCases("the rules leave no case: " + why_no_case(rules));
  const CoinSet references = CoinSet::run(rules.coins + 1, rules.coins + rules.reference);
  *this = after_records(Knowledge(state_of(normalise(raw), classes, references, rules.coins)),
                        rules.after);
  if (rules.uses) *this = with_uses(*this, static_cast<std::uint8_t>(*rules.uses));
}

Knowledge after_records(Knowledge known, const std::vector<Record>& records) {
  for (std::size_t i = 0; i < records.size(); ++i) {
    std::optional<Knowledge> next = known.after(records[i].weighing, records[i].outcome);
    if (!next)
      throw NoCases(
          fmt::format("no case is left: the outcome of earlier weighing {} contradicts {}", i + 1,
                      i == 0 ? "the rules" : "those before it"));
    known = std::move(*next);
  }
  return known;
}

Knowledge without_lies(const Knowledge& known) {
  Position raw = known.position();
  raw.patterns = {};
  for (const Pattern pattern : known.position().patterns)
    raw.patterns.add(pattern.terms, 0, pattern.amounts);
  return narrowed(known, normalise(raw), known.classes());
}

Knowledge with_uses(const Knowledge& known, std::uint8_t uses) {
  Position raw = known.position();
  for (Tag& tag : raw.tags) tag.uses = uses;
  return narrowed(known, normalise(raw), known.classes());
}

Knowledge thinned_to(const Knowledge& known, const CoinSet& coins) {
  constexpr std::size_t kPatternsWorthThinning = 1000;
  const Position& position = known.state().position;
  if (position.patterns.size() < kPatternsWorthThinning || !keeps(position, needs::kPlain) ||
      is_classic(position))
    return known;
  Focus focus{{}, position.goal};
  std::vector<CoinSet> kept;
  for (const CoinSet& members : known.classes())
    focus.kept.push_back(kept.emplace_back(members & coins).size());
  if (focus.kept == position.sizes) return known;
  auto thin = state_of(in_focus(position, focus), kept, known.ballast(), known.state().coins);
  thin->aside = std::make_shared<const Case>(
      Case{known.may_be_heavy() - coins, known.may_be_light() - coins});
  return Knowledge(std::move(thin));
}

std::span<const Knowledge> Knowledge::factors() const {
  return state_->product ? std::span(state_->product->factors) : std::span(this, 1);
}

const Position& Knowledge::position() const { return multiplied_out(*this).state_->position; }
std::span<const CoinSet> Knowledge::classes() const {
  return multiplied_out(*this).state_->classes;
}
const CoinSet& Knowledge::ballast() const { return state_->ballast; }
CoinSet Knowledge::cleared() const { return ballast() & CoinSet::run(1, state_->coins); }

CoinSet Knowledge::may_be_heavy() const {
  return coins_that_may_be(*this, &Term::heavy) |
         (state_->aside ? state_->aside->heavy : CoinSet{});
}

CoinSet Knowledge::may_be_light() const {
  return coins_that_may_be(*this, &Term::light) |
         (state_->aside ? state_->aside->light : CoinSet{});
}

CoinSet Knowledge::certainly_fake() const {
  CoinSet fakes;
  for (const Knowledge& factor : factors())
    for (const CertainFakes& certain : certain_fakes(factor.position()))
      fakes |= factor.classes()[certain.cls];
  return fakes;
}

Count Knowledge::cases() const {
  if (state_->position.patterns.have_amounts()) return without_amounts(position()).cases();
  Count cases = 1;
  for (const Knowledge& factor : factors()) cases = multiply(cases, factor.position().cases());
  return cases;
}

std::span<const Outcome> Knowledge::outcomes() const {
  return game_of(*this).instrument.outcomes();
}

OutcomeNames Knowledge::names_of(Outcome outcome) const {
  return game_of(*this).instrument.names_of(outcome);
}

bool Knowledge::settled() const {
  return state_->product ? product_settled(*this) : assay::settled(state_->position);
}

Answer Knowledge::answer() const {
  assert(settled());
  const Goal goal = state_->position.goal;
  switch (state_->position.form()) {
    case AnswerForm::genuine_coins:
      return {.goal = goal, .genuine = cleared()};
    case AnswerForm::some_fakes:
      return {.goal = goal, .fakes = certainly_fake()};
    case AnswerForm::any_coin:
      return {.goal = goal,
              .heavy = certainly_fake() - may_be_light(),
              .light = certainly_fake() - may_be_heavy(),
              .genuine = cleared()};
    case AnswerForm::piles: {
      std::vector<CoinSet> classes = state_->classes;
      classes.push_back(cleared());
      Weighing piles = numbered(classes, find_piles(state_->position).value());
      if (piles.right.runs()[0].low < piles.left.runs()[0].low) std::swap(piles.left, piles.right);
      return {.goal = goal, .piles = std::move(piles)};
    }
    case AnswerForm::whole_case:
    case AnswerForm::fake_coins:
    case AnswerForm::label:
      break;
  }
  const Case one = state_->product ? list_cases(1).front()
                                   : first_case(state_->classes, state_->position.patterns[0]);
  return answer_of(one, state_->position.game(), state_->coins);
}

std::optional<Case> case_with(const Knowledge& known, const Weighing& weighing, Range tilts) {
  const std::vector<CoinSet> parts = numbered_parts(known.classes(), weighing);
  const std::vector<Coins> sizes =
      part_sizes(known.position().sizes, placement_of(known, weighing));
  std::optional<Case> found;
  Spreader spread(sizes, [&](int /*tilt*/, const Pattern& pattern) {
    found = first_case(parts, pattern);
    return false;
  });
  for (const Pattern pattern : known.position().patterns)
    if (!spread(pattern, tilts)) break;
  return found;
}

std::vector<Case> Knowledge::list_cases(std::size_t most) const {
  if (state_->product) {
    std::vector<Case> cases(std::min<std::size_t>(1, most));
    for (const Knowledge& factor : factors())
      for (const auto earlier = std::exchange(cases, {}); const Case& one : factor.list_cases(most))
        for (std::size_t i = 0; i < earlier.size() && cases.size() < most; ++i)
          cases.push_back({earlier[i].heavy | one.heavy, earlier[i].light | one.light});
    return cases;
  }
  CaseLister lister{*this, most};
  if (state_->position.patterns.have_amounts()) {
    CaseWalk<CaseLister>::run(without_amounts(state_->position), lister);
  } else {
    CaseWalk<CaseLister>::run(state_->position, lister);
  }
  return std::move(lister.cases);
}

std::optional<Knowledge> Knowledge::after(const Weighing& weighing, Outcome outcome) const {
  if (index(outcome) >= outcomes().size()) return std::nullopt;
  if (state_->product) return product_after(*this, weighing, outcome);
  const std::vector<CoinSet> parts = numbered_parts(state_->classes, weighing);
  std::vector<Coins> sizes(parts.size());
  std::ranges::transform(parts, sizes.begin(), &CoinSet::size);
  Branch branch = split_parts(state_->position, std::move(sizes), outcome);
  if (branch.position.patterns.empty()) return std::nullopt;
  auto next = state_of(std::move(branch), parts, state_->ballast, state_->coins);
  next->aside = state_->aside;
  return Knowledge(std::move(next));
}

Placement placement_of(const Knowledge& known, const Weighing& weighing) {
  Placement placement;
  for (const CoinSet& coins : known.classes())
    placement.push_back({(coins & weighing.left).size(), (coins & weighing.right).size()});
  return placement;
}

Weighing weighing_of(const Knowledge& known, const Placement& placement) {
  return evened(known, numbered(known.classes(), placement));
}

Weighing evened(const Knowledge& known, const Weighing& weighing) {
  return game_of(known).instrument.tagged() ? weighing : evened(weighing, known.ballast());
}

}  // namespace assay
