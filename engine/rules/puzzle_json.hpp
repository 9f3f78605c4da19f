#pragma once

#include <string>

#include "assay/amount.hpp"

namespace assay {

// The `puzzle` object of certificates and results, as JSON text on one line. Stores hash it, so the
// text of given rules never changes.
std::string puzzle_json(const Rules& rules);

// The same without `coins` and `reference`: what the cells of a table share.
std::string family_json(const Rules& rules, const Dependence& on_n = {});

// Of a result or a certificate.
inline int version_of(const Rules& rules) { return has_scale_rules(rules) ? 2 : 1; }

// A number, or a string such as "N-1".
std::string amount_json(Amount amount);

// The members "left" and "right", or "scales". It lists every coin.
std::string loading_json(const Loading& loading, const Rules& rules);

// For text without control characters.
std::string label_json(std::string_view label);

}  // namespace assay
