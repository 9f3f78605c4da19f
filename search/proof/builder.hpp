#pragma once

#include <span>
#include <vector>

#include "assay/solver.hpp"
#include "search/driver/guide.hpp"
#include "search/moves/partial_weighings.hpp"
#include "search/proof/lemmas.hpp"
#include "search/proof/sink.hpp"

namespace assay {

// Turns what the solver knows into lemmas, each after those that it rests on. The threads work out
// a batch of fixed size, and one thread then writes it in order, so the bytes never vary.
class CertificateBuilder {
 public:
  CertificateBuilder(Solver& solver, ProofSink& sink) : solver_(solver), sink_(sink) {}

  // Each returns the id of a lemma that says so. The position must really be won, or lost.
  std::size_t prove_won(const Position& position, Budget budget, const Guide& guide);
  std::size_t prove_lost(const Position& position, Budget budget);

 private:
  struct WonStep;

  std::size_t follow_advice(const Position& position, const Advice& advice, const Guide& guide);

  void prove_all_won(std::vector<Position> positions, Budget budget);
  void prove_batch_won(std::vector<WonStep>& batch, Budget budget);
  void forget_when_due();
  void work_out(WonStep& step, Budget budget);
  void write(const WonStep& step, Budget budget);

  Refutation refutation_of(const Partial& partial, Budget budget);
  std::vector<Refutation> refute_all(const Position& position, Budget budget);
  void refute(const Position& position, Budget budget, std::span<const Placement> placements,
              std::vector<Refutation>& refutations);

  Solver& solver_;
  ProofSink& sink_;
  Lemmas lemmas_;

  // Of the win in hand: its first lemma, the positions that unwritten lemmas will name, and the
  // terms that a checker has had to keep since it last forgot.
  std::size_t first_ = 1;
  std::vector<Fingerprint> needed_;
  std::size_t terms_held_ = 0;
};

}  // namespace assay
