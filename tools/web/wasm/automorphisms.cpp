// In place of search/games/automorphisms.cpp. The page has no nauty, which only costs it time.
#include "search/games/symmetry.hpp"

std::shared_ptr<const assay::games::Group> assay::games::symmetries_of(const Arena& /*arena*/) {
  return nullptr;
}
