// The cases that are still possible, with the numbers of the coins.
#pragma once

#include <map>
#include <vector>

#include "tools/check/scales/position.hpp"

namespace assay::check::scales {

// A legal round in numbered coins. Throws Invalid.
struct Loading {
  // With `in_runs`, a pan lists [low, high, coins of each]. Otherwise it has a number for each
  // coin.
  Loading(const Rules& rules, const Json& node, bool in_runs, Coins pan_limit);

  // Bags that it treats alike, and how. Part::cls and Part::size mean nothing.
  std::vector<std::pair<CoinSet, Part>> lots;
  std::size_t scales = 0;
};

struct Knowledge {
  // The parts that the lots make of its classes, with their coins, and with their lot or else -1.
  struct Cut {
    Round round;
    std::vector<CoinSet> members;
    std::vector<Coins> lots;
  };
  Cut cut(const std::vector<std::pair<CoinSet, Part>>& lots) const;

  Classes classes{};
  std::vector<CoinSet> members{};
  Block block{};
};

// All the cases of the rules, whatever has been weighed.
Knowledge every_case(const Rules& rules);

class Scales {
 public:
  explicit Scales(const Rules& rules);

  const Knowledge& start() const { return start_; }  // after the records

  // By the name of each outcome that can be reported.
  std::map<std::string, Knowledge> weigh(const Knowledge& knowledge, const Loading& loading) const;

 private:
  const Rules& rules_;
  Knowledge every_case_;
  Knowledge start_;
};

}  // namespace assay::check::scales
