// Lemmas, among which those whose digest is at most a given one are found 64 at a time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "search/scales/lemma.hpp"

namespace assay::scales {

// Some numbers below 128.
using Digest = std::array<std::uint8_t, 16>;

inline bool is_at_most(const Digest& low, const Digest& high) {
  constexpr std::uint64_t kHighBits = 0x8080808080808080;
  const auto a = std::bit_cast<std::array<std::uint64_t, 2>>(low);
  const auto b = std::bit_cast<std::array<std::uint64_t, 2>>(high);
  return (((b[0] | kHighBits) - a[0]) & ((b[1] | kHighBits) - a[1]) & kHighBits) == kHighBits;
}

class Shelf {
 public:
  std::size_t size() const { return lemmas_.size(); }

  void add(const Digest& digest, LemmaPtr lemma);

  // Drops those whose digest is at least that, and that are `needless`.
  template <class Needless>
  void drop(const Digest& least, const Needless& needless) {
    for (std::size_t at = 0; at < size(); ++at) {
      if (!is_at_most(least, digests_[at]) || !lemmas_[at] || !needless(*lemmas_[at])) continue;
      lemmas_[at] = nullptr;
      ++dropped_;
    }
  }

  // The newest that `serves`, past the first `skipped`. Null if there is none.
  template <class Serves>
  LemmaPtr find(const Digest& most, const Serves& serves, std::size_t skipped = 0) const {
    const auto is_it = [&](std::size_t at) { return lemmas_[at] && serves(*lemmas_[at]); };
    for (std::size_t at = size(); at-- > std::max(64 * words_, skipped);)
      if (is_at_most(digests_[at], most) && is_it(at)) return lemmas_[at];
    std::array<const std::uint64_t*, 16> rows{};
    for (std::size_t byte = 0; words_ > 0 && byte < rows.size(); ++byte)
      rows[byte] = &at_most_[row_of(byte, most[byte])];
    for (std::size_t word = words_; word-- > skipped / 64;) {
      std::uint64_t bits = ~std::uint64_t{0};
#pragma GCC unroll 16
      for (const std::uint64_t* row : rows) bits &= row[word];
      for (; bits != 0; bits &= bits - 1)
        if (const std::size_t at = 64 * word + 63 - std::countr_zero(bits); is_it(at))
          return lemmas_[at];
    }
    return nullptr;
  }

 private:
  std::size_t row_of(std::size_t byte, std::size_t value) const {
    return (128 * byte + value) * words_;
  }

  std::vector<Digest> digests_;
  std::vector<LemmaPtr> lemmas_;
  std::size_t dropped_ = 0;
  std::size_t words_ = 0;               // the first 64 times so many lemmas have their bits
  std::vector<std::uint64_t> at_most_;  // by byte and value: those whose byte is at most that
};

}  // namespace assay::scales
