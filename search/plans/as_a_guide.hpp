#pragma once

#include <memory>

#include "search/driver/guide.hpp"

namespace assay::plans {

// A plan that settles `start`, as a strategy that leaves out what it does not need.
std::shared_ptr<const Guide> as_a_guide(const Knowledge& start, const Plan& plan);

}  // namespace assay::plans
