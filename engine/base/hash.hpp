#pragma once

#include <cstdint>

namespace assay {

// Spreads every bit of `value` over the result: the finaliser of Steele, Lea and Flood's
// SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
  value = (value ^ value >> 27) * 0x94d049bb133111eb;
  return value ^ value >> 31;
}

}  // namespace assay
