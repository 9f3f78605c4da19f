#include "search/scales/shelf.hpp"

#include "engine/base/watch.hpp"

namespace assay::scales {

void Shelf::add(const Digest& digest, LemmaPtr lemma) {
  digests_.push_back(digest);
  lemmas_.push_back(std::move(lemma));
  if (size() < 64 * (words_ + 1) && 4 * dropped_ <= size()) return;

  std::size_t kept = 0;
  for (std::size_t at = 0; at < size(); ++at)
    if (lemmas_[at]) digests_[kept] = digests_[at], std::swap(lemmas_[kept++], lemmas_[at]);
  digests_.resize(kept);
  lemmas_.resize(kept);
  dropped_ = 0;
  words_ = kept / 64;
  at_most_.assign(row_of(digest.size(), 0), 0);
  for (std::size_t byte = 0; byte < digest.size(); ++byte) {
    for (std::size_t at = 0; at < 64 * words_; ++at)
      at_most_[row_of(byte, digests_[at][byte]) + at / 64] |= std::uint64_t{1} << (63 - at % 64);
    for (std::size_t at = row_of(byte, 1); at < row_of(byte, 128); ++at)
      at_most_[at] |= at_most_[at - words_];
  }
  Watch::count(at_most_.size() / 4);
}

}  // namespace assay::scales
