// A position as a heap of its components, each of which is kept once.
//
// Fewer cases are no harder. So if each piece of one heap fits into a piece of its own in another,
// the first is won when the second is, and the second is lost when the first is.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <unordered_map>
#include <vector>

#include "engine/scales/normal_form.hpp"

namespace assay::scales {

struct Piece {
  const Position* shape;  // all but the sizes that may shrink
  std::vector<Coins> sizes;
  double cases;
  std::uint64_t hash;
};

// Its classes are those of its pieces, one piece after another.
using Heap = std::vector<const Piece*>;

class Pieces {
 public:
  // Without `embedding` a position is one piece, which fits only into itself.
  explicit Pieces(bool embedding) : embedding_(embedding) {}

  void cut(const Normal& position, Heap& heap);

 private:
  const Piece* piece_of(const Normal& position, Component begin, Component end);

  bool embedding_;
  std::unordered_multimap<std::uint64_t, Position> shapes_;
  std::unordered_multimap<std::uint64_t, Piece> pieces_;
  Position shape_;
  std::vector<Coins> sizes_;
  std::vector<Term> terms_;
};

void join(std::span<const Piece* const> heap, Position& position);
Position position_of(std::span<const Piece* const> heap);

// Whatever the order of the pieces.
std::uint64_t hash_of(const Heap& heap);

bool embeds(const Heap& inner, const Heap& outer);

// For each class of `from` its class in `to`, or kGone. One must embed in the other.
std::vector<int> classes_in(const Heap& from, const Heap& to, bool from_is_inner);

}  // namespace assay::scales
