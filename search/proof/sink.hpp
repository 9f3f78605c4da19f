// The steps of a proof, in no particular syntax. docs/certificates.md says what each one shows.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "assay/solve.hpp"
#include "engine/model/focus.hpp"
#include "search/listed/coin_tree.hpp"

namespace assay {

// That `position` is won, or lost, within `budget`. Lemmas are numbered from 1, in order.
struct Lemma {
  std::size_t id;
  const Position& position;
  Budget budget;
};

// An earlier lemma, and where each part of the present position goes in that lemma's position.
struct Hint {
  std::size_t lemma;
  std::vector<int> class_of;
};

using Hints = std::vector<std::optional<Hint>>;  // by outcome

// An outcome that makes a weighing fail; or all that have at least so many coins in each part.
struct Refutation {
  std::variant<Placement, std::vector<Coins>> weighing;
  Outcome outcome;
  Hint hint;
};

// How the kept coins of a focus can prove to be, and the lemma for the others.
struct Sorted {
  std::vector<Term> found;
  Hint hint;
};

// A weighing, and by outcome the lemma for its branch, if that needs one.
struct HintedWeighing {
  Placement placement;
  Hints hints{};
};

// One thread at a time calls it. The claim comes first, and each lemma before any hint at it.
class ProofSink {
 public:
  virtual ~ProofSink() = default;

  virtual void claim(const Solution& solution, bool budget_given) = 0;
  // A strategy within `budget` has this total, and none within `least_within` has less.
  virtual void claim_average(Budget budget, Count total, Count cases, Budget least_within) = 0;

  virtual void settled(const Lemma& lemma) = 0;
  virtual void won_by_tree(const Lemma& lemma, const CoinTree& tree) = 0;
  // By outcome. One that is settled needs no hint.
  virtual void won_by_weighing(const Lemma& lemma, const Placement& placement,
                               const Hints& hints) = 0;

  // `first` is for the kept coins, unless they are settled. `rest` leaves out what is settled.
  virtual void won_by_focus(const Lemma& lemma, const Focus& focus,
                            const std::optional<Hint>& first, std::span<const Sorted> rest) = 0;

  // With only so many coins of each class kept as suspects, it is lost already.
  virtual void lost_by_part(const Lemma& lemma, std::span<const Coins> kept, const Hint& hint) = 0;
  // The checker dismisses all other weighings by itself.
  virtual void lost_by_refutations(const Lemma& lemma, std::span<const Refutation> refutations) = 0;
  // The checker goes through every fixed plan by itself: word by word, or weighing by weighing.
  virtual void lost_for_plans(const Lemma& lemma, bool by_word) = 0;

  // The steps of an average. A settled position has no `first` weighing.
  virtual void total_at_most(const Lemma& lemma, Count total,
                             const std::optional<HintedWeighing>& first) = 0;
  virtual void total_at_least(const Lemma& lemma, Count total,
                              std::span<const HintedWeighing> weighings) = 0;

  // No later hint names a lemma from `first` on, but for those `kept`.
  virtual void forget(std::size_t first, std::span<const std::size_t> kept) = 0;

  // Each of these proves one side of the claim.
  virtual void start(std::size_t lemma, const Knowledge& knowledge) = 0;
  // The factors of a product are sorted bundle by bundle, each by its lemma; or are too many.
  virtual void bundles(std::span<const std::pair<std::size_t, Knowledge>> bundles) = 0;
  virtual void factors_exceed(Budget budget) = 0;
  virtual void plan(const Plan& plan) = 0;
  virtual void parity(Budget budget) = 0;
  virtual void inseparable(const std::vector<Case>& cases) = 0;
  virtual void dead_end(const Knowledge& cases) = 0;
};

}  // namespace assay
