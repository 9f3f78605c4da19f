// Ranges of weighings.
#pragma once

#include <vector>

#include "engine/model/position.hpp"
#include "engine/model/shares.hpp"
#include "search/runtime/settings.hpp"

namespace assay {

// The placements whose parts have sizes in given ranges, indexed by part(cls, side).
using Box = std::vector<Range>;

Box whole_box(const Position& position);

// The coins of a class that are on each side in every placement of the box.
inline Parts certain_coins(const Box& box, std::size_t cls) {
  return {box[part(cls, Side::left)].low, box[part(cls, Side::right)].low,
          box[part(cls, Side::off)].low};
}

// Cuts the boxes of one position down to single placements.
class BoxDivider {
 public:
  BoxDivider(const Position& position, const Settings& settings);

  // One pass that takes from the ranges values that no legal placement has, and those of placements
  // whose mirror image will do. False when none is left. It is exact on a box of one placement, but
  // for the empty weighing.
  bool tighten(Box& box) const;

  // Divides one range: `box` keeps its lower values. False when the box holds one placement.
  bool divide(Box& box, Box& upper) const;

  // From 1 to `most` disjoint boxes, that hold all that tighten() leaves of the whole box.
  std::vector<Box> pieces(std::size_t most) const;

 private:
  Box::iterator range_to_divide(Box& box) const;

  const Position& position_;
  bool skips_mirrors_;
  bool spares_ballast_;
  Coins peel_below_ = 0;
};

}  // namespace assay
