// Refuting a weighing before all its coins are placed.
//
// The lower ends of a box fix where some coins go. The cases with all their fakes among those have
// the same outcome in every weighing of the box. Take them as a position, with all other coins as
// ballast: it has fewer cases and more ballast than that outcome of any of the weighings. So if it
// is lost, they all are refuted.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "engine/model/split.hpp"
#include "search/moves/box.hpp"

namespace assay {

// It pays only where a single weighing is left after them, so that each is quick to judge. And
// among many fakes, a few coins with much ballast are seldom lost.
inline bool refutes_partial_weighings(const Position& position, Budget budget,
                                      const Settings& settings) {
  return budget == 2 && Coins{2} * position.most_fakes() <= position.suspects() &&
         settings.uses(Idea::partial_weighings, position);
}

// What one outcome leaves among the coins that are placed so far.
struct Partial {
  std::vector<Coins> placed;  // by part
  Outcome outcome;
  Branch branch;
};

// For one thread.
class PartialWeighings {
 public:
  using IsLost = std::function<bool(const Partial&)>;

  // `position` must outlive it. `is_lost` is asked about each partial weighing only once.
  PartialWeighings(const Position& position, IsLost is_lost);

  bool refute(const Box& box);

 private:
  const Position& position_;
  IsLost is_lost_;
  std::vector<Coins> plenty_;  // by class: more coins in one part would give no more patterns
  std::vector<Coins> placed_;
  std::map<std::vector<Coins>, bool> refuted_;
};

}  // namespace assay
