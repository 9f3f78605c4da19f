#include "search/scales/counting.hpp"

#include <algorithm>
#include <set>

#include "engine/scales/answers.hpp"
#include "search/scales/lemma.hpp"

namespace assay::scales {
namespace {

Count power_of(Count base, int exponent) {
  Count power = 1;
  for (; exponent > 0 && power < kHuge; --exponent) power = multiply(power, base);
  return power;
}

// The words of that length, over so many letters, within `changes` of a given one.
Count words_within(int length, Count letters, Coins changes) {
  Count words = 0;
  for (int changed = 0; changed <= std::min<Coins>(changes, length); ++changed)
    words = add(words, multiply(binomial(length, changed), power_of(letters - 1, changed)));
  return words;
}

// The greatest sum of `value` over the rows of a block.
template <class Value>
Count most_in_a_block(const Setup& setup, const Position& position, const Value& value) {
  Count most = 0;
  std::vector<Count> sums(setup.rules.fixed ? position.blocks() : 0);
  for (std::size_t row = 0; row < position.rows(); ++row) {
    Count& sum = sums.empty() ? most : sums[position.mark(row).block];
    sum = add(sum, value(row));
    most = std::max(most, sum);
  }
  return most;
}

}  // namespace

Counting::Counting(const Setup& setup, const Position& position)
    : setup_(setup), position_(position) {
  count_outcomes();
  if (tells_labels(setup)) {
    std::set<std::pair<std::uint32_t, int>> seen;
    answers_ = most_in_a_block(setup, position, [&](std::size_t row) -> Count {
      return seen.emplace(position.mark(row).block, label_of(setup, position, row)).second;
    });
  } else if (names_fakes(setup.rules.goal)) {
    choose_rows();
    answers_ = most_in_a_block(
        setup, position, [&](std::size_t row) { return counts(row) ? position.cases(row) : 0; });
  }
}

// Of the rows that tell the same, the first in which each case tells something else.
void Counting::choose_rows() {
  all_count_ = setup_.amounts.empty() &&
               (setup_.rules.goal == Goal::full || setup_.rules.kind == Kind::light ||
                setup_.rules.kind == Kind::heavy);
  std::set<std::vector<Coins>> seen;
  Position told;
  for (std::size_t row = 0; row < position_.rows() && !all_count_; ++row) {
    std::vector<Term> terms(position_.terms(row).begin(), position_.terms(row).end());
    for (Term& term : terms) term.state = told_of(setup_, term.state) > 0 ? 1 : 2;
    told.keep_rows(0);
    told.add(terms, {});
    std::vector<Coins> key{position_.mark(row).block};
    for (const Term& term : told.terms(0))
      key.insert(key.end(), {term.cls, term.state, term.count});
    counted_.push_back(told.term_count() == terms.size() && seen.insert(std::move(key)).second);
  }
}

void Counting::count_outcomes() {
  const Rules& rules = setup_.rules;
  Coins heavy = 0;
  Coins light = 0;
  Coins fakes = 0;
  for (std::size_t row = 0; row < (rules.shuffled ? 1 : position_.rows()); ++row) {
    Coins own[2] = {};
    for (const Term& term : position_.terms(row)) {
      const Coins offset = setup_.offsets[term.state];
      own[offset > 0 ? 1 : 0] += term.count * (rules.shuffled ? offset : 1) * rules.bags;
    }
    light = std::max(light, own[0]), heavy = std::max(heavy, own[1]),
    fakes = std::max(fakes, own[0] + own[1]);
    has_lies_ = has_lies_ || position_.mark(row).lies > 0;
  }
  has_lies_ = has_lies_ || (rules.shuffled && rules.lies > 0);
  const Coins most = rules.shuffled ? kMaxTotalWeight : setup_.pan_limit;
  // Single coins of different weights never balance.
  const bool no_ties = setup_.ties || (rules.shuffled && setup_.pan_limit == 1 && rules.bags == 1 &&
                                       std::ssize(setup_.weights) == rules.coins + rules.reference);
  switch (rules.scale) {
    case Scale::balance:
      readings_ = no_ties ? 2 : 3;
      break;
    case Scale::difference:
      readings_ = 1 + 2 * std::min(fakes, 2 * most);
      break;
    case Scale::spring:
      readings_ = 1 + std::min(heavy, most) + std::min(light, most);
      break;
    case Scale::detector:
      readings_ = 2;
      break;
  }
  readings_ = std::max<Count>(readings_, 2);
  outcomes_ =
      words_within(setup_.scales, readings_,
                   rules.shuffled || setup_.ties ? setup_.scales : std::max<Coins>(fakes, 1));
}

Count Counting::room(Budget budget) const {
  if (budget == kNoBudget || (setup_.rules.truth && budget > 0)) return kHuge;
  return has_lies_ ? power_of(readings_, budget * setup_.scales) : power_of(outcomes_, budget);
}

Count Counting::volume(int lies, Budget budget) const {
  return lies <= 0 ? (lies == 0 ? 1 : 0) : words_within(budget * setup_.scales, readings_, lies);
}

Count Counting::volume(Budget budget) const {
  return most_in_a_block(setup_, position_, [&](std::size_t row) {
    return counts(row) ? multiply(position_.cases(row), volume(position_.mark(row).lies, budget))
                       : 0;
  });
}

bool Counting::refutes(Budget budget) const {
  if (budget == kNoBudget || setup_.rules.truth) return false;
  if (answers_ == kHuge && position_.blocks() == 1 && outcomes_ < kHuge) {
    // Rounding errs by far less than this margin, and only what is past all the leaves overflows.
    double answers = 0;
    for (std::size_t row = 0; row < position_.rows(); ++row)
      answers += counts(row) ? position_.rough_cases(row) : 0;
    double leaves = 1.000001;
    for (Budget round = 0; round < budget; ++round) leaves *= static_cast<double>(outcomes_);
    if (leaves < 1e250 && answers > leaves) return true;
  }
  return answers_ > power_of(outcomes_, budget) || (has_lies_ && volume(budget) > room(budget));
}

Count Counting::least_total() const {
  const Count cases = position_.cases();
  if (!all_count_) return cases;
  Count total = 0;
  Count level = 1;
  for (; multiply(level, outcomes_) <= cases; level *= outcomes_) total += cases;
  // Each leaf of that level that is given up makes room for outcomes - 1 more.
  return total + cases - level + (cases - level + outcomes_ - 2) / (outcomes_ - 1);
}

Budget Counting::least() const {
  Budget budget = 1;
  while (budget < kMaxBudget && refutes(budget)) ++budget;
  return budget;
}

}  // namespace assay::scales
