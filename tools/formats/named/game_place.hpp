#pragma once

#include <memory>

#include "tools/formats/named/lexicon.hpp"

namespace assay::formats {

inline Idiom game_idiom() { return {"test", "Test", "test"}; }

PlacePtr place_of(games::Node node);
std::unique_ptr<Lexicon> lexicon_of(games::Puzzle puzzle);

}  // namespace assay::formats
