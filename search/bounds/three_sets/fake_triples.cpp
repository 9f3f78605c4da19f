#include "search/bounds/three_sets/fake_triples.hpp"

#include <algorithm>
#include <bit>

#include "engine/model/shares.hpp"

namespace assay::three_sets {
namespace {

constexpr std::int16_t kNever = -1000;  // outweighs the leads of all other classes, and a lie
constexpr std::int16_t kLie = 100;      // outweighs the leads of all classes
constexpr std::size_t kMostKeptTilts = 1 << 14;

// All sums of a tilt from each set.
std::uint64_t sums(std::uint64_t a, std::uint64_t b) {
  std::uint64_t all = 0;
  for (; b != 0; b &= b - 1) all |= a << std::countr_zero(b);
  return all;
}

std::array<std::uint64_t, 64> tilts_by_ask(Term term, const Parts& parts) {
  const auto held = [](Fakes fakes) { return std::min(fakes.count(), 3); };
  std::array<std::uint64_t, 64> tilts{};
  for_each_share(term, parts, [&](const Share& share) {
    tilts[held(share.left) + 4 * held(share.right) + 16 * held(share.off)] |=
        std::uint64_t{1} << (term.fakes() + share.tilt());
    return true;
  });
  // A side that holds some fakes also meets a request for fewer.
  for (const int step : {1, 4, 16})
    for (int asked = 63; asked > 0; --asked)
      if ((asked & 3 * step) != 0) tilts[asked - step] |= tilts[asked];
  return tilts;
}

}  // namespace

// The cases with a fake in each of up to three parts. A part that is named twice has to hold two.
// It asks of three classes; one that is not needed is asked for nothing.
struct FakeTriples::Query {
  std::array<std::size_t, 3> classes;
  std::array<Ask, 3> asks;
};

FakeTriples::FakeTriples(const Position& position)
    : position_(position),
      chunks_((position.patterns.size() + kLanes - 1) / kLanes),
      by_cut_(position.sizes.size()),
      placed_(position.sizes.size()),
      lies_(chunks_) {
  for (std::size_t row = 0; row < position.patterns.size(); ++row)
    if (position.patterns[row].lies > 0) lies_[row / kLanes][row % kLanes] = kLie;
}

FakeTriples::Reaches FakeTriples::reaches_of(std::size_t cls, Cut cut) const {
  Reaches reaches{.leads = std::vector(chunks_ * 2 * kAsks, Lanes{} + kNever)};
  std::vector<Term> terms;
  for (std::size_t row = 0; row < position_.patterns.size(); ++row) {
    const std::span<const Term> all = position_.patterns[row].terms;
    const auto own = std::ranges::find(all, cls, &Term::cls);
    const Term term = own == all.end() ? Term{} : *own;
    const std::size_t at = std::ranges::find(terms, term) - terms.begin();
    if (at == terms.size()) {
      terms.push_back(term);
      reaches.tilts.push_back(tilts_by_ask(term, parts_of(cut, position_.sizes[cls])));
    }
    reaches.term_of_row.push_back(at);

    for (Ask ask = 0; ask < kAsks; ++ask) {
      const std::uint64_t tilts = reaches.tilts[at][ask];
      if (tilts == 0) continue;
      const std::array lead{term.fakes() - std::countr_zero(tilts),
                            static_cast<int>(std::bit_width(tilts)) - 1 - term.fakes()};
      for (const int pan : {0, 1})
        reaches.leads[index_of(ask, pan, row / kLanes)][row % kLanes] =
            static_cast<std::int16_t>(lead[pan]);
    }
  }
  return reaches;
}

bool FakeTriples::place(const Placement& placement) {
  parts_.clear();
  for (std::size_t cls = 0; cls < placement.size(); ++cls) {
    const auto [left, right, off] = parts_of(placement[cls], position_.sizes[cls]);
    for (const Part part : {Part{cls, 1, left}, Part{cls, 4, right}, Part{cls, 16, off}})
      if (part.size > 0) parts_.push_back(part);
  }
  if (parts_.size() > kMaxParts) return false;

  leads_.fill(lies_);
  for (std::size_t cls = 0; cls < placement.size(); ++cls) {
    std::map<Cut, Reaches>& known = by_cut_[cls];
    if (known.size() * position_.patterns.size() > kMostKeptTilts) known.clear();
    const auto [reaches, fresh] = known.try_emplace(placement[cls]);
    if (fresh) reaches->second = reaches_of(cls, placement[cls]);
    placed_[cls] = &reaches->second;
    for (const int pan : {0, 1})
      for (std::size_t chunk = 0; chunk < chunks_; ++chunk)
        leads_[pan][chunk] += reaches->second.lead(0, pan, chunk);
  }
  return true;
}

// Parts of one class must be next to each other in the list.
[[gnu::always_inline]] inline bool FakeTriples::occurs(Outcome outcome, const Part& a,
                                                       const Part& b, const Part& c) const {
  const Ask last = c.ask;
  const Ask middle = b.ask + (b.cls == c.cls ? last : 0);
  const Query query{{a.cls, b.cls, c.cls},
                    {a.ask + (a.cls == b.cls ? middle : 0), a.cls == b.cls ? 0 : middle,
                     b.cls == c.cls ? 0 : last}};
  const auto lead = [&](int pan, std::size_t chunk) {
    const auto change = [&](int i) {
      const Reaches& reaches = *placed_[query.classes[i]];
      return reaches.lead(query.asks[i], pan, chunk) - reaches.lead(0, pan, chunk);
    };
    return leads_[pan][chunk] + change(0) + change(1) + change(2);
  };
  const auto any = [](Lanes flags) { return std::bit_cast<__uint128_t>(flags) != 0; };
  for (std::size_t chunk = 0; chunk < chunks_; ++chunk) {
    if (outcome != Outcome::balanced) {
      if (any(lead(outcome == Outcome::left_heavier ? 1 : 0, chunk) > 0)) return true;
      continue;
    }
    const Lanes spans_zero = (lead(0, chunk) >= 0) & (lead(1, chunk) >= 0);
    for (std::size_t lane = 0; any(spans_zero) && lane < kLanes; ++lane)
      if (spans_zero[lane] != 0 && balances(query, chunk * kLanes + lane)) return true;
  }
  return false;
}

bool FakeTriples::balances(const Query& query, std::size_t row) const {
  const Pattern pattern = position_.patterns[row];
  std::uint64_t tilts = 1;
  for (const Term& term : pattern.terms) {
    Ask own = 0;
    for (const int i : {0, 1, 2}) own += query.classes[i] == term.cls ? query.asks[i] : 0;
    tilts = sums(tilts, placed_[term.cls]->tilts[placed_[term.cls]->term_of_row[row]][own]);
  }
  return pattern.lies > 0 || (tilts >> pattern.fakes()) % 2 == 1;
}

Suspects FakeTriples::suspects(Outcome outcome) const {
  Suspects left;
  for (std::size_t a = 0; a < parts_.size(); ++a) {
    const Part none{parts_[a].cls};
    if (!occurs(outcome, parts_[a], none, none)) continue;
    left.parts |= 1U << a;
    left.sizes[a] = parts_[a].size;
    for (std::size_t b = a + 1; b-- > 0;) {
      if (!occurs(outcome, parts_[a], parts_[b], {parts_[b].cls})) continue;
      left.with_one[a] |= 1U << b;
      left.with_one[b] |= 1U << a;
      for (std::size_t c = b + 1; c-- > 0;) {
        if (!occurs(outcome, parts_[a], parts_[b], parts_[c])) continue;
        auto& with = left.with_two;
        with[a][b] = with[b][a] |= 1U << c;
        with[a][c] = with[c][a] |= 1U << b;
        with[b][c] = with[c][b] |= 1U << a;
      }
    }
  }
  return left;
}

}  // namespace assay::three_sets
