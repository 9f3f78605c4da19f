#include "search/bounds/three_sets/fake_triples.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "engine/model/shares.hpp"

namespace assay::three_sets {
namespace {

// All sums of a tilt from each set.
std::uint64_t sums(std::uint64_t a, std::uint64_t b) {
  std::uint64_t all = 0;
  for (; b != 0; b &= b - 1) all |= a << std::countr_zero(b);
  return all;
}

}  // namespace

FakeTriples::FakeTriples(const Position& position)
    : position_(position), sizes_(kSideCount * position.sizes.size(), -1) {
  std::vector<std::pair<Count, std::size_t>> order;
  for (const Pattern pattern : position.patterns)
    order.emplace_back(position.cases(pattern), order.size());
  std::ranges::sort(order, std::greater{});

  std::map<Term, std::size_t> numbers;
  for (const auto& [cases, at] : order) {
    const Pattern pattern = position.patterns[at];
    Row& row = rows_.emplace_back(Row{{}, pattern.fakes(), pattern.lies > 0});
    auto next = pattern.terms.begin();
    const auto classes = static_cast<std::uint16_t>(position.sizes.size());
    for (std::uint16_t cls = 0; cls < classes; ++cls) {
      const Term term = next != pattern.terms.end() && next->cls == cls ? *next++ : Term{cls};
      const auto [entry, fresh] = numbers.emplace(term, tilt_sets_.size());
      if (fresh) tilt_sets_.push_back({term});
      row.tilt_sets.push_back(entry->second);
    }
  }
}

void FakeTriples::place(const Placement& placement) {
  for (std::size_t cls = 0; cls < placement.size(); ++cls) {
    const auto [left, right] = placement[cls];
    if (sizes_[part(cls, Side::left)] == left && sizes_[part(cls, Side::right)] == right) continue;
    sizes_[part(cls, Side::left)] = left;
    sizes_[part(cls, Side::right)] = right;
    sizes_[part(cls, Side::off)] = position_.sizes[cls] - left - right;
    for (TiltSets& sets : tilt_sets_)
      if (sets.term.cls == cls) work_out(sets);
  }
}

void FakeTriples::work_out(TiltSets& sets) const {
  const std::size_t first = part(sets.term.cls, Side::left);
  const auto held = [](Fakes fakes) { return std::min(fakes.count(), 3); };
  sets.tilts = {};
  for_each_share(sets.term, {size(first), size(first + 1), size(first + 2)},
                 [&](const Share& share) {
                   sets.tilts[held(share.left) + 4 * held(share.right) + 16 * held(share.off)] |=
                       std::uint64_t{1} << (sets.term.fakes() + share.tilt());
                   return true;
                 });
  // A side that holds some fakes also meets a request for fewer.
  for (const int step : {1, 4, 16})
    for (int asked = 63; asked > 0; --asked)
      if ((asked & 3 * step) != 0) sets.tilts[asked - step] |= sets.tilts[asked];
}

std::bitset<3> FakeTriples::outcomes(std::initializer_list<std::size_t> parts) const {
  const auto tilts_of = [&](const Row& row, std::size_t cls) {
    std::size_t asked = 0;
    for (const std::size_t at : parts)
      asked += class_of_part(at) == cls ? 1 << 2 * (at % kSideCount) : 0;
    return tilt_sets_[row.tilt_sets[cls]].tilts[asked];
  };
  std::bitset<3> seen;
  for (const Row& row : rows_) {
    if (std::ranges::any_of(parts,
                            [&](std::size_t at) { return tilts_of(row, class_of_part(at)) == 0; }))
      continue;
    if (row.may_lie) return seen.set();
    std::uint64_t tilts = 1;
    for (std::size_t cls = 0; cls < row.tilt_sets.size(); ++cls)
      tilts = sums(tilts, tilts_of(row, cls));
    if (std::countr_zero(tilts) < row.fakes) seen.set(index(Outcome::left_lighter));
    if ((tilts >> row.fakes) % 2 == 1) seen.set(index(Outcome::balanced));
    if (tilts >> row.fakes > 1) seen.set(index(Outcome::left_heavier));
    if (seen.all()) break;
  }
  return seen;
}

}  // namespace assay::three_sets
