#pragma once

#include <concepts>
#include <cstdint>

namespace assay {

// Some values of an enumeration that has at most 32. It is made as the union of what it is given.
template <class Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(Enum value) : bits_(1U << static_cast<unsigned>(value)) {}
  template <std::convertible_to<EnumSet>... More>
  constexpr EnumSet(EnumSet first, EnumSet second, More... more)
      : bits_(((first.bits_ | second.bits_) | ... | EnumSet(more).bits_)) {}

  constexpr bool has(EnumSet all) const { return (all.bits_ & ~bits_) == 0; }
  constexpr EnumSet without(EnumSet some) const { return with_bits(bits_ & ~some.bits_); }
  constexpr EnumSet operator&(EnumSet other) const { return with_bits(bits_ & other.bits_); }

 private:
  static constexpr EnumSet with_bits(std::uint32_t bits) {
    EnumSet set;
    set.bits_ = bits;
    return set;
  }

  std::uint32_t bits_ = 0;
};

}  // namespace assay
