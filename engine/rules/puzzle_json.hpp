#pragma once

#include <string>

#include "assay/amount.hpp"

namespace assay {

// The `puzzle` object of certificates and results, as JSON text on one line. Stores hash it, so the
// text of given rules never changes.
std::string puzzle_json(const Rules& rules);

// The same without `coins` and `reference`: what the cells of a table share.
std::string family_json(const Rules& rules, const Dependence& on_n = {});

// A number, or a string such as "N-1".
std::string amount_json(Amount amount);

}  // namespace assay
