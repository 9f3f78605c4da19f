#pragma once

#include <string>
#include <unordered_map>
#include <variant>

#include "engine/model/focus.hpp"
#include "search/runtime/key.hpp"

namespace assay {

// How to win one position, and the most weighings that this takes.
struct Advice {
  struct AskTheSolver {};

  Budget budget = 0;
  std::variant<AskTheSolver, Placement, Focus> move{};
};

// A strategy as a graph of positions. Each unsettled position that its advice leads to has advice
// too, within the budget that is left; but what follows AskTheSolver is the solver's to tell.
class Guide {
 public:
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
