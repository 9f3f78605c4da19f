// The whole library. See docs/library.md.
#pragma once

#include "assay/capacity.hpp"
#include "assay/check_strategy.hpp"
#include "assay/formats.hpp"
#include "assay/solve.hpp"
#include "assay/table.hpp"
