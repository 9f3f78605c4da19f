#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "engine/game/answer.hpp"
#include "engine/model/normalise.hpp"
#include "engine/model/placement.hpp"

namespace assay {

// A position together with the numbers of its coins: what a person at the balance knows.
class Knowledge {
 public:
  // Before the first weighing of the budget, so after `rules.after`. Throws BadInput on malformed
  // rules, and NoCases, naming the record at fault if there is one, when no case is left.
  explicit Knowledge(const Rules& rules, const Poll& poll = {});

  const Position& position() const { return position_; }
  const CoinSet& members(std::size_t cls) const { return members_[cls]; }
  const CoinSet& ballast() const { return ballast_; }  // references and cleared suspects
  CoinSet cleared() const;                             // suspects that are certainly genuine
  CoinSet may_be_heavy() const;
  CoinSet may_be_light() const;

  bool settled() const { return assay::settled(position_); }
  Answer answer() const;  // requires settled()

  // The first `most` cases, pattern by pattern.
  std::vector<Case> list_cases(std::size_t most) const;

  // What is known once `weighing` reports `outcome`; nothing when no case allows that. The pans
  // must be equal in size, and share no coin.
  std::optional<Knowledge> after(const Weighing& weighing, Outcome outcome,
                                 const Poll& poll = {}) const;

  Placement placement_of(const Weighing& weighing) const;

  // Puts the lowest coins of each class left and the next right, then evens the pans.
  Weighing weighing_of(const Placement& placement) const;

  // Adds the least ballast that makes the pans equal, or takes needless ballast off.
  Weighing evened(const Weighing& weighing) const;

  // A puzzle about only some of the suspects: `branch` is made of `groups` of them. `cleared` are
  // others, which join the ballast.
  Knowledge narrowed(Branch branch, const std::vector<CoinSet>& groups,
                     const CoinSet& cleared) const {
    return {std::move(branch), groups, ballast_ | cleared, coins_};
  }

 private:
  Knowledge(Branch branch, const std::vector<CoinSet>& groups, CoinSet ballast, Coins coins);
  static Knowledge at_the_start(const Rules& rules, const Poll& poll);

  Position position_;
  std::vector<CoinSet> members_;
  CoinSet ballast_;
  Coins coins_;
};

}  // namespace assay
