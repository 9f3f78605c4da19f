#include "engine/model/normalise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cassert>
#include <optional>
#include <tuple>
#include <utility>

#include "assay/errors.hpp"
#include "engine/base/hash.hpp"
#include "engine/model/amounts.hpp"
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

// Mixes the tags into the signatures. Ballast then has signatures too, which are the greatest.
void sign_tags(const Position& raw, const std::vector<Tag>& tags,
               std::vector<std::uint64_t>& signatures) {
  constexpr std::uint64_t kTopBit = std::uint64_t{1} << 63;
  for (std::size_t cls = 0; cls < tags.size(); ++cls) {
    if (raw.sizes[cls] == 0) continue;
    const auto [ballast, truth, uses, weight] = tags[cls];
    const std::uint64_t small = weight.metal << 16 | uses << 8 | (truth + 1);
    const std::uint64_t mixed = scramble(scramble(signatures[cls] + small) + weight.amount);
    signatures[cls] = mixed >> 1 | 1 | (ballast ? kTopBit : 0);
  }
}

// Fills in `class_of`, and returns the new sizes. `tags` become those of the new classes.
// Interchangeability is an equivalence, so each raw class is tried against one member of each
// merged class that has its signature.
std::vector<Coins> merge_classes(const Position& raw, std::vector<int>& class_of,
                                 std::vector<Tag>& tags) {
  std::vector<std::uint64_t> signatures = coin_signatures(raw);
  for (std::size_t cls = 0; cls < tags.size(); ++cls) tags[cls].ballast = signatures[cls] == 0;
  if (!tags.empty()) sign_tags(raw, tags, signatures);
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
      Watch::count(1);
      if (!tags.empty() && tags[merged[i].leader] != tags[next.leader]) continue;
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
  const std::vector<Tag> raw_tags = std::exchange(tags, {});
  for (const Merged& one : merged) {
    if (!raw_tags.empty()) tags.push_back(raw_tags[one.leader]);
    class_of[one.leader] = static_cast<int>(sizes.size());
    sizes.push_back(one.size);
  }
  for (const auto& [cls, leader] : joined) class_of[cls] = class_of[leader];
  return sizes;
}

Patterns renamed(const Patterns& patterns, const std::vector<int>& class_of) {
  if (class_of.size() == 1) return patterns;
  Patterns result;
  result.reserve(patterns.size(), patterns.term_count());
  std::vector<Term> terms;
  terms.reserve(std::min<std::size_t>(class_of.size(), kMaxTerms));
  for (const Pattern pattern : patterns) {
    if (pattern.amounts != 0) {
      UnequalFakes fakes(pattern);
      for (Fake& fake : fakes) fake.cls = static_cast<std::uint16_t>(class_of[fake.cls]);
      result.add(fakes.pattern(pattern.lies));
      continue;
    }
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

bool comes_before(const Pattern& a, const Pattern& b) {
  if (std::ranges::lexicographical_compare(a.terms, b.terms)) return true;
  return a.amounts < b.amounts && std::ranges::equal(a.terms, b.terms);
}

// Patterns that differed only in how they spread their fakes over merged classes are now equal.
Patterns sorted_without_repeats(Patterns patterns) {
  std::size_t sorted = 1;
  while (sorted < patterns.size() && comes_before(patterns[sorted - 1], patterns[sorted])) ++sorted;
  if (sorted >= patterns.size()) return patterns;

  auto order = rows_with_prefixes(patterns);
  std::ranges::sort(order, [&](const auto& a, const auto& b) {
    Watch::count(1);
    if (a.first != b.first) return a.first < b.first;
    return comes_before(patterns[a.second], patterns[b.second]);
  });
  Patterns result;
  result.reserve(patterns.size(), patterns.term_count());
  for (const auto& [prefix, row] : order) {
    const Pattern pattern = patterns[row];
    if (result.empty() || result[result.size() - 1].amounts != pattern.amounts ||
        !std::ranges::equal(result[result.size() - 1].terms, pattern.terms))
      result.add(pattern);
  }
  return result;
}

}  // namespace

Branch normalise(const Position& raw) {
  Branch branch;
  std::vector<Tag> tags = raw.tags;
  std::vector<Coins> sizes = merge_classes(raw, branch.class_of, tags);
  Coins suspects = 0;
  for (std::size_t cls = 0; cls < sizes.size() && (tags.empty() || !tags[cls].ballast); ++cls)
    suspects += sizes[cls];
  const Coins cleared = raw.suspects() - suspects;
  const Coins ballast = tags.empty() ? std::min(raw.ballast + cleared, suspects) : 0;
  branch.position = Position{raw.after_clearing(cleared), std::move(sizes),
                             sorted_without_repeats(renamed(raw.patterns, branch.class_of)),
                             ballast, std::move(tags)};
  assert(well_formed(branch.position));
  assert(branch.position.cases() == raw.cases());
  return branch;
}

}  // namespace assay
