// Strategies for a listed game, whether found or typed, and walking through one.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/games/puzzle.hpp"

namespace assay::games {

// A graph without cycles, so one of a million leaves may be small.
struct Strategy {
  using StepId = std::uint32_t;

  struct Step {
    std::optional<TestId> test{};
    std::vector<std::pair<OutcomeId, StepId>> next{};  // none for an outcome that ends the game
    std::optional<AnswerId> answer{};                  // in place of a test, if one was typed
    int line = 0;                                      // on which it was typed
  };

  std::vector<Step> steps{};  // none when there is nothing to do
  StepId first = 0;
  bool plan = false;  // the steps follow one another, whatever they show

  static Strategy of_plan(std::span<const TestId> tests);
};

// A place in the tree of a strategy.
class Node {
 public:
  Node(const Puzzle& puzzle, std::shared_ptr<const Strategy> strategy);

  const Puzzle& puzzle() const { return shared_->puzzle; }
  const Strategy& strategy() const { return *shared_->strategy; }
  const Situation& situation() const { return situation_; }

  // What the strategy says here. Null if it has ended.
  const Strategy::Step* step() const { return step_; }

  bool leaf() const { return puzzle().settled(situation_); }
  bool gap() const { return !leaf() && (!step_ || !step_->test); }

  // Of a leaf: the answer, or the outcome that has won.
  const std::string& answer() const;
  bool won() const { return situation_.empty(); }

  // These need a step with a test. A leaf has one too if the strategy goes on, as a plan may.
  TestId test() const { return step_->test.value(); }
  std::vector<OutcomeId> outcomes() const { return puzzle().outcomes_of(situation_, test()); }
  Node child(OutcomeId outcome) const;

 private:
  struct Shared {
    Puzzle puzzle;
    std::shared_ptr<const Strategy> strategy;
  };

  Node(const Node& parent, OutcomeId outcome);

  std::shared_ptr<const Shared> shared_;
  Situation situation_;
  const Strategy::Step* step_ = nullptr;
  OutcomeId last_outcome_ = 0;
};

// The tests of all cases together, each counted by its weight, under a strategy without gaps.
Count total_of(const Node& node);

}  // namespace assay::games
