#include "search/bounds/three_sets/fake_triples.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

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
    : position_(position), sizes_(3 * position.sizes.size(), -1) {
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
      row.reaches.push_back(entry->second);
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
    for (TiltSets& reach : tilt_sets_)
      if (reach.term.cls == cls) work_out(reach);
  }
}

void FakeTriples::work_out(TiltSets& reach) const {
  const auto [cls, heavy, light] = reach.term;
  const int fakes = heavy + light;
  reach.tilts = {};
  for (int left = 0; left <= fakes && left <= size(part(cls, Side::left)); ++left) {
    for (int right = 0; left + right <= fakes && right <= size(part(cls, Side::right)); ++right) {
      const int off = fakes - left - right;
      if (off > size(part(cls, Side::off))) continue;
      std::uint64_t& tilts =
          reach.tilts[std::min(left, 3) + 4 * std::min(right, 3) + 16 * std::min(off, 3)];
      for (int heavy_left = 0; heavy_left <= std::min<int>(left, heavy); ++heavy_left) {
        const int rest = heavy - heavy_left;
        for (int heavy_right = std::max(0, rest - off); heavy_right <= std::min(right, rest);
             ++heavy_right)
          tilts |= std::uint64_t{1} << (fakes + 2 * heavy_left - left - 2 * heavy_right + right);
      }
    }
  }
  // A side that holds some fakes also meets a request for fewer.
  for (const int step : {1, 4, 16})
    for (int asked = 63; asked > 0; --asked)
      if ((asked & 3 * step) != 0) reach.tilts[asked - step] |= reach.tilts[asked];
}

std::bitset<3> FakeTriples::outcomes(std::initializer_list<std::size_t> parts) const {
  const auto tilts_of = [&](const Row& row, std::size_t cls) {
    std::size_t asked = 0;
    for (const std::size_t at : parts) asked += at / 3 == cls ? 1 << 2 * (at % 3) : 0;
    return tilt_sets_[row.reaches[cls]].tilts[asked];
  };
  std::bitset<3> seen;
  for (const Row& row : rows_) {
    if (std::ranges::any_of(parts, [&](std::size_t at) { return tilts_of(row, at / 3) == 0; }))
      continue;
    if (row.may_lie) return seen.set();
    std::uint64_t tilts = 1;
    for (std::size_t cls = 0; cls < row.reaches.size(); ++cls)
      tilts = sums(tilts, tilts_of(row, cls));
    if (std::countr_zero(tilts) < row.fakes) seen.set(index(Outcome::left_lighter));
    if ((tilts >> row.fakes) % 2 == 1) seen.set(index(Outcome::balanced));
    if (tilts >> row.fakes > 1) seen.set(index(Outcome::left_heavier));
    if (seen.all()) break;
  }
  return seen;
}

}  // namespace assay::three_sets
