#pragma once

#include <cstdint>

#include "engine/model/position.hpp"

namespace assay {

enum class Inclusion : std::uint8_t {
  none,
  plain,
  mirrored
};  // the last exchanges heavy and light

// Whether some coins of `whole`, with all its others genuine, have every case of `part`, and no
// more ballast than it. A strategy for `whole` then serves `part`, so `whole` is lost if `part` is.
// Where answers may name genuine coins, or coins have tags or amounts, the two must be equal but
// for that.
Inclusion inclusion_of(const Position& part, const Position& whole);

// Whether that finds more than equal positions.
bool has_parts(const Position& position);

}  // namespace assay
