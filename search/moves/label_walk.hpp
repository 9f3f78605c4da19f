// The weighings that leave few enough labels on each outcome, built class by class.
//
// Take two patterns that agree on the classes that are not cut yet. If the classes cut so far can
// tilt the balance equally for both, then some case of each has one and the same outcome, whatever
// the other cuts are. So the walk keeps, for each such *rest* of a pattern and each label, the set
// of tilts so far, and turns back when one tilt has more labels than the remaining weighings can
// tell apart. Each cut merges rests, so the sets grow fewer as the choices grow more.
//
// A part with as many coins as its class ever has fakes gives the same tilts as any larger one. So
// the choices for a class are ranges, and a class of a billion coins has no more than one of ten.
#pragma once

#include <cstdint>
#include <functional>

#include "search/moves/box.hpp"

namespace assay {

inline constexpr int kMostFakesOfAWalk = 255;  // its tilts are bits

// Visits disjoint boxes that hold every legal placement whose outcomes each have at most
// 3^(budget - 1) labels. `spend` is told of the work, in boxes of an enumeration. The walk ends,
// and returns false, as soon as either function does.
bool walk_labels(const Position& position, Budget budget,
                 const std::function<bool(std::uint64_t)>& spend,
                 const std::function<bool(const Box&)>& visit);

}  // namespace assay
