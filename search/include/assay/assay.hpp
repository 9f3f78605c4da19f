// The whole library. See docs/library.md.
#pragma once

#include "engine/base/errors.hpp"
#include "engine/game/names.hpp"
#include "engine/play/check_strategy.hpp"
#include "search/average/least_average.hpp"
#include "search/capacity.hpp"
#include "search/proof/certificate.hpp"
#include "search/solve.hpp"
#include "search/table.hpp"
