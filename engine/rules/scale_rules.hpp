// The rules from Rules::scale on: what they say of the cases and the pans, and which have a
// meaning.
#pragma once

#include <optional>
#include <string>

#include "assay/rules.hpp"

namespace assay {

constexpr bool has_two_pans(Scale scale) {
  return scale == Scale::balance || scale == Scale::difference;
}

// Those of the range or the list that the suspects have room for.
CoinSet numbers_of_fakes(const Rules& rules);
Coins most_fakes(const Rules& rules);

inline bool has_labels(const Rules& rules) {
  return !rules.cases.empty() && !rules.cases.front().label.empty();
}

// Throws BadInput.
void validate_scale_rules(const Rules& rules);

// A record in the one form.
Loading loading_of(const Record& record);
std::string shown_in(const Record& record);

CoinSet coins_on(const Pan& pan);
CoinSet coins_on(const Loading& loading);
Coins size_of(const Pan& pan);
void add_to(Pan& pan, const CoinSet& bags, Coins each);

// Adds what a round takes from each bag.
Pan taken_with(Pan before, const Loading& loading);

// What keeps it from being weighed, to follow "it has": "coin 3 on both pans". With `in_budget` the
// pan limit counts too.
std::optional<std::string> fault_of(const Loading& loading, const Rules& rules, bool in_budget);

}  // namespace assay
