// One search. It keeps to one thread and its own library, so what it finds depends only on what it
// has been asked, and on the seed.
#pragma once

#include <deque>
#include <functional>
#include <unordered_set>

#include <map>
#include "engine/scales/split.hpp"
#include "search/runtime/context.hpp"
#include "search/scales/climb.hpp"
#include "search/scales/fans.hpp"
#include "search/scales/library.hpp"

namespace assay::scales {

class Menus;

class Prover {
 public:
  // With `recording`, a lost lemma keeps its citations.
  Prover(const Setup& rules, const Slots& ways, Search& shared, bool recording);
  ~Prover();

  // `class_of` gets the class in the heap of each of the position, or kGone.
  void cut(const Position& raw, Heap& heap, std::vector<int>& class_of);

  // The rest throw CutShort once the meter has run out. A lost lemma that they give embeds in the
  // heap, and the heap in a won one.

  // Each is null if it does not tell. The second asks the library first.
  LemmaPtr by_a_bound(const Heap& heap, Budget budget);
  LemmaPtr lost_on_sight(const Heap& heap, Budget budget);

  // Never null. These two take a heap that is not settled.
  LemmaPtr decide(const Heap& heap, Budget budget);

  // Tries `width` even rounds in each position. Null if that does not tell. Without a budget it
  // tells.
  struct Style {
    Breadth breadth;
    int width = 1;
    std::uint64_t seed = 0;
  };
  LemmaPtr attempt(const Heap& heap, Budget budget, Style style);

  // What comes of a round: a lemma for the heap, or one that refutes the round, or neither.
  struct Trial {
    LemmaPtr decides{};
    Link refutes{};
  };
  using Solve = std::function<LemmaPtr(const Heap&, Budget)>;
  Trial try_round(const Heap& heap, const Position& position, const Placement& round, Budget budget,
                  const Solve& solve = {});

  bool uses(Idea idea) const { return search.settings.is_on(idea); }
  bool skips_mirror_images(const Position& position) const {
    return uses(Idea::swapped_pans) && has_mirror_images(setup, position);
  }
  Citation citation_of(const Placement& round, const Link& lost) const;
  LemmaPtr keep(Lemma lemma);

  const Setup& setup;
  const Slots& slots;
  Search& search;
  const bool records;
  const std::shared_ptr<Pieces> pieces;  // which its lemmas need
  StepMeter meter;
  Library library{meter};

 private:
  struct Child {
    Heap heap;
    std::vector<int> class_of;
    LemmaPtr lemma;
    double cases;
  };

  // The buffers of one level of the recursion.
  struct Frame {
    Splitter splitter;
    std::vector<Child> children{};
  };
  class Level;

  LemmaPtr on_sight(const Heap& heap, Budget budget);

  LemmaPtr try_all(const Heap& heap, const Position& position, Budget budget);
  const Child* lost_child(Frame& frame, std::span<const Branch> branches, Budget budget,
                          const Solve& solve);
  Link lost_near_the_truth(Frame& frame, const Heap& heap, const Position& position,
                           const Placement& round, Budget budget);

  Normaliser normalise_{setup};
  Normal normal_;
  Position joined_;
  Fans fans_{setup};
  std::unique_ptr<Menus> menus_;
  std::unordered_set<std::uint64_t> failed_;  // hashes of attempts
  std::map<const Piece*, std::vector<Position>> nearest_;
  std::deque<Frame> frames_;
  std::size_t depth_ = 0;
};

}  // namespace assay::scales
