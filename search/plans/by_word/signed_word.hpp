// Short words as vectors, +1 for left and -1 for right, so that the words of fakes add up.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/plans/by_word/code.hpp"

namespace assay::plans {

using SignedWord = std::array<std::int8_t, 16>;

// The outcomes that `tilts` give, as a number in base 3. For a word, its index in all_words().
inline std::size_t sequence_of(const SignedWord& tilts, Budget length) {
  std::size_t sequence = 0;
  for (int at = length - 1; at >= 0; --at) {
    sequence = 3 * sequence + 1 + (tilts[at] > 0 ? 1 : 0) - (tilts[at] < 0 ? 1 : 0);
  }
  return sequence;
}

std::vector<SignedWord> all_words(Budget length);

Word word_of(const SignedWord& tilts, Budget length);

// A way to reorder the weighings and to swap the pans of some. It turns a plan into a plan.
struct Relabelling {
  std::vector<int> order;
  std::uint64_t swapped = 0;  // a bit for each weighing

  SignedWord operator()(const SignedWord& word) const;
};

}  // namespace assay::plans
