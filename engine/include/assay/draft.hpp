// Someone's strategy as it was read, before anything in it is trusted.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "assay/strategy.hpp"

namespace assay {

// The answer to a labelled goal, with the K that the rules have for that goal.
struct Label {
  Goal goal;
  Coins value;

  bool operator==(const Label&) const = default;
};

// Unlike an Answer, it may say less or more than the goal asks. All that it says must be true.
struct Conclusion {
  CoinSet heavy{};
  CoinSet light{};
  CoinSet fakes{};  // of no stated direction
  CoinSet genuine{};
  bool no_others = false;  // every fake is among the first three lists
  std::vector<Label> labels{};
  bool never = false;  // no case comes here
  std::optional<Weighing> piles{};
  bool piles_differ = false;  // or else they weigh the same

  CoinSet named() const { return heavy | light | fakes; }  // as fake
  void add(const Conclusion& more);                        // so that it says both

  bool operator==(const Conclusion&) const = default;
};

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
  // Only in a recipe: the tree ends here, as the recipe says or asks for something that is not so;
  // or as another entry has this branch, but for the names of the coins.
  std::string objection{};
  bool checked_elsewhere = false;

  int after(Outcome outcome) const {
    return index(outcome) < next.size() ? next[index(outcome)] : kNoEntry;
  }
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
  bool by_groups = false;  // it is a recipe, so one line may make many entries
};

Draft draft_of(const Plan& plan);
Plan plan_of(const Draft& draft);

// A valid draft as an ordinary strategy. The draft must outlive it. Where an incomplete tree
// has a gap, the weighing is empty.
StrategyPtr follow(const Draft& draft);

}  // namespace assay
