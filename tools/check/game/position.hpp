// A set of cases, up to renumbering the coins. Some suspects lie in classes of given sizes; all
// other coins of the puzzle are genuine, and serve as ballast. A pattern says how many heavy and
// light fakes lie in each class, and stands for every case that has them so.
//
// If the puzzle is tagged, all its coins lie in classes, and those without a fake are the ballast.
#pragma once

#include <boost/container/small_vector.hpp>

#include <compare>
#include <vector>

#include "tools/check/game/puzzle.hpp"

namespace assay::check {

struct Term {
  std::uint16_t cls = 0;
  std::uint16_t amount = 1;  // by which each of these fakes is off
  std::uint16_t heavy = 0;
  std::uint16_t light = 0;

  int fakes() const { return heavy + light; }
  int excess() const { return amount * (heavy - light); }
  auto operator<=>(const Term&) const = default;
};

inline Term make_term(std::size_t cls, Coins heavy, Coins light, int amount = 1) {
  return {static_cast<std::uint16_t>(cls), static_cast<std::uint16_t>(amount),
          static_cast<std::uint16_t>(heavy), static_cast<std::uint16_t>(light)};
}

// By ascending class, and then amount. Each has a fake, and no class more of them than coins.
using Terms = boost::container::small_vector<Term, 6>;

struct Pattern {
  Terms terms;
  int lies = 0;  // how many reports may still be false

  int heavy() const;
  int light() const;
};

struct Tag {
  Coins metal = 0;
  Coins weight = 1;
  Coins uses = kNoUseLimit;  // left
  Coins truth = 0;           // 1 if the coins are truly heavy, and -1 if light

  bool weighs_as(const Tag& other) const { return metal == other.metal && weight == other.weight; }
  bool operator==(const Tag&) const = default;
};

struct Position {
  std::vector<Coins> sizes;
  std::vector<Pattern> patterns;  // no two with equal terms
  std::vector<Tag> tags{};        // by class, if the puzzle is tagged

  void add(const Terms& terms, int lies);  // throws Refused past kMaxPatterns
  void sort_patterns();

  Coins suspects() const;  // the coins in the classes
  bool has_amounts() const;
  int most_fakes() const;
  std::vector<Coins> most_fakes_by_class() const;
  int most_lies() const;
  Count cases() const;
  Count cases(const Terms& terms) const;
  std::vector<bool> holds_a_fake() const;  // by class: whether some pattern has one there
};

// Whether the case that the tags give is one of its own.
bool has_the_truth(const Position& position);

// Sorts the terms, and adds up those of one class and amount.
Terms merged(Terms terms);

// The same fakes, each off by 1.
Terms without_amounts(Terms terms);

// The same fakes, all made heavy: what is left of a pattern when directions do not matter.
Terms undirected(Terms terms);

}  // namespace assay::check
