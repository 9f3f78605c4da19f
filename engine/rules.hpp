// The path by which programs outside this tree include it.
#pragma once

#include "engine/game/goals.hpp"
#include "engine/game/rules.hpp"
