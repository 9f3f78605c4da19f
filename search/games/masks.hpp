// The table with a bit for each outcome that a cell may show. A row lies along the tests, so one
// vector instruction asks a question of 32 tests.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/games/arena.hpp"
#include "search/runtime/cpu_features.hpp"

namespace assay::games {

inline constexpr std::size_t kLanes = 32;

// A byte for each of 32 tests, and the same bytes as words.
using Lanes = std::uint8_t __attribute__((vector_size(kLanes), aligned(kLanes)));
using Words = std::uint64_t __attribute__((vector_size(kLanes), aligned(kLanes)));

// Lanes at any address. Clang lowers the alignment only of a typedef, and takes any reference to be
// aligned all the same, so copy through the pointer. NOLINTNEXTLINE(modernize-use-using)
typedef std::uint8_t LooseLanes __attribute__((vector_size(kLanes), aligned(1), may_alias));

inline const LooseLanes* lanes_at(const std::uint8_t* bytes) {
  return reinterpret_cast<const LooseLanes*>(bytes);
}
inline LooseLanes* lanes_at(std::uint8_t* bytes) { return reinterpret_cast<LooseLanes*>(bytes); }

template <class Vector>
bool any_lane(const Vector& lanes) {
  const auto words = reinterpret_cast<Words>(lanes);
  return (words[0] | words[1] | words[2] | words[3]) != 0;
}

template <class Work>
auto as_wide_as_may_be(const Work& work) {
  static const bool wide = has_wide_instructions();
  return wide ? run_wide(work) : work();
}

class Masks {
 public:
  // Without `wanted`, or if some test has too many outcomes, there are none, and plain code serves.
  Masks(const Arena& arena, bool wanted);

  const Arena& arena() const { return arena_; }
  std::size_t padded_tests() const { return (arena_.tests() + kLanes - 1) / kLanes * kLanes; }

  // One for each outcome, and a last one if there are exits. 0 without masks.
  std::size_t bits() const { return bits_; }

  // A row has, for each 32 tests, all their planes of 8 bits.
  const std::uint8_t* rows() const { return shows_.data(); }
  std::size_t stride() const { return stride_; }

  // Marks each test that has an outcome under which every state of `block` may stay as it is. The
  // other marks are left as they are. There must be padded_tests() of them.
  void mark_keeping_together(Block block, std::span<std::uint8_t> marks) const;

  // The first test that settles every block, or the number of tests. It needs can_settle().
  bool can_settle() const;
  Test first_to_settle(Position position) const;

 private:
  std::uint8_t outcome_bits(std::size_t plane) const;
  void add_shared_outcomes(Block block, const std::uint8_t* plane, Lanes& failed) const;
  void add_outcomes_without_an_answer(Block block, const std::uint8_t* plane, Lanes& failed) const;

  const Arena& arena_;
  std::size_t bits_ = 0;
  std::size_t planes_ = 0;
  std::size_t stride_ = 0;
  std::vector<std::uint8_t> shows_;
  std::vector<std::uint8_t> stays_;  // if they differ
};

}  // namespace assay::games
