// What a writer says on the way to a weighing or an answer, such as "so 1 or 2 is heavy".
#pragma once

#include <map>
#include <span>

#include "assay/draft.hpp"

namespace assay {

struct Observation {
  Conclusion told{};
  bool narrows = false;  // it only lists coins that may be heavy, light or fake
  int entry = kNoEntry;
};

// Those that are false, by their index, each with what is known on a way to its entry if there is
// one. Those that narrow at one entry must together list just the coins that may be fake there.
// The draft is a tree of legal weighings.
std::map<std::size_t, std::optional<Knowledge>> false_observations(
    const Rules& rules, const Draft& draft, std::span<const Observation> observations);

}  // namespace assay
