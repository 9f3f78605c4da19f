#include "search/listed/pack.hpp"

#include <array>
#include <bit>

#if defined(__x86_64__)
#include <cpuid.h>
#include <immintrin.h>
#endif

namespace assay {

namespace {

constexpr int kRounds = 6;
constexpr int kStride = kRounds + 1;  // a word's masks, and how many bits it keeps

void append(Bits bits, unsigned before, Bits* target) {
  const unsigned shift = before % kWordBits;
  target[before / kWordBits] |= bits << shift;
  target[before / kWordBits + 1] |= bits >> 1 >> (kWordBits - 1 - shift);
}

#if defined(__x86_64__)
ASSAY_WIDE bool pack_by_pext(const Bits* source, std::span<const Bits> kept, Bits* target) {
  Bits any = 0;
  unsigned before = 0;
  for (std::size_t i = 0; i < kept.size(); ++i) {
    const Bits bits = _pext_u64(source[i], kept[i]);
    append(bits, before, target);
    any |= bits;
    before += std::popcount(kept[i]);
  }
  return any != 0;
}

bool has_fast_pext() {
  std::array<unsigned, 3> vendor{};
  unsigned signature = 0;
  unsigned unused = 0;
  __get_cpuid(0, &unused, &vendor[0], &vendor[2], &vendor[1]);
  __get_cpuid(1, &signature, &unused, &unused, &unused);
  const auto name = std::bit_cast<std::array<char, sizeof vendor>>(vendor);
  return has_wide_instructions() && !pext_is_microcoded({name.data(), name.size()}, signature);
}

#endif

}  // namespace

bool packs_wide() {
#if defined(__x86_64__)
  static const bool fast = has_fast_pext();
  return fast;
#else
  return false;
#endif
}

// A bit moves down by the number of gaps below it, and round r moves those bits whose number has
// digit r. The method is from Warren, Hacker's Delight, section 7-4.
Packer::Packer(std::span<const Bits> kept, [[maybe_unused]] bool by_pext, std::vector<Bits>& memory)
    : kept_(kept) {
#if defined(__x86_64__)
  if (by_pext) return;
#endif
  make_room(memory, kStride * kept.size());
  masks_ = memory.data();
  for (std::size_t i = 0; i < kept.size(); ++i) {
    Bits bits = kept[i];
    Bits gaps = ~bits << 1;
    for (int round = 0; round < kRounds; ++round) {
      Bits odd = gaps;
#pragma GCC unroll 6
      for (int step = 0; step < kRounds; ++step) odd ^= odd << (1 << step);
      const Bits moved = memory[kStride * i + round] = bits & odd;
      bits = (bits ^ moved) | moved >> (1 << round);
      gaps &= ~odd;
    }
    memory[kStride * i + kRounds] = std::countr_one(bits);
  }
}

bool Packer::operator()(const Bits* source, Bits* target) const {
#if defined(__x86_64__)
  if (masks_ == nullptr) return pack_by_pext(source, kept_, target);
#endif
  Bits any = 0;
  Bits before = 0;
  const Bits* masks = masks_;
  for (std::size_t i = 0; i < kept_.size(); ++i, masks += kStride) {
    Bits bits = source[i] & kept_[i];
#pragma GCC unroll 6
    for (int round = 0; round < kRounds; ++round) {
      const Bits moved = bits & masks[round];
      bits = (bits ^ moved) | moved >> (1 << round);
    }
    append(bits, static_cast<unsigned>(before), target);
    any |= bits;
    before += masks[kRounds];
  }
  return any != 0;
}

}  // namespace assay
