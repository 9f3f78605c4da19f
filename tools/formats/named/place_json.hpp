#pragma once

#include <ostream>
#include <string_view>

#include "tools/formats/named/place.hpp"

namespace assay::formats {

enum class Export : std::uint8_t { tree, plan, demonstration };

// The member "strategy", or "plan" and "decode", or "demonstration" and "answer", with `prefix`
// before each key. Throws BadInput past the limits of an export.
void write_strategy_json(std::ostream& out, const Place& root, Export form,
                         std::string_view prefix);

}  // namespace assay::formats
