// Gathers the bits of a column that belong to the cases of one outcome.
#pragma once

#include <span>
#include <string_view>

#include <vector>
#include "search/listed/case_matrix.hpp"
#include "search/runtime/cpu_features.hpp"

namespace assay {

// Moves the bits that `kept` selects next to each other: by the instruction pext, or else by six
// rounds of shifts, whose masks it works out once, in `memory`.
class Packer {
 public:
  Packer(std::span<const Bits> kept, bool by_pext, std::vector<Bits>& memory);

  // `target` is zero, and has two words to spare. Returns whether any of the bits is set.
  bool operator()(const Bits* source, Bits* target) const;

 private:
  std::span<const Bits> kept_;
  const Bits* masks_ = nullptr;  // none with pext
};

// Before Zen 3, which is family 0x19, AMD and Hygon run pext in microcode: up to 300 cycles against
// 3, by the measurements of uops.info. `signature` is what CPUID leaf 1 gives in EAX.
constexpr bool pext_is_microcoded(std::string_view vendor, unsigned signature) {
  const unsigned family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
  return (vendor == "AuthenticAMD" || vendor == "HygonGenuine") && family < 0x19;
}

// Whether this processor has pext, and it is the faster.
bool packs_wide();

}  // namespace assay
