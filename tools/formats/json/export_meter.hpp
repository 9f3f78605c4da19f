#pragma once

#include <atomic>
#include <string_view>

#include "engine/model/knowledge.hpp"

namespace assay::formats {

inline constexpr Count kMaxExportLeaves = 5'000'000;
inline constexpr Count kMaxExportCoins = 250'000'000;  // coin numbers in the whole file
inline constexpr Count kMaxExportList = 2'000'000;     // and in one list

// Throws BadInput if `amount` is past the limit.
void keep_export_within(Count amount, Count limit, std::string_view things);

// Keeps an export within those limits: every method throws BadInput past one. Count a thing before
// writing it. Any number of threads may share a meter.
class ExportMeter {
 public:
  ExportMeter() = default;

  // Refuses at once when counting shows that a strategy from `start` has too many leaves.
  explicit ExportMeter(const Knowledge& start);

  void count(const Weighing& weighing);
  void count(const Answer& answer);

 private:
  void count(const CoinSet& coins);

  std::atomic<Count> leaves_{0};
  std::atomic<Count> coins_{0};
};

}  // namespace assay::formats
