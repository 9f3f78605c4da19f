// The path by which programs outside this tree include it.
#pragma once

#include "engine/model/position.hpp"
#include "search/runtime/stop.hpp"
