// A set of cases, up to renumbering the coins. Some suspects lie in classes of given sizes; all
// other coins of the puzzle are genuine, and serve as ballast. A pattern says how many heavy and
// light fakes lie in each class, and stands for every case that has them so.
#pragma once

#include <boost/container/small_vector.hpp>

#include <compare>
#include <vector>

#include "tools/check/game/puzzle.hpp"

namespace assay::check {

struct Term {
  std::uint16_t cls = 0;
  std::uint8_t heavy = 0;
  std::uint8_t light = 0;

  int fakes() const { return heavy + light; }
  auto operator<=>(const Term&) const = default;
};

inline Term make_term(std::size_t cls, Coins heavy, Coins light) {
  return {static_cast<std::uint16_t>(cls), static_cast<std::uint8_t>(heavy),
          static_cast<std::uint8_t>(light)};
}

// By ascending class. Each has a fake, and no more of them than its class has coins.
using Terms = boost::container::small_vector<Term, 6>;

struct Pattern {
  Terms terms;
  int lies = 0;  // how many reports may still be false

  int heavy() const;
  int light() const;
};

struct Position {
  std::vector<Coins> sizes;
  std::vector<Pattern> patterns;  // no two with equal terms

  void add(const Terms& terms, int lies);  // throws Refused past kMaxPatterns
  void sort_patterns();

  Coins suspects() const;
  int most_fakes() const;
  Count cases() const;
  Count cases(const Terms& terms) const;
  std::vector<bool> holds_a_fake() const;  // by class: whether some pattern has one there
};

// The same fakes, all made heavy: what is left of a pattern when directions do not matter.
Terms undirected(Terms terms);

// Under a goal whose row has a label: the answer, as a number.
int label(const Puzzle& puzzle, const Pattern& pattern);

// Whether one answer is right in every case.
bool settled(const Puzzle& puzzle, const Position& position);

}  // namespace assay::check
