// Forgetting on purpose. What is left is simpler, and is the same after many different outcomes.
#pragma once

#include <optional>

#include "engine/model/focus.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay {

// "The heavier half has at most five fakes; never mind the rest." Where genuine coins are wanted: a
// class that has enough of them, and at most half of the fakes.
std::optional<Focus> class_with_few_fakes(const Position& position);

// "That pair has one fake; put it aside." Where the number of fakes gives the answer: the classes
// that are still to be counted, and a few counterweights. Nothing when that changes nothing.
std::optional<Focus> coins_to_count(const Position& position);

// Where some fakes, a coin or two piles are to be named: single classes and pairs of them, in which
// each case has an answer. Those with the fewest patterns come first.
std::vector<Focus> classes_with_an_answer(const Position& position, StepMeter& meter);

}  // namespace assay
