// Local search for a weighing that shares the cases evenly. It only orders the moves of the search.
#pragma once

#include <cstdint>
#include <optional>

#include "search/bounds/counting.hpp"
#include "search/moves/outcome_counter.hpp"
#include "search/runtime/random.hpp"

namespace assay {

// At most `most`: climbs only repeat themselves once they outnumber the placements.
std::size_t climbs_worth_making(const Position& position, std::size_t most);

// How long a climb goes on before it gives up.
int steps_of_a_climb(const Position& position);

class Climb {
 public:
  Climb(const Position& position, Budget budget);

  // A legal placement whose outcomes all fit their room, if this attempt finds one.
  std::optional<Placement> find(std::uint64_t seed, bool scattered);

  // The same with equal cuts on both pans, and room to spare. Its two tilts lead to one
  // position, so a third of the tree below it need not be searched.
  std::optional<Placement> find_mirrored(std::uint64_t seed);

 private:
  // How far a placement is from the ideal: each load from its share, and the pans from being legal.
  using Miss = std::array<double, 4>;

  void start(Random& random, bool scattered);
  bool improve(std::size_t cls);
  bool slide(std::size_t cls, Cut direction);
  void descend(Random& random);
  void wander(Random& random);
  void kick(Random& random);
  void round_off();
  void move(std::size_t cls, Cut cut, const OutcomeCounts& loads);
  bool fits(std::size_t cls, Cut cut) const;
  Cut pans_if(std::size_t cls, Cut cut) const;
  Coins misfit(Cut pans) const;
  Miss miss(const OutcomeCounts& loads, Cut pans) const;
  bool within(const OutcomeCounts& limits) const;

  const Position& position_;
  std::optional<OutcomeRoom> outcome_room_;
  OutcomeCounter counter_;
  OutcomeCounts share_{};      // a third of the whole
  OutcomeCounts aim_{};        // good enough to stop at once
  OutcomeCounts tolerable_{};  // good enough for the sake of round numbers
  OutcomeCounts room_{};       // good enough when no move improves it
  double coin_weight_ = 1;
  int steps_ = 0;
  int patience_ = 0;
  bool mirrored_ = false;

  Placement placement_;
  Cut pans_;
  OutcomeCounts loads_{};
  double cost_ = 0;
  std::array<std::size_t, 2> just_left_{SIZE_MAX, SIZE_MAX};  // parts
};

}  // namespace assay
