#pragma once

#include <cstdint>

#include "engine/base/hash.hpp"

namespace assay {

// SplitMix64. The standard engines take longer to seed than most climbs take to finish, and the
// standard distributions differ between libraries.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  // From 0 to bound - 1.
  template <class Integer>
  Integer below(Integer bound) {
    return static_cast<Integer>(static_cast<__uint128_t>(next()) * bound >> 64);
  }

 private:
  std::uint64_t state_;
};

}  // namespace assay
