// One process's share of a puzzle. It leaves decisions in the solver's PartStore, and no verdict:
// that is for a last, ordinary search, which works out whatever the shares have left undone.
#pragma once

#include <functional>

#include "search/posed.hpp"

namespace assay {

enum class ShareEnd : std::uint8_t {
  won,      // for certain
  enough,   // no larger budget needs a share, as far as this one can tell
  refuted,  // each weighing of this share is
};

// For a strategy, and not of a product. `decided_elsewhere` is asked between rounds. Throws
// Stopped.
ShareEnd do_share(const Solver& solver, const Posed& puzzle, Budget budget, const Owns& owns,
                  std::size_t shares, const std::function<bool()>& decided_elsewhere);

}  // namespace assay
