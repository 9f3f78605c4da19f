#pragma once

#include <vector>

#include "tools/check/games/region.hpp"

namespace assay::check::games {

// A symmetry maps states to states and tests to tests. The image of a test does to each state what
// the test does to the image of that state, but for the names of outcomes and answers. So a
// strategy for the image of a block becomes one for the block, with the image of each test in its
// place.
class Symmetries {
 public:
  Symmetries(const Game& game, const Region& region) : game_(game), region_(region) {}

  // From a line "symmetry", which it checks, or "product".
  void add(const Json& line);

  std::vector<std::size_t> cited_in(const Json& lemma) const;
  Block image_of(const Block& block, std::size_t symmetry) const;

  // Of the tests that are `wanted`, those that these symmetries do not take to an earlier one.
  std::vector<Index> first_tests(const std::vector<std::size_t>& symmetries,
                                 const std::vector<bool>& wanted) const;

 private:
  struct Symmetry {
    std::vector<Index> places;  // in the region
    std::vector<Index> tests;
  };

  void check(const Symmetry& symmetry) const;

  const Game& game_;
  const Region& region_;
  std::vector<Symmetry> all_;
};

}  // namespace assay::check::games
