#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "assay/amount.hpp"
#include "assay/capacity.hpp"
#include "tools/formats/options/format.hpp"

namespace assay::formats {

struct Capacities {
  Rules rules;  // of every row, but for the number of coins and what depends on it
  Dependence on_n;
  std::optional<Range> counts;  // those that were to be tried, if they were given
  std::vector<Capacity> rows{};
};

std::string caption_of(const Capacities& capacities);

void write_capacities(std::ostream& out, const Capacities& capacities, Format format);

}  // namespace assay::formats
