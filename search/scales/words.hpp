// A plan for a scale with one pan, coin by coin. The *word* of a coin is its slot in each round.
//
// The coins are alike, so they take their words in one order, from the heaviest. Rounds that the
// words so far treat alike can be swapped. So once a word has failed, all that such swaps make of
// it have.
#pragma once

#include <optional>
#include <vector>

#include "engine/scales/slots.hpp"
#include "search/runtime/result.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::scales {

// Whether there is one pan that takes any coins, the coins are one class, their fakes are alike,
// and all cases must be told apart.
bool has_alike_fakes(const Setup& setup, const Position& position);

bool has_few_words(const Setup& setup, const Slots& slots, const Position& position, Budget budget);

// Lost, or else open, with the word of each coin in `words`. Throws CutShort.
Result assign_words(const Setup& setup, const Slots& slots, const Position& position, Budget budget,
                    StepMeter& meter, std::vector<std::vector<std::uint32_t>>& words);

}  // namespace assay::scales
