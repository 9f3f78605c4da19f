#include "search/family.hpp"

#include <algorithm>
#include <utility>

#include "assay/errors.hpp"
#include "engine/model/knowledge.hpp"
#include "engine/rules/scale_rules.hpp"
#include "engine/rules/weights.hpp"
#include "engine/scales/known.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/reach.hpp"
#include "search/runtime/ideas.hpp"
#include "search/scales/counting.hpp"

namespace assay {

Family::Family(Statement statement) : statement_(std::move(statement)) {
  const Rules& stated = statement_.values();
  Coins least_own = 1;
  if (!stated.groups.empty()) {
    other_coins_ = completed(statement_).coins - stated.groups.back().size;
    least_own = std::max(least_own, stated.groups.back().fakes.low);
  }
  const auto [fewest, most] = on_n().fakes_of(stated_with(kMaxCoins));
  const bool has_a_range = statement_.states(&Rules::fakes) && stated.fake_counts.empty();
  const Coins fewest_fakes = has_a_range && !fewest.grows() ? fewest.offset : 0;
  sizes_ = {std::max({other_coins_ + least_own, highest_recorded(stated.after), fewest_fakes}),
            kMaxCoins};
  if (!stated.weights.empty()) {
    listed_ = completed(statement_);
    validate(on_n().applied_to(*listed_));
    sizes_.high = listed_->coins;
  }
  if (const CoinSet named = stated.truth ? stated.truth->heavy | stated.truth->light : CoinSet{};
      !named.empty())
    sizes_.low = std::max(sizes_.low, named.runs().back().high);
  // Where any number of the coins may be fake, the limit on fakes is a limit on coins.
  const Coins limit = stated.sizes == Sizes::unknown ? kMaxUnequalFakes : kMaxFakes;
  if (most.at(sizes_.high) > limit) {
    const Coins coins = most.grows() ? (limit + 1 - most.offset) * most.divisor - 1 : limit;
    sizes_.high = std::max(sizes_.low, std::min(sizes_.high, coins));
  }
  if (has_scale_rules(stated)) {
    // A further coin can be genuine, and a scale with one pan does not need it.
    const bool keeps_its_cases = stated.fake_counts.empty() && !on_n().fakes.low.grows() &&
                                 !on_n().k.grows() && !on_n().reference.grows() &&
                                 one_answer_a_case(stated.goal) && !stated.shuffled &&
                                 !stated.truth && stated.cases.empty();
    monotone_ = keeps_its_cases && !has_two_pans(stated.scale);
    has_counting_ =
        keeps_its_cases && !on_n().fakes.grows() && stated.groups.empty() && stated.after.empty();
    return;
  }
  // The arguments below know these rules, and no others.
  if (!keeps_its_answers() || rule_beyond(stated, {"fixed", "lies", "pan_limit", "groups", "after",
                                                   "weights", "sizes", "uses", "ties"}))
    return;
  const Knowledge largest(with(sizes_.high));
  has_counting_ = supports(Idea::counting, largest.position());
  has_reach_ = !on_n().fakes.grows() && names_fakes(largest.position().goal) &&
               supports(Idea::reach, largest.position());
}

// Whether cases with different answers still have different ones when a further coin joins them.
// Where the number of fakes need not rise, the coin can be genuine. Where it must, the coin can be
// a fake in the direction of the others, if the answers name the fakes and the rules allow one
// more.
bool Family::keeps_its_answers() const {
  const auto& [low, high] = on_n().fakes;
  if (on_n().k.grows()) return false;
  if (!on_n().fakes.grows()) return true;
  const Rules rules = stated_with(sizes_.high);
  if (!names_fakes(rules.goal)) return !low.grows();
  const bool mirrors_differ =
      row_of(rules.goal).form == AnswerForm::whole_case || rules.kind != Kind::mixed;
  return rules.groups.empty() && rules.kind != Kind::opposed && mirrors_differ &&
         (!low.grows() || low == high || high.divisor == 1);
}

Rules Family::with(Coins coins) const { return on_n().applied_to(stated_with(coins)); }

Rules Family::stated_with(Coins coins) const {
  Statement stated = statement_;
  stated.state(&Rules::coins, coins);
  if (listed_) stated.state(&Rules::weights, first_weights(*listed_, coins, listed_->reference));
  if (std::vector<Group> groups = stated.values().groups; !groups.empty()) {
    groups.back().size = coins - other_coins_;
    stated.state(&Rules::groups, groups);
  }
  return completed(stated);
}

Rules Family::as_stated() const {
  return statement_.values().groups.empty() ? stated_with(sizes_.high) : completed(statement_);
}

bool Family::refuted_by_counting(Coins coins, Budget budget) const {
  try {
    Rules rules = with(coins);
    if (has_scale_rules(rules)) {
      const scales::Known start(rules);
      return scales::Counting(start.setup(), start.position()).refutes(budget);
    }
    // A further fake brings further tilts, so what their bound refutes need not stay refuted.
    if (on_n().fakes.grows()) rules.uses.reset();
    return exceeds_bound(Knowledge(rules).position(), budget);
  } catch (const NoCases&) {
    return false;
  }
}

// A further coin keeps every case and adds some, so what counting refutes stays refuted, and this
// test may be bisected although feasibility may not. There are two exceptions. Under Goal::genuine
// a further coin can help, so there is no bound. And the bounds on cases under Goal::identify can
// cease to apply when a new pattern appears, so sizes that may still lack one are tried singly.
// After that, a further coin adds more cases than sequences that they may share. On other scales
// the outcomes too may grow until there are coins for all fakes and scales.
std::optional<Coins> Family::counting_bound(Budget budget) const {
  if (!has_counting_) return std::nullopt;
  Coins refuted = sizes_.high;
  if (!refuted_by_counting(refuted, budget)) return std::nullopt;

  const Rules largest = with(refuted);
  Coins passes = sizes_.low;
  if (row_of(largest.goal).form == AnswerForm::fake_coins || has_scale_rules(largest))
    passes = std::min(passes + largest.fakes.high + largest.scales - 1, refuted);
  if (refuted_by_counting(passes, budget)) {
    while (passes >= sizes_.low && refuted_by_counting(passes, budget)) --passes;
    return passes >= sizes_.low ? passes : 0;
  }
  while (refuted - passes > 1) {
    const Coins middle = passes + (refuted - passes) / 2;
    (refuted_by_counting(middle, budget) ? refuted : passes) = middle;
  }
  return passes;
}

bool Family::bound_past_limits(Budget budget) const {
  if (!has_counting_ || listed_) return false;
  const Rules largest = with(sizes_.high);
  const Coins growing_fakes =
      largest.groups.empty() ? largest.fakes.high : largest.groups.back().fakes.high;
  return names_fakes(largest.goal) && std::min(growing_fakes, largest.fakes.high) > 0 &&
         !refuted_by_counting(sizes_.high, budget);
}

// The case with the fewest fakes is the first to get out of reach.
std::optional<Coins> Family::pan_bound(Budget budget) const {
  const Rules rules = stated_with(sizes_.high);
  if (!has_reach_ || !rules.pan_limit || !rules.groups.empty() || !rules.after.empty()) {
    return std::nullopt;
  }
  Coins fewest_fakes = std::max<Coins>(rules.fakes.low, 1);
  if (rules.kind == Kind::opposed) fewest_fakes += fewest_fakes % 2;
  if (fewest_fakes > rules.fakes.high) return std::nullopt;
  return most_within_reach(*rules.pan_limit, budget, fewest_fakes);
}

}  // namespace assay
