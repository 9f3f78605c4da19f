// Strategies are unfolded on demand, so one far too large to store can still be played or streamed.
#pragma once

#include <memory>
#include <optional>

#include "assay/errors.hpp"
#include "assay/knowledge.hpp"

namespace assay {

class Strategy;
using StrategyPtr = std::shared_ptr<const Strategy>;

// A weighing, and how to go on after each outcome.
struct Step {
  Weighing weighing;
  // By outcome; the last serves all later ones too. Null where the outcome settles the puzzle.
  std::vector<StrategyPtr> next;
  std::optional<CoinSet> in_play{};  // if given, no later weighing or answer needs another suspect
};

class Strategy {
 public:
  virtual ~Strategy() = default;

  // Asked only while `knowledge` is not settled.
  virtual Step step(const Knowledge& knowledge) const = 0;
};

// Makes the weighings of `plan` in order, until the puzzle is settled.
StrategyPtr follow(Plan plan);

// One node of the decision tree. It is a leaf as soon as its knowledge is settled.
class Node {
 public:
  // The tree calls `poll`, if there is one, while it unfolds.
  Node(Knowledge knowledge, const StrategyPtr& strategy, std::shared_ptr<const Poll> poll = {});

  const Knowledge& knowledge() const { return knowledge_; }
  bool leaf() const { return !step_; }
  Answer answer() const { return knowledge_.answer(); }         // of a leaf
  const Weighing& weighing() const { return step_->weighing; }  // of any other node

  // For each of knowledge().outcomes(). Nothing when no case reaches it.
  std::optional<Node> child(Outcome outcome) const;

 private:
  Knowledge knowledge_;
  std::optional<Step> step_;
  std::shared_ptr<const Poll> poll_;
};

// The first outcome that some case gives, and its node. Under a truth there is no other.
std::pair<Outcome, Node> first_child(const Node& node);

}  // namespace assay
