// How many coins get each word: an integer program with few unknowns, solved by bisection.
#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/plans/by_word/signed_word.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::plans {

inline constexpr std::size_t kMaxWordCounts = 256;
inline constexpr Budget kMaxCappedLength = 4;

// The coins of one class that get one word.
struct WordCount {
  std::size_t cls = 0;
  SignedWord word{};
  Range coins{};
};

// Counts that hold at most `most` coins between them.
struct SumLimit {
  std::bitset<kMaxWordCounts> counts;
  Coins most = 0;
};

// Every suspect needs a word, the ballast has to even each weighing, and all limits must hold.
// Counts come in the order of their classes.
class WordCountSolver {
 public:
  enum class Ending : std::uint8_t { solved, unsolvable, undecided };

  WordCountSolver(const Position& position, Budget length, StepMeter& meter);

  // Narrows the ranges without losing a solution. False when it shows that there is none; exact
  // when each range is one number.
  bool narrow(std::vector<WordCount>& counts, const std::vector<SumLimit>& limits) const;

  // Narrows each range to one number, with at most `bisections` bisections, which it counts down.
  Ending solve(std::vector<WordCount>& counts, const std::vector<SumLimit>& limits,
               std::uint64_t& bisections) const;

 private:
  bool fit_classes(std::vector<WordCount>& counts) const;
  bool fit_limit(std::vector<WordCount>& counts, const SumLimit& limit) const;
  bool may_cancel(const std::vector<WordCount>& counts, const SignedWord& weights) const;

  const Position& position_;
  StepMeter& meter_;
  std::vector<SignedWord> combinations_;  // weights for the weighings, the simplest first
};

}  // namespace assay::plans
