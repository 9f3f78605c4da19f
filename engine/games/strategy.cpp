#include "engine/games/strategy.hpp"

namespace assay::games {

Strategy Strategy::of_plan(std::span<const TestId> tests) {
  Strategy strategy{.plan = true};
  for (const TestId test : tests) strategy.steps.push_back({test});
  return strategy;
}

Node::Node(const Puzzle& puzzle, std::shared_ptr<const Strategy> strategy)
    : shared_(std::make_shared<const Shared>(Shared{puzzle, std::move(strategy)})),
      situation_(puzzle.start()),
      last_outcome_(puzzle.after.empty() ? 0 : puzzle.after.back().outcome) {
  if (const Strategy& own = *shared_->strategy; !own.steps.empty()) step_ = &own.steps[own.first];
}

Node::Node(const Node& parent, OutcomeId outcome)
    : shared_(parent.shared_),
      situation_(puzzle().following(parent.situation_, {parent.test(), outcome})),
      last_outcome_(outcome) {
  const std::vector<Strategy::Step>& steps = strategy().steps;
  if (won()) return;
  if (strategy().plan && parent.step_ != &steps.back()) step_ = parent.step_ + 1;
  for (const auto& [shown, next] : parent.step_->next)
    if (shown == outcome) step_ = &steps[next];
}

Node Node::child(OutcomeId outcome) const { return {*this, outcome}; }

const std::string& Node::answer() const {
  const Table& table = *puzzle().table;
  if (won()) return table.outcomes[last_outcome_];
  return table
      .answers[step_ && step_->answer ? *step_->answer : puzzle().answer_of(situation_).value()];
}

Count total_of(const Node& node) {
  if (node.leaf()) return 0;
  Count total = 0;
  for (const Possibility one : node.situation()) total += node.puzzle().weight_of(one);
  for (const OutcomeId outcome : node.outcomes()) total += total_of(node.child(outcome));
  return total;
}

}  // namespace assay::games
