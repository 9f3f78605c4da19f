#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace assay::games {

// Many short lists, end to end.
template <class Item>
class Lists {
 public:
  std::span<const Item> operator[](std::size_t list) const {
    return {items_.data() + ends_[list], items_.data() + ends_[list + 1]};
  }

  void push_back(std::span<const Item> list) {
    items_.insert(items_.end(), list.begin(), list.end());
    ends_.push_back(items_.size());
  }

 private:
  std::vector<Item> items_;
  std::vector<std::size_t> ends_{0};
};

}  // namespace assay::games
