// Past these a file is refused. They are listed in docs/certificates.md.
#pragma once

#include <cstddef>
#include <cstdint>

namespace assay::check {

inline constexpr std::int64_t kMaxCoins = 1'000'000'000'000'000;  // suspects, and references
inline constexpr int kMaxBudget = 200;
inline constexpr int kMaxFakes = 2000;
inline constexpr int kMaxLies = 20;
inline constexpr int kMaxGroups = 1000;
inline constexpr int kMaxRecords = 200;

inline constexpr int kMaxWeights = 100'000;  // items of the list
inline constexpr int kMaxUnequalFakes = 3;
inline constexpr int kMaxClasses = 20'000;
inline constexpr int kMaxEnumeratedClasses = 256;  // in a lost position that passes the count
inline constexpr int kMaxLots = 10'000;   // after the first weighings of a plan, summed over them
inline constexpr int kMaxWordLength = 4;  // of plans that are refuted word by word
inline constexpr int kMaxSlots = 256;     // their classes, times their words
inline constexpr std::int64_t kMaxAveragedCases = std::int64_t{1} << 53;
inline constexpr std::int64_t kMaxTotal = kMaxAveragedCases * kMaxBudget;
inline constexpr int kMaxPatterns = 1 << 21;
inline constexpr int kMaxTreeCoins = 65'536;
inline constexpr int kMaxTreeFakes = 1 << 26;  // cases, times the most fakes in one

inline constexpr int kMaxScales = 20;
inline constexpr std::int64_t kMaxBagSize = 1'000'000;
inline constexpr std::int64_t kMaxLoad = 1'000'000'000'000'000'000;  // of all the coins of all bags
inline constexpr std::size_t kMaxWaysOfABag = 2100;                  // where every round is tried
inline constexpr std::size_t kMaxHalvings = 10'000;  // on the way to one of those rounds
inline constexpr std::size_t kMaxWords = 1 << 14;    // of a plan on other scales
inline constexpr std::size_t kMaxOutcomesOfWords = 1 << 24;

inline constexpr std::size_t kMaxCells = 32'000'000;  // of a listed game
inline constexpr std::int64_t kMaxCaseWeight = 1'000'000'000;

// Of the JSON that is held at one time: a line of a certificate, or a result without the branches
// that have been checked.
inline constexpr int kMaxNesting = 512;
inline constexpr int kMaxHeldValues = 10'000'000;
inline constexpr int kMaxHeldBytes = 1 << 28;

}  // namespace assay::check
