#include "assay/strategy.hpp"

#include <stdexcept>
#include <utility>

#include "engine/base/watch.hpp"
#include "engine/model/knowledge.hpp"

namespace assay {
namespace {

class PlanStrategy : public Strategy {
 public:
  PlanStrategy(std::shared_ptr<const Plan> plan, std::size_t done)
      : plan_(std::move(plan)), done_(done) {}

  Step step(const Knowledge& /*knowledge*/) const override {
    if (done_ == plan_->size())
      throw std::logic_error("the plan ends before the puzzle is settled");
    const auto rest = std::make_shared<PlanStrategy>(plan_, done_ + 1);
    return {(*plan_)[done_], {rest}};
  }

 private:
  std::shared_ptr<const Plan> plan_;
  std::size_t done_;
};

}  // namespace

StrategyPtr follow(Plan plan) {
  return std::make_shared<PlanStrategy>(std::make_shared<const Plan>(std::move(plan)), 0);
}

Node::Node(Knowledge knowledge, const StrategyPtr& strategy, std::shared_ptr<const Poll> poll)
    : knowledge_(std::move(knowledge)), poll_(std::move(poll)) {
  const Watch watch(poll_ ? poll_.get() : Watch::current());
  if (knowledge_.settled()) return;
  if (!strategy) throw std::logic_error("the strategy ends before the puzzle is settled");
  step_ = strategy->step(knowledge_);
  if (step_->in_play) knowledge_ = thinned_to(knowledge_, *step_->in_play);
}

std::optional<Node> Node::child(Outcome outcome) const {
  const Watch watch(poll_ ? poll_.get() : Watch::current());
  std::optional<Knowledge> known = knowledge_.after(step_->weighing, outcome);
  if (!known) return std::nullopt;
  const std::vector<StrategyPtr>& next = step_->next;
  return Node(std::move(*known),
              next.empty() ? nullptr : next[std::min(index(outcome), next.size() - 1)], poll_);
}

std::pair<Outcome, Node> first_child(const Node& node) {
  for (const Outcome outcome : node.knowledge().outcomes())
    if (std::optional<Node> child = node.child(outcome)) return {outcome, std::move(*child)};
  throw std::logic_error("a weighing has no outcome");
}

}  // namespace assay
