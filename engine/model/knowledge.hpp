// Knowledge is a position together with the numbers of its coins.
#pragma once

#include <mutex>

#include "assay/knowledge.hpp"
#include "engine/model/normalise.hpp"

namespace assay {

// Sets of coins that have nothing to do with each other: see product.hpp.
struct Product {
  explicit Product(std::vector<Knowledge> all) : factors(std::move(all)) {}

  std::vector<Knowledge> factors;  // none is a product
  mutable std::mutex mutex;
  mutable std::optional<Knowledge> whole;  // once it has been asked for
};

// To ask a product for its position() or its classes() multiplies it out, which may throw
// PositionTooLarge. Any other knowledge is its own only factor.
struct Knowledge::State {
  Position position;  // of a product, only the game
  std::vector<CoinSet> classes;
  CoinSet ballast;
  Coins coins;  // the suspects at the start
  std::shared_ptr<const Product> product{};
  std::shared_ptr<const Case> aside{};  // the forgotten coins that may be heavy, and may be light
};

// `branch` is made of these `groups` of coins.
std::shared_ptr<Knowledge::State> state_of(Branch branch, std::span<const CoinSet> groups,
                                           CoinSet ballast, Coins coins);

// Throws NoCases.
Knowledge after_records(Knowledge known, const std::vector<Record>& records);

inline const Game& game_of(const Knowledge& known) { return known.state().position; }

Placement placement_of(const Knowledge& known, const Weighing& weighing);

// Puts the lowest coins of each class left and the next right, then evens the pans.
Weighing weighing_of(const Knowledge& known, const Placement& placement);

// Adds the least ballast that makes the pans equal, or takes needless ballast off. Under tags, a
// placement has its ballast in it already.
Weighing evened(const Knowledge& known, const Weighing& weighing);

// A case whose tilt in that weighing is among `tilts`, with the amounts of its fakes.
std::optional<Case> case_with(const Knowledge& known, const Weighing& weighing, Range tilts);

// The same cases, if no further report is false; and with so many uses left to each coin.
Knowledge without_lies(const Knowledge& known);
Knowledge with_uses(const Knowledge& known, std::uint8_t uses);

// A puzzle about only some of the suspects: `branch` is made of `groups` of them. `cleared` are
// others, which join the ballast.
Knowledge narrowed(const Knowledge& known, Branch branch, std::span<const CoinSet> groups,
                   const CoinSet& cleared = {});

// Under a goal that any few coins may meet, a strategy may leave most coins aside, while what its
// outcomes say of them grows past all limits. Then this keeps only what is known of `coins`, which
// decides the outcomes and answers that speak of no others. Else it changes nothing.
Knowledge thinned_to(const Knowledge& known, const CoinSet& coins);

// Whether it has more cases than it counts.
inline bool is_thinned(const Knowledge& known) { return known.state().aside != nullptr; }

}  // namespace assay
