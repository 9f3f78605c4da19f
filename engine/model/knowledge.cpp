#include "engine/model/knowledge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/game/allowed_cases.hpp"
#include "engine/model/case_walk.hpp"
#include "engine/model/certain_fakes.hpp"
#include "engine/model/features.hpp"
#include "engine/model/focus.hpp"
#include "engine/model/numbering.hpp"
#include "engine/model/piles.hpp"
#include "engine/model/shares.hpp"
#include "engine/model/split.hpp"
#include "engine/model/start_position.hpp"

namespace assay {
namespace {

struct CaseLister {
  const Knowledge& knowledge;
  std::size_t most;
  Case picked{};
  std::vector<Case> cases{};

  bool pick(std::size_t cls, Coins place, bool heavy, const auto& below) {
    CoinSet& fakes = heavy ? picked.heavy : picked.light;
    CoinSet before = std::exchange(fakes, fakes | knowledge.members(cls).slice(place, 1));
    const bool more = below();
    fakes = std::move(before);
    return more;
  }

  bool finish() {
    if (cases.size() < most) cases.push_back(picked);
    return cases.size() < most;
  }
};

CoinSet coins_that_may_be(const Knowledge& knowledge, std::uint8_t Term::*way) {
  CoinSet coins;
  for (const Knowledge& factor : knowledge.factors()) {
    std::vector<bool> seen(factor.position().sizes.size());
    for (const Pattern pattern : factor.position().patterns) {
      for (const Term& term : pattern.terms) {
        if (term.*way == 0 || seen[term.cls]) continue;
        seen[term.cls] = true;
        coins |= factor.members(term.cls);
      }
    }
  }
  return coins;
}

// Patterns that differ only in their amounts are neighbours.
Position without_amounts(const Position& position) {
  Position plain =
      position_in(position.game(), position.sizes, {}, position.ballast, position.tags);
  for (const Pattern pattern : position.patterns)
    if (plain.patterns.empty() ||
        !std::ranges::equal(plain.patterns[plain.patterns.size() - 1].terms, pattern.terms))
      plain.patterns.add(pattern.terms, pattern.lies);
  return plain;
}

}  // namespace

Knowledge::Knowledge(Branch branch, const std::vector<CoinSet>& groups, CoinSet ballast,
                     Coins coins)
    : position_(std::move(branch.position)),
      members_(position_.sizes.size()),
      ballast_(std::move(ballast)),
      coins_(coins) {
  for (std::size_t i = 0; i < groups.size(); ++i)
    (branch.class_of[i] == kCleared ? ballast_ : members_[branch.class_of[i]]) |= groups[i];
  for (std::size_t cls = 0; cls < position_.tags.size(); ++cls)
    if (position_.is_ballast(cls)) ballast_ |= members_[cls];
}

Knowledge Knowledge::at_the_start(const Rules& rules, const Poll& poll) {
  validate(rules);
  if (rules.truth) require_possible_truth(rules);
  const auto [raw, members] = start_position(rules, poll);
  if (raw.patterns.empty()) throw NoCases("the rules leave no case: " + why_no_case(rules));
  return {normalise(raw, poll), members,
          CoinSet::run(rules.coins + 1, rules.coins + rules.reference), rules.coins};
}

Knowledge::Knowledge(const Rules& rules, const Poll& poll)
    : Knowledge(at_the_start(rules, poll).after_records(rules.after, poll)) {
  if (rules.uses) *this = with_uses(static_cast<std::uint8_t>(*rules.uses));
}

Knowledge Knowledge::without_lies() const {
  Position raw = position();
  raw.patterns = {};
  for (const Pattern pattern : position().patterns)
    raw.patterns.add(pattern.terms, 0, pattern.amounts);
  return narrowed(normalise(raw), multiplied_out().members_, {});
}

Knowledge Knowledge::with_uses(std::uint8_t uses) const {
  Position raw = position();
  for (Tag& tag : raw.tags) tag.uses = uses;
  return narrowed(normalise(raw), multiplied_out().members_, {});
}

Knowledge Knowledge::after_records(const std::vector<Record>& records, const Poll& poll) && {
  for (std::size_t i = 0; i < records.size(); ++i) {
    std::optional<Knowledge> next = after(records[i].weighing, records[i].outcome, poll);
    if (!next)
      throw NoCases(
          fmt::format("no case is left: the outcome of earlier weighing {} contradicts {}", i + 1,
                      i == 0 ? "the rules" : "those before it"));
    *this = std::move(*next);
  }
  return std::move(*this);
}

Knowledge Knowledge::thinned_to(const CoinSet& coins, const Poll& poll) && {
  constexpr std::size_t kPatternsWorthThinning = 1000;
  if (position_.patterns.size() < kPatternsWorthThinning || !is_plain(position_) ||
      is_classic(position_))
    return std::move(*this);
  Focus focus{{}, position_.goal};
  std::vector<CoinSet> kept;
  for (const CoinSet& members : members_)
    focus.kept.push_back(kept.emplace_back(members & coins).size());
  if (focus.kept == position_.sizes) return std::move(*this);
  Knowledge thin = narrowed(in_focus(position_, focus, poll), kept, {});
  thin.aside_ = std::make_shared<const Case>(Case{may_be_heavy() - coins, may_be_light() - coins});
  return thin;
}

CoinSet Knowledge::cleared() const { return ballast_ & CoinSet::run(1, coins_); }
CoinSet Knowledge::may_be_heavy() const {
  return coins_that_may_be(*this, &Term::heavy) | (aside_ ? aside_->heavy : CoinSet{});
}
CoinSet Knowledge::may_be_light() const {
  return coins_that_may_be(*this, &Term::light) | (aside_ ? aside_->light : CoinSet{});
}

CoinSet Knowledge::certainly_fake() const {
  CoinSet fakes;
  for (const Knowledge& factor : factors())
    for (const CertainFakes& certain : certain_fakes(factor.position_))
      fakes |= factor.members_[certain.cls];
  return fakes;
}

Count Knowledge::cases() const {
  if (position_.patterns.have_amounts()) return without_amounts(position_).cases();
  Count cases = 1;
  for (const Knowledge& factor : factors()) cases = multiply(cases, factor.position().cases());
  return cases;
}

Answer Knowledge::answer() const {
  assert(settled());
  const Goal goal = position_.goal;
  switch (position_.form()) {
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
      std::vector<CoinSet> classes = members_;
      classes.push_back(cleared());
      Weighing piles = numbered(classes, find_piles(position_).value());
      if (piles.right.runs()[0].low < piles.left.runs()[0].low) std::swap(piles.left, piles.right);
      return {.goal = goal, .piles = std::move(piles)};
    }
    case AnswerForm::whole_case:
    case AnswerForm::fake_coins:
    case AnswerForm::label:
      break;
  }
  const Case one = product_ ? list_cases(1).front() : first_case(members_, position_.patterns[0]);
  return answer_of(one, position_.game(), coins_);
}

