// A round on a heap is an option for each piece, and an outcome leaves the heap of their shares. So
// the options are chosen piece by piece, for as long as no outcome has a heap that is lost.
#pragma once

#include "search/scales/menus.hpp"

namespace assay::scales {

// The complete search of a heap of several pieces. Null if it does not apply.
LemmaPtr combine_the_pieces(Menus& menus, const Heap& heap, const Position& position,
                            Budget budget);

}  // namespace assay::scales
