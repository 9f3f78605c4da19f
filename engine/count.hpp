// The path by which programs outside this tree include it.
#pragma once

#include "engine/base/count.hpp"
