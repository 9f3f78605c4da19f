#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include "engine/model/focus.hpp"
#include "search/runtime/key.hpp"

namespace assay {

// How to win one position, and the most weighings that this takes.
struct Advice {
  struct AskTheSolver {};

  Budget budget = 0;
  std::variant<AskTheSolver, Placement, Focus> move{};
};

class Guide;
namespace games {
struct Strategy;
}
namespace scales {
struct Found;
}

// Some factors of a product, which are sorted together once those before them are.
struct Bundle {
  Branch branch;                 // with the ballast that is certain by then
  std::vector<CoinSet> classes;  // which it is made of
  std::shared_ptr<const Guide> guide;
};

// A strategy as a graph of positions. Each unsettled position that its advice leads to has advice
// too, within the budget that is left; but what follows AskTheSolver is the solver's to tell.
class Guide {
 public:
  Budget weighings = 0;           // the most that it takes from its start
  std::vector<Bundle> bundles{};  // in place of advice, when the start is a product
  std::shared_ptr<const games::Strategy> of_a_game{};  // or that of a listed game
  std::shared_ptr<const scales::Found> of_scales{};    // or of other scales

  const Advice* find(const Position& position) const {
    const auto found = advice_.find(Key(position, 0).bytes);
    return found == advice_.end() ? nullptr : &found->second;
  }

  void record(const Position& position, Advice advice) {
    advice_[Key(position, 0).bytes] = std::move(advice);
  }

 private:
  std::unordered_map<std::string, Advice> advice_;
};

}  // namespace assay
