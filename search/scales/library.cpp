#include "search/scales/library.hpp"

#include <algorithm>
#include <bit>

namespace assay::scales {
namespace {

// Below 128, and it does not fall when the number grows.
std::uint8_t byte_of(Count number) {
  if (number < 64) return static_cast<std::uint8_t>(number);
  const auto octaves = static_cast<int>(std::bit_width(number)) - 7;
  return static_cast<std::uint8_t>(
      std::min<Count>(64 + 8 * octaves + (number >> (octaves + 3) & 7), 127));
}

// The greatest few of the cases of the pieces, and of the sizes of their first and last classes.
// None is greater in a heap that embeds in this one.
Digest digest_of(const Heap& heap) {
  Digest bytes{};
  const auto offer = [&](std::size_t first, std::size_t places, std::uint8_t byte) {
    for (std::size_t at = first; at < first + places; ++at)
      if (byte > bytes[at]) std::swap(byte, bytes[at]);
  };
  for (const Piece* piece : heap) {
    offer(0, 6, byte_of(static_cast<Count>(std::min(piece->cases, 1e9))));
    if (piece->sizes.empty()) continue;
    offer(6, 6, byte_of(piece->sizes.front()));
    offer(12, 4, byte_of(piece->sizes.back()));
  }
  return bytes;
}

// A won lemma serves the smaller heaps, so its order is the other way round.
Digest reversed(Digest digest) {
  for (std::uint8_t& byte : digest) byte = static_cast<std::uint8_t>(127 - byte);
  return digest;
}

bool is_first_of_its_shape(const Heap& heap, std::size_t at) {
  return std::ranges::find(heap, heap[at]->shape, &Piece::shape) ==
         heap.begin() + static_cast<std::ptrdiff_t>(at);
}

}  // namespace

void Library::keep(const LemmaPtr& lemma) {
  const Heap& heap = lemma->heap;
  const bool won = !lemma->loss;
  const Digest digest = won ? reversed(digest_of(heap)) : digest_of(heap);
  if (!won) logs_[lemma->budget].add(digest, lemma);
  for (std::size_t piece = 0; piece < (won ? heap.size() : 1); ++piece) {
    if (!is_first_of_its_shape(heap, piece)) continue;
    Shelves& shelves = by_shape_[heap[piece]->shape];
    Shelf& shelf = (won ? shelves.won : shelves.lost)[lemma->budget];
    Watch::count(shelf.size() / 8);
    shelf.drop(digest, [&](const Lemma& other) {
      return won ? embeds(other.heap, heap) : embeds(heap, other.heap);
    });
    shelf.add(digest, lemma);
  }
}

LemmaPtr Library::lost(const Heap& heap, Budget budget) {
  const Digest digest = digest_of(heap);
  for (std::size_t piece = 0; piece < heap.size(); ++piece) {
    const auto shelves =
        is_first_of_its_shape(heap, piece) ? by_shape_.find(heap[piece]->shape) : by_shape_.end();
    if (shelves == by_shape_.end()) continue;
    for (const Budget within : {budget, kNoBudget}) {
      const auto shelf = shelves->second.lost.find(within);
      if (shelf == shelves->second.lost.end()) continue;
      meter_.spend(2 + shelf->second.size() / 64);
      if (LemmaPtr found =
              shelf->second.find(digest, [&](const Lemma& one) { return embeds(one.heap, heap); }))
        return found;
    }
  }
  return nullptr;
}

LemmaPtr Library::lost_since(std::size_t losses, const Heap& heap, Budget budget) {
  meter_.spend(2 + (logs_[budget].size() - losses) / 64);
  return logs_[budget].find(
      digest_of(heap), [&](const Lemma& one) { return embeds(one.heap, heap); }, losses);
}

LemmaPtr Library::won(const Heap& heap, Budget budget) {
  const auto shelves = by_shape_.find(heap.front()->shape);
  if (shelves == by_shape_.end()) return nullptr;
  const Digest digest = reversed(digest_of(heap));
  for (const auto& [rounds, shelf] : shelves->second.won) {
    if (rounds > budget) break;
    meter_.spend(2 + shelf.size() / 64);
    if (LemmaPtr found =
            shelf.find(digest, [&](const Lemma& one) { return embeds(heap, one.heap); }))
      return found;
  }
  return nullptr;
}

}  // namespace assay::scales
