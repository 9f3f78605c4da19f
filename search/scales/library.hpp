// The lemmas so far. A lost one also decides the heaps that it embeds in, and a won one those that
// embed in it.
#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "search/runtime/step_meter.hpp"
#include "search/scales/shelf.hpp"

namespace assay::scales {

class Library {
 public:
  explicit Library(StepMeter& meter) : meter_(meter) {}

  void keep(const LemmaPtr& lemma);

  // Each is null if there is none.
  LemmaPtr lost(const Heap& heap, Budget budget);
  LemmaPtr won(const Heap& heap, Budget budget);

  // How many lemmas have been lost within that budget, and one of those after the first so many
  // that embeds in the heap, or null.
  std::size_t losses(Budget budget) const { return logs_[budget].size(); }
  LemmaPtr lost_since(std::size_t losses, const Heap& heap, Budget budget);

 private:
  // A lost lemma stands with the shape of its first piece, and a won one with that of each.
  struct Shelves {
    std::map<Budget, Shelf> lost;
    std::map<Budget, Shelf> won;
  };

  StepMeter& meter_;
  std::vector<Shelf> logs_ = std::vector<Shelf>(kNoBudget + 1);  // all that were lost, in order
  std::unordered_map<const Position*, Shelves> by_shape_;
};

}  // namespace assay::scales
