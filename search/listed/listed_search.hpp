// The climb for the last levels of the tree, where classes are small and nearly all the nodes are.
// It can only win: whatever it gives up on goes back to the search on classes.
#pragma once

#include <cstdint>

#include "engine/model/position.hpp"
#include "search/listed/coin_tree.hpp"

namespace assay {

// Whether the position is small enough to list, and likely to be won sooner that way.
bool worth_listing(const Position& position, Budget budget);

struct ListedResult {
  bool won = false;
  std::uint64_t positions = 0;
};

// Looks for a tree that tells all the cases apart, and writes it to `tree` if one is given. The
// position is unsettled, is one that Idea::listing supports, and has at most 3^budget cases.
ListedResult search_listed(const Position& position, Budget budget, int effort, std::uint64_t seed,
                           CoinTree* tree = nullptr);

}  // namespace assay
