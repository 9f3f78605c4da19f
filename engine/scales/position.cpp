#include "engine/scales/position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include "engine/base/watch.hpp"

namespace assay::scales {
namespace {

template <class Number, class Times>
Number spreads_of(const Position& position, std::size_t row, const Times& times) {
  Number ways = 1;
  Coins left = 0;
  for (int cls = -1; const Term& term : position.terms(row)) {
    if (std::exchange(cls, term.cls) != term.cls) left = position.classes[term.cls].size;
    ways = times(ways, left, term.count);
    left -= term.count;
  }
  return ways;
}

}  // namespace

void Position::add(Terms terms, Mark mark) {
  if (rows_.size() == kMaxRows || terms_.size() > kMaxTerms) [[unlikely]] {
    throw PositionTooLarge(fmt::format(
        "the cases make more than {} patterns or {} terms, the limit", kMaxRows, kMaxTerms));
  }
  const std::size_t begin = terms_.size();
  for (const Term& term : terms) {
    std::size_t at = terms_.size();
    const auto place = [](const Term& one) { return one.cls << 16 | one.state; };
    while (at > begin && place(terms_[at - 1]) > place(term)) --at;
    if (at > begin && place(terms_[at - 1]) == place(term)) {
      terms_[at - 1].count += term.count;
      continue;
    }
    terms_.push_back(term);
    for (std::size_t to = terms_.size() - 1; to > at; --to) std::swap(terms_[to], terms_[to - 1]);
  }
  rows_.push_back({static_cast<std::uint32_t>(terms_.size()), mark});
}

void Position::append(const Position& other) {
  const auto earlier = static_cast<std::uint32_t>(terms_.size());
  for (const auto [cls, state, count] : other.terms_)
    terms_.push_back({static_cast<std::uint16_t>(cls + classes.size()), state, count});
  for (const auto [end, mark] : other.rows_) rows_.push_back({end + earlier, mark});
  classes.insert(classes.end(), other.classes.begin(), other.classes.end());
}

void Position::keep_rows(std::size_t first_rows) {
  rows_.resize(first_rows);
  terms_.resize(rows_.empty() ? 0 : rows_.back().end);
}

Count Position::cases(std::size_t row) const {
  return spreads_of<Count>(*this, row, [](Count ways, Coins size, std::uint32_t count) {
    return multiply(ways, choices(size, count));
  });
}

double Position::rough_cases(std::size_t row) const {
  return spreads_of<double>(*this, row, [](double ways, Coins size, std::uint32_t count) {
    return ways * (count == 1 ? static_cast<double>(size) : rough_choices(size, count));
  });
}

Count Position::cases() const {
  Count all = 0;
  for (std::size_t row = 0; row < rows(); ++row) all = assay::add(all, cases(row));
  return all;
}

std::uint32_t Position::blocks() const {
  std::uint32_t blocks = 0;
  for (const Row& row : rows_) blocks = std::max(blocks, row.mark.block + 1);
  return blocks;
}

double rough_choices(Coins size, std::uint32_t count) {
  constexpr Coins kTabled = 256;
  static const std::vector<double> table = [] {
    std::vector<double> pascal(kTabled * kTabled);
    for (Coins at = 0; at < kTabled * kTabled; ++at)
      pascal[at] = at % kTabled == 0 ? 1
                   : at < kTabled    ? 0
                                     : pascal[at - kTabled - 1] + pascal[at - kTabled];
    return pascal;
  }();
  if (size < kTabled) return table[size * kTabled + count];
  Watch::count(count);
  double ways = 1;
  for (Coins chosen = 1; chosen <= count && chosen <= size - count; ++chosen)
    ways = ways * static_cast<double>(size + 1 - chosen) / static_cast<double>(chosen);
  return ways;
}

Coins ballast_of(const Setup& setup, const Position& position) {
  Coins ballast = setup.rules.coins + setup.rules.reference;
  for (const Class& cls : position.classes) ballast -= cls.size;
  return ballast;
}

}  // namespace assay::scales
