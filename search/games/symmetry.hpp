// The symmetries of a game, and those of them that leave a position as it is.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "search/games/arena.hpp"

namespace assay::games {

// tests[t] does to each state what t does to its image, but for the names of outcomes and answers.
// So a strategy for the image of a position becomes one for the position, with tests[t] for t.
struct Symmetry {
  States states;
  std::vector<Test> tests;
  std::vector<std::uint32_t> word{};  // the generators above that make it, in their order
};

// No verdict or strategy depends on how much of the true group these generate.
struct Group {
  std::vector<Symmetry> generators;
  std::shared_ptr<const Group> above{};

  // For each test, the least one of its orbit.
  std::vector<Test> orbits() const;
};

// Some that keep the start, and the weights if they count; null if it finds none. This is in
// automorphisms.cpp.
std::shared_ptr<const Group> symmetries_of(const Arena& arena);

// The group of a position on the way down, which is worked out only once it is asked for.
class Stabiliser {
 public:
  explicit Stabiliser(std::shared_ptr<const Group> of_the_start)
      : group_(std::move(of_the_start)) {}
  Stabiliser(Stabiliser& above, Position position) : above_(&above), position_(position) {}

  // Null if it is trivial. Any thread may ask.
  const std::shared_ptr<const Group>& group();

 private:
  Stabiliser* above_ = nullptr;
  Position position_;
  std::mutex mutex_;
  std::optional<std::shared_ptr<const Group>> group_;
};

}  // namespace assay::games
