#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/hash.hpp"

namespace assay::formats {

// Different texts, numbered from 0 as they come. Every cell of a table is looked up here.
class NameList {
 public:
  NameList() = default;
  explicit NameList(std::span<const std::string> names) {
    for (const std::string& name : names) add(name);
  }

  std::optional<std::uint32_t> find(std::string_view name) const {
    const Slot& slot = slots_[place_of(name, tag_of(name))];
    return slot.tag == 0 ? std::nullopt : std::optional(slot.number);
  }

  // Its number, whether it is new or not.
  std::uint32_t add(std::string_view name) {
    const std::uint64_t tag = tag_of(name);
    Slot& slot = slots_[place_of(name, tag)];
    if (slot.tag != 0) return slot.number;
    const auto number = static_cast<std::uint32_t>(size());
    slot = {tag, number};
    names_.emplace_back(name);
    if (2 * size() > slots_.size()) grow();
    return number;
  }

  std::size_t size() const { return names_.size(); }
  const std::string& operator[](std::size_t number) const { return names_[number]; }
  const std::vector<std::string>& all() const { return names_; }

 private:
  static constexpr std::size_t kLongestInATag = 7;

  struct Slot {
    std::uint64_t tag = 0;
    std::uint32_t number = 0;
  };

  // A short name is its own tag. That of a longer one is a hash, with the top bit set.
  static std::uint64_t tag_of(std::string_view name) {
    if (name.size() > kLongestInATag)
      return std::hash<std::string_view>{}(name) | std::uint64_t{1} << 63;
    std::uint64_t tag = 1;
    for (const char letter : name) tag = tag << 8 | static_cast<std::uint8_t>(letter);
    return tag;
  }

  std::size_t place_of(std::string_view name, std::uint64_t tag) const {
    for (std::size_t at = scramble(tag);; ++at) {
      const Slot& slot = slots_[at &= slots_.size() - 1];
      if (slot.tag == 0 ||
          (slot.tag == tag && (name.size() <= kLongestInATag || names_[slot.number] == name)))
        return at;
    }
  }

  void grow() {
    std::vector<Slot> old(4 * slots_.size());
    old.swap(slots_);
    for (const Slot slot : old)
      if (slot.tag != 0) slots_[place_of(names_[slot.number], slot.tag)] = slot;
  }

  std::vector<std::string> names_;
  std::vector<Slot> slots_{256};
};

}  // namespace assay::formats
