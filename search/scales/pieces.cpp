#include "search/scales/pieces.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <functional>
#include <stdexcept>

#include "engine/base/hash.hpp"
#include "engine/base/watch.hpp"

namespace assay::scales {
namespace {

// Gives each inner piece an outer one, by augmenting paths.
class Matching {
 public:
  Matching(const Heap& inner, const Heap& outer)
      : inner_(inner), outer_(outer), seats_(outer.size()) {}

  bool complete() {
    for (turn_ = 0; turn_ < std::ssize(inner_); ++turn_)
      if (!seat(turn_)) return false;
    return true;
  }

  int guest_of(std::size_t outer) const { return seats_[outer].guest; }

 private:
  struct Seat {
    int guest = kGone;
    int asked = kGone;
  };

  static bool fits(const Piece* one, const Piece* other) {
    return one == other || (one->shape == other->shape &&
                            std::ranges::equal(one->sizes, other->sizes, std::less_equal{}));
  }

  bool seat(int piece) {
    for (std::size_t at = 0; at < seats_.size(); ++at)
      if (seats_[at].guest == kGone && fits(inner_[piece], outer_[at]))
        return seats_[at].guest = piece, true;
    for (std::size_t at = 0; at < seats_.size(); ++at) {
      if (seats_[at].guest == kGone || seats_[at].asked == turn_ ||
          !fits(inner_[piece], outer_[at]))
        continue;
      seats_[at].asked = turn_;
      if (seat(seats_[at].guest)) return seats_[at].guest = piece, true;
    }
    return false;
  }

  const Heap& inner_;
  const Heap& outer_;
  boost::container::small_vector<Seat, 32> seats_;
  int turn_ = 0;
};

std::vector<int> first_classes(const Heap& heap) {
  std::vector<int> firsts{0};
  for (const Piece* piece : heap)
    firsts.push_back(firsts.back() + static_cast<int>(piece->sizes.size()));
  return firsts;
}

}  // namespace

const Piece* Pieces::piece_of(const Normal& position, Component begin, Component end) {
  std::uint64_t hash = 0;
  const auto take_in = [&](std::uint64_t value) {
    hash = (hash ^ hash >> 29 ^ value) * 0xbf58476d1ce4e5b9 + 1;
  };
  shape_.classes.assign(position.classes.begin() + begin.classes,
                        position.classes.begin() + end.classes);
  sizes_.clear();
  for (Class& cls : shape_.classes) {
    sizes_.push_back(cls.size);
    if (embedding_) cls.size = 0;
    take_in(hash_of(cls.tag) + cls.size);
  }
  shape_.keep_rows(0);
  double cases = 0;
  for (std::uint32_t row = begin.rows; row < end.rows; ++row) {
    terms_.assign(position.terms(row).begin(), position.terms(row).end());
    for (Term& term : terms_) {
      term.cls = static_cast<std::uint16_t>(term.cls - begin.classes);
      take_in(hash_of(term) + term.cls);
    }
    take_in(hash_of(position.mark(row)) << 32 | position.mark(row).block);
    shape_.add(terms_, position.mark(row));
    cases += position.rough_cases(row);
  }
  Watch::count(shape_.term_count());
  const auto [first, last] = shapes_.equal_range(hash);
  const auto known =
      std::find_if(first, last, [&](const auto& one) { return one.second == shape_; });
  const Position* shape = &(known == last ? shapes_.emplace(hash, shape_) : known)->second;

  for (const Coins size : sizes_) take_in(size);
  hash = scramble(hash);
  for (auto [one, past] = pieces_.equal_range(hash); one != past; ++one)
    if (one->second.shape == shape && one->second.sizes == sizes_) return &one->second;
  return &pieces_.emplace(hash, Piece{shape, sizes_, cases, hash})->second;
}

void Pieces::cut(const Normal& position, Heap& heap) {
  heap.clear();
  Component begin{0, 0};
  for (const Component end :
       std::span(position.components).last(embedding_ ? position.components.size() : 1))
    heap.push_back(piece_of(position, std::exchange(begin, end), end));
}

void join(std::span<const Piece* const> heap, Position& position) {
  position.classes.clear();
  position.keep_rows(0);
  for (const Piece* piece : heap) {
    position.append(*piece->shape);
    for (std::size_t cls = position.classes.size() - piece->sizes.size();
         const Coins size : piece->sizes)
      position.classes[cls++].size = size;
  }
}

Position position_of(std::span<const Piece* const> heap) {
  Position position;
  join(heap, position);
  return position;
}

std::uint64_t hash_of(const Heap& heap) {
  std::uint64_t hash = 0;
  for (const Piece* piece : heap) hash += piece->hash;
  return hash;
}

bool embeds(const Heap& inner, const Heap& outer) {
  return inner.size() <= outer.size() && Matching(inner, outer).complete();
}

std::vector<int> classes_in(const Heap& from, const Heap& to, bool from_is_inner) {
  const Heap& outer = from_is_inner ? to : from;
  Matching matching(from_is_inner ? from : to, outer);
  if (!matching.complete()) throw std::logic_error("a lemma does not fit where it is used");
  const std::vector<int> sources = first_classes(from);
  const std::vector<int> targets = first_classes(to);
  std::vector<int> class_of(sources.back(), kGone);
  for (int seat = 0; seat < std::ssize(outer); ++seat) {
    const int guest = matching.guest_of(seat);
    for (int cls = 0; guest != kGone && cls < std::ssize(outer[seat]->sizes); ++cls)
      class_of[sources[from_is_inner ? guest : seat] + cls] =
          targets[from_is_inner ? seat : guest] + cls;
  }
  return class_of;
}

}  // namespace assay::scales
