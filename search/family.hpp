#pragma once

#include <optional>

#include "assay/capacity.hpp"
#include "engine/base/watch.hpp"
#include "engine/rules/statement.hpp"

namespace assay {

// The puzzles that differ only in their number of coins. With groups, the last group grows and
// shrinks. With weights, the list has the most suspects, and the others take the first of them.
// Every coin that a record names is a suspect.
class Family {
 public:
  // Throws BadInput on malformed rules.
  explicit Family(Statement statement);

  // The numbers of coins that the rules and the engine's limits allow.
  Range sizes() const { return sizes_; }
  Rules with(Coins coins) const;  // throws NoCases where a rule that depends on N has no value

  // To describe the family by.
  Rules as_stated() const;
  const Dependence& on_n() const { return statement_.dependence(); }

  // The most coins that counting does not refute; 0 when it refutes all. Nothing when it sets no
  // bound within sizes().
  std::optional<Coins> counting_bound(Budget budget) const;

  // Whether there is such a bound, but it lies past sizes() or past the counts that fit.
  bool bound_past_limits(Budget budget) const;

  // The most coins that the pan limit does not refute, where it sets a bound.
  std::optional<Coins> pan_bound(Budget budget) const;

  // Whether no count is feasible above one that is not.
  bool monotone() const { return monotone_; }

 private:
  Rules stated_with(Coins coins) const;
  bool keeps_its_answers() const;
  bool refuted_by_counting(Coins coins, Budget budget) const;

  Statement statement_;
  Coins other_coins_ = 0;        // in the groups before the last
  std::optional<Rules> listed_;  // with weights: the puzzle that has them all
  Range sizes_;
  bool has_counting_ = false;  // whether these bounds are sound for the rules
  bool has_reach_ = false;
  bool monotone_ = false;
};

Capacity find_capacity(Solver& solver, const Family& family, Budget budget,
                       const CapacityOptions& options);

}  // namespace assay
