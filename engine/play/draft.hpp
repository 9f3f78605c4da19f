// Someone's strategy as it was read, before anything in it is trusted.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "engine/play/conclusion.hpp"
#include "engine/play/strategy.hpp"

namespace assay {

inline constexpr int kNoEntry = -1;

// A weighing, a leaf, or an outcome with nothing after it.
struct DraftEntry {
  int line = 0;    // where it was written, if anywhere
  int column = 0;  // in place of the line, for a weighing that runs down a grid
  std::optional<Weighing> weighing{};
  Coins repeated = 0;  // a coin that one pan names twice
  std::optional<Conclusion> conclusion{};
  std::array<int, 3> next{kNoEntry, kNoEntry, kNoEntry};  // in a tree: later entries, by outcome
  int answer_line = 0;  // of a conclusion that comes before a weighing, and need only be true
};

// A row of a plan's decoding table.
struct DecodingRow {
  int line = 0;
  std::vector<Outcome> outcomes{};
  Conclusion conclusion{};
};

// What a writer calls the coins.
struct CoinNames {
  std::string letters{};  // by number; none where they go by numbers
  Coins first = 1;        // the number of the first coin
  std::string noun = "coin";
};

struct Draft {
  std::string title{};
  std::vector<std::string> notes{};  // each choice that the reader made
  bool plan = false;
  bool all_leaves = false;           // no leaf may be left out, as in JSON
  std::deque<DraftEntry> entries{};  // a plan's weighings in order, or a tree with its root first
  std::vector<DecodingRow> decoding{};
  CoinNames names{};
};

Draft draft_of(const Plan& plan);
Plan plan_of(const Draft& draft);

// A valid draft as an ordinary strategy. The draft must outlive it. Where an incomplete tree
// has a gap, the weighing is empty.
StrategyPtr follow(const Draft& draft);

}  // namespace assay
