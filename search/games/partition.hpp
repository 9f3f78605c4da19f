#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace assay::games {

// Numbers from 0 in sets that can be united. Each set is known by its least member.
class Partition {
 public:
  explicit Partition(std::size_t size) : above_(size) {
    std::iota(above_.begin(), above_.end(), 0);
  }

  std::uint32_t least(std::uint32_t member) {
    while (above_[member] != member) member = above_[member] = above_[above_[member]];
    return member;
  }

  void unite(std::uint32_t one, std::uint32_t other) {
    one = least(one);
    other = least(other);
    above_[std::max(one, other)] = std::min(one, other);
  }

  std::vector<std::uint32_t> least_members() {
    for (std::uint32_t& above : above_) above = above_[above];
    return above_;
  }

 private:
  std::vector<std::uint32_t> above_;
};

}  // namespace assay::games
