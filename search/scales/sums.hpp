#pragma once

#include <cstdint>
#include <vector>

#include "engine/base/hash.hpp"
#include "engine/scales/setup.hpp"

namespace assay::scales {

// A number for each outcome of each block. They begin as 0.
template <class Number>
class Sums {
 public:
  struct Entry {
    Code outcome;
    std::uint32_t block;
    Number sum;
  };

  // The place of an entry, which it keeps until clear().
  std::uint32_t place_of(std::uint32_t block, Code outcome) {
    std::uint32_t& slot = slot_of(block, outcome);
    return slot != 0 ? slot - 1 : add(slot, {outcome, block, 0});
  }

  void clear() {
    for (; !entries.empty(); entries.pop_back())
      slot_of(entries.back().block, entries.back().outcome) = 0;
  }

  std::vector<Entry> entries;

 private:
  std::uint32_t& slot_of(std::uint32_t block, Code outcome) {
    const std::uint64_t hash =
        (static_cast<std::uint64_t>(outcome) + std::uint64_t{block} * 0x1000193) *
        0x9e3779b97f4a7c15;
    for (std::size_t at = hash >> 32;; ++at) {
      std::uint32_t& slot = slots_[at & (slots_.size() - 1)];
      if (slot == 0 || (entries[slot - 1].outcome == outcome && entries[slot - 1].block == block))
        return slot;
    }
  }

  [[gnu::noinline]] std::uint32_t add(std::uint32_t& slot, Entry entry) {
    entries.push_back(entry);
    slot = static_cast<std::uint32_t>(entries.size());
    if (2 * entries.size() > slots_.size()) {
      slots_.assign(4 * slots_.size(), 0);
      for (std::uint32_t place = 0; const Entry& one : entries)
        slot_of(one.block, one.outcome) = ++place;
    }
    return static_cast<std::uint32_t>(entries.size() - 1);
  }

  std::vector<std::uint32_t> slots_ = std::vector<std::uint32_t>(16);  // a place plus 1, or 0
};

}  // namespace assay::scales