std::optional<Case> Knowledge::case_with(const Weighing& weighing, Outcome outcome) const {
  const std::vector<CoinSet> parts = numbered_parts(multiplied_out().members_, weighing);
  const std::vector<Coins> sizes = part_sizes(position().sizes, placement_of(weighing));
  std::optional<Case> found;
  const auto take = [&](Outcome, const Pattern& pattern) {
    found = first_case(parts, pattern);
    return false;
  };
  Refiner refine(sizes, take, outcome);
  for (const Pattern pattern : position().patterns)
    if (!refine({pattern.terms, 0, pattern.amounts})) break;
  return found;
}

std::vector<Case> Knowledge::list_cases(std::size_t most) const {
  if (product_) {
    std::vector<Case> cases(std::min<std::size_t>(1, most));
    for (const Knowledge& factor : factors())
      for (const auto earlier = std::exchange(cases, {}); const Case& one : factor.list_cases(most))
        for (std::size_t i = 0; i < earlier.size() && cases.size() < most; ++i)
          cases.push_back({earlier[i].heavy | one.heavy, earlier[i].light | one.light});
    return cases;
  }
  CaseLister lister{*this, most};
  if (position_.patterns.have_amounts()) {
    CaseWalk<CaseLister>::run(without_amounts(position_), lister);
  } else {
    CaseWalk<CaseLister>::run(position_, lister);
  }
  return std::move(lister.cases);
}

std::optional<Knowledge> Knowledge::after(const Weighing& weighing, Outcome outcome,
                                          const Poll& poll) const {
  const Watch watch(poll);
  if (product_) return product_after(weighing, outcome, poll);
  const std::vector<CoinSet> parts = numbered_parts(members_, weighing);
  Placement placement(members_.size());
  for (std::size_t cls = 0; cls < placement.size(); ++cls)
    placement[cls] = {parts[part(cls, Side::left)].size(), parts[part(cls, Side::right)].size()};
  Branch branch = split(position_, placement, outcome, poll);
  if (branch.position.patterns.empty()) return std::nullopt;
  Knowledge next(std::move(branch), parts, ballast_, coins_);
  next.aside_ = aside_;
  return next;
}

Placement Knowledge::placement_of(const Weighing& weighing) const {
  Placement placement;
  for (const CoinSet& coins : multiplied_out().members_)
    placement.push_back({(coins & weighing.left).size(), (coins & weighing.right).size()});
  return placement;
}

Weighing Knowledge::weighing_of(const Placement& placement) const {
  return evened(numbered(multiplied_out().members_, placement));
}

Weighing Knowledge::evened(const Weighing& weighing) const {
  return position_.further.tagged() ? weighing : assay::evened(weighing, ballast_);
}

}  // namespace assay
