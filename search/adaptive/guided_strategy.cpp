#include "search/adaptive/guided_strategy.hpp"

#include <functional>
#include <utility>

#include "search/adaptive/found_strategy.hpp"

namespace assay {
namespace {

// A smaller puzzle to play, and the one to go on with once it is settled. That depends on its
// answer, and on what the real puzzle knows by then.
struct Leg {
  Node node;
  std::function<Leg(const Answer&, const Knowledge&)> next{};
};

// Plays smaller puzzles, which know less than the real one, as if they were all there is.
class Detour final : public Strategy {
 public:
  explicit Detour(std::shared_ptr<const Leg> leg, std::optional<Outcome> reported = {})
      : leg_(std::move(leg)), reported_(reported) {}

  Step step(const Knowledge& knowledge) const override {
    Leg leg{reported_ ? leg_->node.child(*reported_).value() : leg_->node, leg_->next};
    for (;;) {
      // A last leaf settles the real puzzle too, and then no step is asked for.
      while (leg.node.leaf()) leg = leg.next(leg.node.answer(), knowledge);
      Step step{evened(knowledge, leg.node.weighing()), {}};
      if (step.weighing != Weighing{}) {
        if (!leg.next && !names_fakes(leg.node.knowledge().position().goal)) {
          step.in_play.emplace();
          for (const CoinSet& coins : leg.node.knowledge().classes()) *step.in_play |= coins;
        }
        const auto shared = std::make_shared<const Leg>(std::move(leg));
        for (const Outcome outcome : knowledge.outcomes())
          step.next.push_back(std::make_shared<Detour>(shared, outcome));
        return step;
      }
      // The real puzzle knows that all those coins are genuine.
      leg.node = leg.node.child(Outcome::balanced).value();
    }
  }

 private:
  std::shared_ptr<const Leg> leg_;
  std::optional<Outcome> reported_;  // of the weighing of its node, if that has been made
};

class GuidedStrategy final : public Strategy, public std::enable_shared_from_this<GuidedStrategy> {
 public:
  GuidedStrategy(Search& search, std::shared_ptr<const Guide> guide)
      : search_(search), guide_(std::move(guide)) {}

  Step step(const Knowledge& knowledge) const override {
    Watch::poll();
    if (!guide_->bundles.empty()) return detour(bundle_leg(0, knowledge), knowledge);
    const StrategyPtr self = shared_from_this();
    const Advice* advice = guide_->find(knowledge.position());
    if (!advice || std::holds_alternative<Advice::AskTheSolver>(advice->move)) {
      const Budget budget = advice ? advice->budget : guide_->weighings;
      return found_strategy(search_, budget, false)->step(knowledge);
    }
    if (const auto* placement = std::get_if<Placement>(&advice->move))
      return {weighing_of(knowledge, *placement), {self}};

    const auto& focus = std::get<Focus>(advice->move);
    Node kept(in_focus(knowledge, focus), self);
    if (!focus.sorts()) return detour({std::move(kept)}, knowledge);
    const auto others = [self, focus, knowledge](const Answer& found, const Knowledge&) {
      return Leg{Node(remainder(knowledge, focus, {found.heavy, found.light}), self)};
    };
    return detour({std::move(kept), others}, knowledge);
  }

 private:
  static Step detour(Leg leg, const Knowledge& knowledge) {
    return Detour(std::make_shared<const Leg>(std::move(leg))).step(knowledge);
  }

  Leg bundle_leg(std::size_t at, const Knowledge& now) const {
    const auto& [branch, classes, guide] = guide_->bundles.at(at);
    return {Node(narrowed(now, branch, classes), guided_strategy(search_, guide)),
            [self = shared_from_this(), at](const Answer&, const Knowledge& later) {
              return self->bundle_leg(at + 1, later);
            }};
  }

  Search& search_;
  std::shared_ptr<const Guide> guide_;
};

}  // namespace

StrategyPtr guided_strategy(Search& search, std::shared_ptr<const Guide> guide) {
  return std::make_shared<GuidedStrategy>(search, std::move(guide));
}

}  // namespace assay
