// The path by which programs outside this tree include it.
#pragma once

#include "engine/game/answer.hpp"
#include "engine/game/goals.hpp"
