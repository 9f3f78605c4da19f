#pragma once

#include <string>
#include <vector>

#include "assay/coins.hpp"

namespace assay::formats {

// Lays whole numbers along a line of pixels: evenly, or by their logarithms if they span far.
class Axis {
 public:
  // `pixels` are those of the two ends, in either order.
  Axis(Range values, int first_pixel, int last_pixel);

  bool logarithmic() const { return logarithmic_; }
  int pixel(Coins value) const;

  // Round values, at least `room` pixels apart.
  std::vector<Coins> ticks(int room) const;
  std::string label(Coins tick) const;

 private:
  double place(Coins value) const;

  Range values_;
  int first_pixel_;
  int last_pixel_;
  bool logarithmic_;
};

}  // namespace assay::formats
