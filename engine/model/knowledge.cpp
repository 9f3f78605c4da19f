#include "engine/model/knowledge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/model/split.hpp"
#include "engine/model/start_position.hpp"

namespace assay {
namespace {

// Lists the cases of one pattern, taking each fake from further on in its class than the last.
class CaseLister {
 public:
  CaseLister(const Knowledge& knowledge, std::size_t most) : knowledge_(knowledge), most_(most) {}

  void list(std::span<const Term> terms, const Case& chosen) {
    if (cases.size() >= most_) return;
    if (terms.empty()) return cases.push_back(chosen);
    choose(terms, terms[0].heavy, terms[0].light, 0, chosen);
  }

  std::vector<Case> cases;

 private:
  void choose(std::span<const Term> terms, int heavy, int light, Coins from, const Case& chosen) {
    if (heavy + light == 0) return list(terms.subspan(1), chosen);
    const Coins last = knowledge_.position().sizes[terms[0].cls] - heavy - light;
    for (Coins i = from; i <= last && cases.size() < most_; ++i) {
      const CoinSet coin = knowledge_.members(terms[0].cls).slice(i, 1);
      if (heavy > 0) choose(terms, heavy - 1, light, i + 1, {chosen.heavy | coin, chosen.light});
      if (light > 0) choose(terms, heavy, light - 1, i + 1, {chosen.heavy, chosen.light | coin});
    }
  }

  const Knowledge& knowledge_;
  std::size_t most_;
};

CoinSet coins_that_may_be(const Knowledge& knowledge, std::uint8_t Term::*way) {
  std::vector<bool> seen(knowledge.position().sizes.size());
  CoinSet coins;
  for (const Pattern pattern : knowledge.position().patterns) {
    for (const Term& term : pattern.terms) {
      if (term.*way == 0 || seen[term.cls]) continue;
      seen[term.cls] = true;
      coins |= knowledge.members(term.cls);
    }
  }
  return coins;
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
}

Knowledge Knowledge::opening(const Rules& rules, const Poll& poll) {
  validate(rules);
  const Position raw = start_position(rules, poll);
  if (raw.patterns.empty()) throw NoCases("the rules leave no case: " + why_no_case(rules));
  std::vector<CoinSet> groups;
  Coins last = 0;
  for (const Coins size : raw.sizes) {
    groups.push_back(CoinSet::run(last + 1, last + size));
    last += size;
  }
  return {normalise(raw, poll), groups, CoinSet::run(last + 1, last + rules.reference), last};
}

Knowledge::Knowledge(const Rules& rules, const Poll& poll) : Knowledge(opening(rules, poll)) {
  for (std::size_t i = 0; i < rules.after.size(); ++i) {
    std::optional<Knowledge> next = after(rules.after[i].weighing, rules.after[i].outcome, poll);
    if (!next)
      throw NoCases(
          fmt::format("no case is left: the outcome of earlier weighing {} contradicts {}", i + 1,
                      i == 0 ? "the rules" : "those before it"));
    *this = std::move(*next);
  }
}

CoinSet Knowledge::cleared() const { return ballast_ & CoinSet::run(1, coins_); }
CoinSet Knowledge::may_be_heavy() const { return coins_that_may_be(*this, &Term::heavy); }
CoinSet Knowledge::may_be_light() const { return coins_that_may_be(*this, &Term::light); }

Answer Knowledge::answer() const {
  assert(settled());
  if (position_.form() == AnswerForm::genuine_coins)
    return {.goal = position_.goal, .genuine = cleared()};
  return answer_of(list_cases(1).front(), position_.game(), coins_);
}

std::vector<Case> Knowledge::list_cases(std::size_t most) const {
  CaseLister lister(*this, most);
  for (const Pattern pattern : position_.patterns) lister.list(pattern.terms, {});
  return std::move(lister.cases);
}

std::optional<Knowledge> Knowledge::after(const Weighing& weighing, Outcome outcome,
                                          const Poll& poll) const {
  Placement placement;
  std::vector<CoinSet> parts;
  placement.reserve(members_.size());
  parts.reserve(3 * members_.size());
  for (const CoinSet& coins : members_) {
    CoinSet left = coins & weighing.left;
    CoinSet right = coins & weighing.right;
    CoinSet off = coins - left - right;
    placement.push_back({left.size(), right.size()});
    for (CoinSet* side : {&left, &right, &off}) parts.push_back(std::move(*side));
  }
  Branch branch = split(position_, placement, outcome, poll);
  if (branch.position.patterns.empty()) return std::nullopt;
  return Knowledge(std::move(branch), parts, ballast_, coins_);
}

Placement Knowledge::placement_of(const Weighing& weighing) const {
  Placement placement;
  for (const CoinSet& coins : members_)
    placement.push_back({(coins & weighing.left).size(), (coins & weighing.right).size()});
  return placement;
}

Weighing Knowledge::weighing_of(const Placement& placement) const {
  Weighing weighing;
  for (std::size_t cls = 0; cls < placement.size(); ++cls) {
    weighing.left |= members_[cls].slice(0, placement[cls].left);
    weighing.right |= members_[cls].slice(placement[cls].left, placement[cls].right);
  }
  return evened(weighing);
}

Weighing Knowledge::evened(const Weighing& weighing) const {
  Weighing even{weighing.left - ballast_, weighing.right - ballast_};
  const Coins surplus = even.left.size() - even.right.size();
  (surplus < 0 ? even.left : even.right) |= ballast_.slice(0, std::abs(surplus));
  return even;
}

}  // namespace assay
