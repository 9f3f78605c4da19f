// A round in terms of classes, and the ways in which the coins of a row can lie in it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <vector>

#include "engine/base/watch.hpp"
#include "engine/scales/position.hpp"

namespace assay::scales {

// Coins of one class that a round treats alike.
struct Part {
  std::uint32_t cls = 0;
  std::uint32_t slot = 0;  // if it comes from Slots
  Coins size = 0;
  Code lever = 0;
  Coins taken = 0;  // from each bag
};

// By ascending class. Where it leaves coins out, it is a *partial* round, which speaks only of the
// cases in which those are genuine.
using Placement = std::vector<Part>;

// `Ways` is Count or double. With `kTerms` it also tells the terms, whose classes are the parts.
template <class Ways, bool kTerms = false>
class Spreader {
 public:
  explicit Spreader(const std::vector<Coins>& effects) : effects_(effects.data()) {}

  // The placement must stay as it is until the next call.
  void prepare(const Placement& placement, std::size_t classes) {
    parts_ = placement.data();
    first_.resize(classes + 1);
    room_.resize(placement.size());
    std::uint32_t at = 0;
    for (std::size_t cls = 0; cls <= classes; ++cls) {
      first_[cls] = at;
      for (; at < placement.size() && placement[at].cls == cls; ++at)
        room_[at] = placement[at].size;
    }
  }

  // Calls `visit` with the tilts and the number of cases of each way, while it returns true.
  template <class Visit>
  bool operator()(Terms terms, const Visit& visit) {
    end_ = terms.data() + terms.size();
    return terms.empty() ? visit(Code{0}, Ways{1}) : place(terms.data(), 0, 1, visit);
  }

  Terms terms() const { return terms_; }

 private:
  static Ways times(Ways ways, Coins size, std::uint32_t count) {
    if constexpr (std::is_same_v<Ways, double>) {
      return ways * (count == 1 ? static_cast<double>(size) : rough_choices(size, count));
    } else {
      return multiply(ways, choices(size, count));
    }
  }

  template <class Visit>
  bool place(const Term* term, Code tilts, Ways ways, const Visit& visit) {
    return deal(term, term->count, first_[term->cls], tilts, ways, visit);
  }

  // Puts `count` coins of the term into the parts from `from` on.
  template <class Visit>
  bool deal(const Term* term, std::uint32_t count, std::uint32_t from, Code tilts, Ways ways,
            const Visit& visit) {
    const std::uint32_t end = first_[term->cls + 1];
    for (std::uint32_t part = from; part < end; ++part) {
      const Coins room = room_[part];
      const auto most = static_cast<std::uint32_t>(std::min<Coins>(count, room));
      for (std::uint32_t here = part + 1 == end ? count : 1; here <= most; ++here) {
        const Code more = tilts + parts_[part].lever * effects_[term->state] * here;
        if (here > 2) Watch::count(8);
        const Ways all = times(ways, room, here);
        room_[part] = room - here;
        if constexpr (kTerms)
          terms_.push_back({static_cast<std::uint16_t>(part), term->state, here});
        const bool goes_on = here < count ? deal(term, count - here, part + 1, more, all, visit)
                             : term + 1 == end_ ? visit(more, all)
                                                : place(term + 1, more, all, visit);
        if constexpr (kTerms) terms_.pop_back();
        room_[part] = room;
        if (!goes_on) return false;
      }
    }
    return true;
  }

  const Coins* effects_;
  const Part* parts_ = nullptr;
  const Term* end_ = nullptr;
  std::vector<std::uint32_t> first_;  // part of each class
  std::vector<Coins> room_;
  std::vector<Term> terms_;
};

// Under a truth, the tilts of a whole round.
inline Code true_tilts(const Setup& setup, const Position& position, const Placement& placement) {
  Code tilts = 0;
  for (const Part& part : placement)
    tilts += part.lever * setup.effects[position.classes[part.cls].tag.truth] * part.size;
  return tilts;
}

}  // namespace assay::scales
