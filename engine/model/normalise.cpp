#include "engine/model/normalise.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cassert>
#include <numeric>
#include <optional>
#include <tuple>

#include "engine/base/errors.hpp"
#include "engine/model/symmetry.hpp"

namespace assay {
namespace {

// A class of the normal form, named by the first raw class in it.
struct Merged {
  std::uint64_t signature;
  Coins size;
  std::size_t leader;

  auto operator<=>(const Merged&) const = default;
};

// Fills in `class_of`, and returns the new sizes. Interchangeability is an equivalence, so each raw
// class is tried against one member of each merged class that has its signature.
std::vector<Coins> merge_classes(const Position& raw, std::vector<int>& class_of,
                                 const Poll& poll) {
  const std::vector<std::uint64_t> signatures = coin_signatures(raw);
  std::vector<Merged> merged;
  merged.reserve(raw.sizes.size());
  for (std::size_t cls = 0; cls < raw.sizes.size(); ++cls)
    if (signatures[cls] != 0) merged.push_back({signatures[cls], raw.sizes[cls], cls});
  std::ranges::sort(merged);

  class_of.assign(raw.sizes.size(), kCleared);
  std::vector<std::pair<std::size_t, std::size_t>> joined;  // a raw class and its leader
  std::optional<SwapTest> test;
  std::size_t kept = 0;
  for (const Merged next : merged) {
    Merged* home = nullptr;
    for (std::size_t i = kept; !home && i-- > 0 && merged[i].signature == next.signature;) {
      if (poll && raw.patterns.size() > 256) poll();
      if (!test) test.emplace(raw);
      if (test->interchangeable(merged[i].leader, next.leader)) home = &merged[i];
    }
    if (home) {
      home->size += next.size;
      joined.emplace_back(next.leader, home->leader);
    } else {
      merged[kept++] = next;
    }
  }
  merged.resize(kept);
  if (kept > kMaxClasses)
    throw PositionTooLarge(
        fmt::format("a position has more than {} classes of coins, the limit", kMaxClasses));
  if (!joined.empty()) std::ranges::sort(merged);

  std::vector<Coins> sizes;
  sizes.reserve(kept);
  for (const Merged& one : merged) {
    class_of[one.leader] = static_cast<int>(sizes.size());
    sizes.push_back(one.size);
  }
  for (const auto& [cls, leader] : joined) class_of[cls] = class_of[leader];
  return sizes;
}

Patterns renamed(const Patterns& patterns, const std::vector<int>& class_of) {
  Patterns result;
  result.reserve(patterns.size(), patterns.term_count());
  std::vector<Term> terms;
  terms.reserve(std::min<std::size_t>(class_of.size(), kMaxFakes));
  for (const Pattern pattern : patterns) {
    terms.clear();
    for (Term term : pattern.terms) {
      term.cls = static_cast<std::uint16_t>(class_of[term.cls]);
      const auto place = std::ranges::lower_bound(terms, term.cls, {}, &Term::cls);
      if (place == terms.end() || place->cls != term.cls) {
        terms.insert(place, term);
      } else {
        place->heavy += term.heavy;
        place->light += term.light;
      }
    }
    result.add(terms, pattern.lies);
  }
  return result;
}

// Each row, behind as many of its first terms as fit in a word, which settles most comparisons.
std::vector<std::pair<std::uint64_t, std::uint32_t>> rows_with_prefixes(const Patterns& patterns) {
  Term all;
  for (const Pattern pattern : patterns) {
    for (const Term& term : pattern.terms) {
      all.cls |= term.cls;
      all.heavy |= term.heavy;
      all.light |= term.light;
    }
  }
  const int light_bits = std::bit_width(all.light);
  const int fake_bits = light_bits + std::bit_width(all.heavy);
  const int term_bits = fake_bits + std::bit_width(all.cls);

  std::vector<std::pair<std::uint64_t, std::uint32_t>> rows(patterns.size());
  for (std::uint32_t row = 0; row < rows.size(); ++row) {
    rows[row].second = row;
    int free_bits = 64;
    for (const Term& term : patterns[row].terms) {
      free_bits -= term_bits;
      if (free_bits < 0) break;
      rows[row].first |=
          (std::uint64_t{term.cls} << fake_bits | term.heavy << light_bits | term.light)
          << free_bits;
    }
  }
  return rows;
}

// Patterns that differed only in how they spread their fakes over merged classes are now equal.
Patterns sorted_without_repeats(Patterns patterns, const Poll& poll) {
  std::size_t sorted = 1;
  while (sorted < patterns.size() &&
         std::ranges::lexicographical_compare(patterns[sorted - 1].terms, patterns[sorted].terms))
    ++sorted;
  if (sorted >= patterns.size()) return patterns;

  auto order = rows_with_prefixes(patterns);
  std::uint16_t comparisons = 0;
  std::ranges::sort(order, [&](const auto& a, const auto& b) {
    if (++comparisons == 0 && poll) poll();
    if (a.first != b.first) return a.first < b.first;
    return std::ranges::lexicographical_compare(patterns[a.second].terms, patterns[b.second].terms);
  });
  Patterns result;
  result.reserve(patterns.size(), patterns.term_count());
  for (const auto& [prefix, row] : order) {
    const Pattern pattern = patterns[row];
    if (result.empty() || !std::ranges::equal(result[result.size() - 1].terms, pattern.terms))
      result.add(pattern.terms, pattern.lies);
  }
  return result;
}

}  // namespace

Branch normalise(const Position& raw, const Poll& poll) {
  Branch branch;
  std::vector<Coins> sizes = merge_classes(raw, branch.class_of, poll);
  const Coins suspects = std::reduce(sizes.begin(), sizes.end());
  const Coins cleared = raw.suspects() - suspects;
  branch.position =
      position_in(raw.game().after_clearing(cleared), std::move(sizes),
                  sorted_without_repeats(renamed(raw.patterns, branch.class_of), poll),
                  std::min(raw.ballast + cleared, suspects));
  assert(well_formed(branch.position));
  assert(branch.position.cases() == raw.cases());
  return branch;
}

}  // namespace assay
