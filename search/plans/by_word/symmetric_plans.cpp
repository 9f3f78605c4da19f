#include "search/plans/by_word/symmetric_plans.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <span>

#include "engine/model/position.hpp"
#include "search/runtime/random.hpp"

namespace assay::plans {
namespace {

using Orbit = std::vector<SignedWord>;

// The same on every standard library, which std::shuffle is not.
template <class Item>
void shuffle_portably(std::vector<Item>& items, Random& random) {
  for (std::size_t size = items.size(); size > 1; --size) {
    std::swap(items[size - 1], items[random.below(size)]);
  }
}

// The orbits of a random power of a random relabelling: the powers bring in those of small order.
std::vector<Orbit> draw_orbits(Budget length, Random& random) {
  Relabelling relabel{std::vector<int>(length), random.next()};
  std::iota(relabel.order.begin(), relabel.order.end(), 0);
  shuffle_portably(relabel.order, random);
  const std::uint64_t power = 1 + random.below(4);

  const std::vector<SignedWord> words = all_words(length);
  std::vector<bool> seen(words.size());
  std::vector<Orbit> orbits;
  for (SignedWord word : words) {
    Orbit orbit;
    while (!seen[sequence_of(word, length)]) {
      seen[sequence_of(word, length)] = true;
      orbit.push_back(word);
      for (std::uint64_t times = 0; times < power; ++times) word = relabel(word);
    }
    if (!orbit.empty()) orbits.push_back(std::move(orbit));
  }
  shuffle_portably(orbits, random);
  return orbits;
}

class OrbitSearch {
 public:
  OrbitSearch(const Position& position, const PartialPatterns& partials, Budget length,
              std::vector<Orbit> orbits, StepMeter& meter)
      : position_(position),
        length_(length),
        orbits_(std::move(orbits)),
        meter_(meter),
        table_(partials, position.form(), length, meter),
        pans_(length),
        wordless_(position.suspects()) {}

  // Finds words for the classes from `cls` on.
  bool fill_classes(std::size_t cls) {
    if (cls == position_.sizes.size()) return true;
    meter_.spend(orbits_.size());
    std::vector<const Orbit*> candidates;
    candidates.reserve(orbits_.size());
    for (const Orbit& orbit : orbits_) candidates.push_back(&orbit);
    return fill(cls, position_.sizes[cls], candidates);
  }

  Code code() const {
    Code code;
    for (const auto& [cls, orbit] : chosen_) {
      for (const SignedWord& word : *orbit) code.push_back({cls, word_of(word, length_)});
    }
    return code;
  }

 private:
  // Finds words for `coins` more coins of the class among `candidates`, which it reorders.
  bool fill(std::size_t cls, Coins coins, std::span<const Orbit*> candidates) {
    if (coins == 0) return fill_classes(cls + 1);
    const DecodingTable::Mark mark = table_.mark();
    std::size_t kept = 0;
    Coins words = 0;
    for (const Orbit*& orbit : candidates) {
      const bool fits = std::ssize(*orbit) <= coins && enter(cls, *orbit) && fits_pans(*orbit);
      table_.undo(mark);
      if (!fits) continue;
      words += std::ssize(*orbit);
      std::swap(orbit, candidates[kept++]);
    }
    for (candidates = candidates.first(kept); words >= coins; candidates = candidates.subspan(1)) {
      bring_best_to_front(candidates);
      const Orbit& orbit = *candidates.front();
      enter(cls, orbit);
      load(orbit, 1);
      chosen_.emplace_back(cls, &orbit);
      if (fill(cls, coins - std::ssize(orbit), candidates.subspan(1))) return true;
      chosen_.pop_back();
      load(orbit, -1);
      table_.undo(mark);
      words -= std::ssize(orbit);
    }
    return false;
  }

  // Of the first few, the largest, and then the one that leaves the pans most even: so the last
  // coins have little to make up.
  void bring_best_to_front(std::span<const Orbit*> candidates) {
    const auto few = candidates.first(std::min<std::size_t>(candidates.size(), 4));
    std::iter_swap(few.begin(), std::ranges::min_element(few, {}, [&](const Orbit* orbit) {
                     load(*orbit, 1);
                     Coins uneven = 0;
                     for (const auto [left, right] : pans_) uneven += std::abs(left - right);
                     load(*orbit, -1);
                     return std::pair(-std::ssize(*orbit), uneven);
                   }));
  }

  bool enter(std::size_t cls, const Orbit& orbit) {
    return std::ranges::all_of(orbit,
                               [&](const SignedWord& word) { return table_.add(cls, word, 1); });
  }

  bool fits_pans(const Orbit& orbit) {
    load(orbit, 1);
    const bool fits = std::ranges::all_of(
        pans_, [&](const Cut& pans) { return position_.pans().may_allow(pans, wordless_); });
    load(orbit, -1);
    return fits;
  }

  void load(const Orbit& orbit, Coins times) {
    meter_.spend(orbit.size());
    wordless_ -= times * std::ssize(orbit);
    for (const SignedWord& word : orbit) {
      for (int at = 0; at < length_; ++at) {
        pans_[at].left += word[at] > 0 ? times : 0;
        pans_[at].right += word[at] < 0 ? times : 0;
      }
    }
  }

  const Position& position_;
  Budget length_;
  std::vector<Orbit> orbits_;
  StepMeter& meter_;
  DecodingTable table_;
  std::vector<Cut> pans_;  // by weighing
  Coins wordless_;
  std::vector<std::pair<std::size_t, const Orbit*>> chosen_;  // with their classes
};

}  // namespace

std::optional<Plan> symmetric_plan(const Knowledge& start, const PartialPatterns& partials,
                                   Budget length, std::uint64_t seed, StepMeter& meter) {
  meter.spend(8 * power_of_three(length));
  Random random(seed);
  OrbitSearch search(start.position(), partials, length, draw_orbits(length, random), meter);
  if (!search.fill_classes(0)) return std::nullopt;
  return plan_of(start, search.code());
}

}  // namespace assay::plans
