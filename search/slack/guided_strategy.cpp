#include "search/slack/guided_strategy.hpp"

#include <utility>

#include "search/adaptive/found_strategy.hpp"

namespace assay {
namespace {

// What a focus goes on with once its kept coins are sorted.
struct Sequel {
  Knowledge whole;
  Focus focus;
  StrategyPtr strategy;
};

// Plays a smaller puzzle, which knows less than the real one, as if it were all there is.
class Detour final : public Strategy {
 public:
  Detour(Node node, std::optional<Outcome> reported, std::shared_ptr<const Sequel> sequel)
      : node_(std::move(node)), reported_(reported), sequel_(std::move(sequel)) {}

  Step step(const Knowledge& knowledge) const override {
    Node node = reported_ ? node_.child(*reported_).value() : node_;
    std::shared_ptr<const Sequel> sequel = sequel_;
    for (;;) {
      // A last leaf settles the real puzzle too, and then no step is asked for.
      if (node.leaf()) {
        const Answer found = node.answer();
        const auto& [whole, focus, strategy] = *sequel;
        node = Node(remainder(whole, focus, {found.heavy, found.light}, {}), strategy);
        sequel = nullptr;
      }
      Step step{knowledge.evened(node.weighing()), {}};
      if (step.weighing != Weighing{}) {
        for (const Outcome outcome : kOutcomes)
          step.next[index(outcome)] = std::make_shared<Detour>(node, outcome, sequel);
        return step;
      }
      // The real puzzle knows that all those coins are genuine.
      node = node.child(Outcome::balanced).value();
    }
  }

 private:
  Node node_;
  std::optional<Outcome> reported_;  // of the weighing of that node, if it has been made
  std::shared_ptr<const Sequel> sequel_;
};

class GuidedStrategy final : public Strategy, public std::enable_shared_from_this<GuidedStrategy> {
 public:
  GuidedStrategy(Solver& solver, std::shared_ptr<const Guide> guide, Stop stop)
      : solver_(solver), guide_(std::move(guide)), stop_(std::move(stop)) {}

  Step step(const Knowledge& knowledge) const override {
    stop_.check();
    const StrategyPtr self = shared_from_this();
    const Advice& advice = *guide_->find(knowledge.position());
    if (const auto* placement = std::get_if<Placement>(&advice.move))
      return {knowledge.weighing_of(*placement), {self, self, self}};
    if (const auto* focus = std::get_if<Focus>(&advice.move)) {
      const Node first(in_focus(knowledge, *focus, stop_.poll()), self);
      return Detour(first, std::nullopt,
                    std::make_shared<const Sequel>(Sequel{knowledge, *focus, self}))
          .step(knowledge);
    }
    return found_strategy(solver_, advice.budget, false, stop_)->step(knowledge);
  }

 private:
  Solver& solver_;
  std::shared_ptr<const Guide> guide_;
  Stop stop_;
};

}  // namespace

StrategyPtr guided_strategy(Solver& solver, std::shared_ptr<const Guide> guide, const Stop& stop) {
  return std::make_shared<GuidedStrategy>(solver, std::move(guide), stop);
}

}  // namespace assay
