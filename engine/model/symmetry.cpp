#include "engine/model/symmetry.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "engine/base/hash.hpp"
#include "engine/model/amounts.hpp"

namespace assay {
namespace {

std::uint64_t role(const Term& term) { return term.heavy * 1021U + term.light * 7U; }

// How many coins of a class are genuine, heavy and light.
std::array<Coins, 3> census(const Term& term, Coins size) {
  return {size - term.fakes(), term.heavy, term.light};
}

// The term once a coin goes from one state of the census to another.
Term turned(Term term, int from, int to) {
  return term_of(term.cls, term.heavy + (to == 1) - (from == 1),
                 term.light + (to == 2) - (from == 2));
}

}  // namespace

// Two rounds of colour refinement over the cases. A case's colour sums those of its fakes. A coin's
// colour sums those of the cases where it is fake, which is the class's sum over its size.
std::vector<std::uint64_t> coin_signatures(const Position& position) {
  const std::size_t classes = position.sizes.size();
  if (classes == 1) return {position.patterns.term_count() > 0 ? 1U : 0U};  // nothing to tell apart
  std::vector<Count> cases;
  cases.reserve(position.patterns.size());
  for (const Pattern pattern : position.patterns) cases.push_back(position.cases(pattern));
  const bool exact = std::ranges::find(cases, kHuge) == cases.end();

  std::vector<std::uint64_t> colours(classes, 1);
  std::vector<__uint128_t> sums(classes);
  for (int round = 0; round < 2; ++round) {
    std::ranges::fill(sums, 0);
    for (std::size_t row = 0; row < cases.size(); ++row) {
      const Pattern pattern = position.patterns[row];
      Watch::count(pattern.terms.size());
      std::uint64_t colour = pattern.lies;
      for (const Term& term : pattern.terms) colour += role(term) * colours[term.cls];
      const __uint128_t weight =
          static_cast<__uint128_t>(cases[row]) * (scramble(colour) >> 44 | 1);
      for (const Term& term : pattern.terms) sums[term.cls] += weight * role(term);
    }
    for (std::size_t cls = 0; cls < classes; ++cls) {
      if (sums[cls] == 0) {
        colours[cls] = 0;
      } else {
        const __uint128_t share = exact ? sums[cls] / static_cast<Count>(position.sizes[cls]) : 1;
        colours[cls] = scramble(static_cast<std::uint64_t>(share)) | 1;
      }
    }
  }
  return colours;
}

SwapTest::SwapTest(const Position& position)
    : position_(position), slots_(std::bit_ceil(2 * position.patterns.size() + 1)) {
  for (std::uint32_t row = 0; row < position.patterns.size(); ++row) {
    std::size_t slot = first_slot(position.patterns[row]);
    while (slots_[slot] != 0) slot = (slot + 1) & (slots_.size() - 1);
    slots_[slot] = row + 1;
  }
}

bool SwapTest::interchangeable(std::size_t a, std::size_t b) {
  for (const Pattern pattern : position_.patterns) {
    Term in_a{static_cast<std::uint16_t>(a)};
    Term in_b{static_cast<std::uint16_t>(b)};
    for (const Term& term : pattern.terms) {
      if (term.cls == a) in_a = term;
      if (term.cls == b) in_b = term;
    }
    if (in_a.fakes() + in_b.fakes() == 0) continue;
    if (pattern.amounts == 0 ? !swaps_stay(pattern, in_a, in_b)
                             : !moves_stay(pattern, in_a, in_b) || !moves_stay(pattern, in_b, in_a))
      return false;
  }
  return true;
}

// Whatever states the two coins have in a case of `pattern`, the swapped case must be there too.
bool SwapTest::swaps_stay(const Pattern& pattern, Term a, Term b) {
  const auto in_a = census(a, position_.sizes[a.cls]);
  const auto in_b = census(b, position_.sizes[b.cls]);
  for (int x = 0; x < 3; ++x)
    for (int y = 0; y < 3; ++y)
      if (x != y && in_a[x] > 0 && in_b[y] > 0 && !holds(pattern, turned(a, x, y), turned(b, y, x)))
        return false;
  return true;
}

// The same where the amounts differ: each fake of `from` changes places with each coin of `to`.
bool SwapTest::moves_stay(const Pattern& pattern, Term from, Term to) const {
  UnequalFakes fakes(pattern);
  for (Fake& moved : fakes) {
    if (moved.cls != from.cls) continue;
    moved.cls = to.cls;
    if (to.fakes() < position_.sizes[to.cls] && !holds(fakes.pattern(pattern.lies))) return false;
    for (Fake& other : fakes) {
      if (&other == &moved || other.cls != to.cls) continue;
      other.cls = from.cls;
      if (!holds(fakes.pattern(pattern.lies))) return false;
      other.cls = to.cls;
    }
    moved.cls = from.cls;
  }
  return true;
}

// Whether the position has `pattern` with `a` and `b` in place of its terms for those classes.
bool SwapTest::holds(const Pattern& pattern, const Term& a, const Term& b) {
  changed_.clear();
  for (const Term& term : pattern.terms)
    if (term.cls != a.cls && term.cls != b.cls) changed_.push_back(term);
  for (const Term& term : {a, b})
    if (term.fakes() > 0) changed_.insert(std::ranges::upper_bound(changed_, term), term);
  return holds({changed_, pattern.lies});
}

bool SwapTest::holds(const Pattern& pattern) const {
  std::size_t slot = first_slot(pattern);
  for (; slots_[slot] != 0; slot = (slot + 1) & (slots_.size() - 1)) {
    const Pattern other = position_.patterns[slots_[slot] - 1];
    if (other.lies == pattern.lies && other.amounts == pattern.amounts &&
        std::ranges::equal(other.terms, pattern.terms))
      return true;
  }
  return false;
}

std::size_t SwapTest::first_slot(const Pattern& pattern) const {
  Watch::count(pattern.terms.size());
  std::uint64_t hash = pattern.amounts;
  for (const Term& term : pattern.terms)
    hash = hash * 1000003 +
           (std::uint64_t{term.cls} << 32 | std::uint64_t{term.heavy} << 16 | term.light);
  return scramble(hash) & (slots_.size() - 1);
}

}  // namespace assay
