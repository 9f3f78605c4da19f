#include "assay/draft.hpp"

namespace assay {
namespace {

class DraftTree final : public Strategy {
 public:
  DraftTree(const Draft& draft, int entry) : draft_(draft), entry_(entry) {}

  Step step(const Knowledge& knowledge) const override {
    if (entry_ == kNoEntry) return {};
    const DraftEntry& entry = draft_.entries.at(entry_);
    if (entry.checked_elsewhere)
      throw BadInput("the recipe stands for a tree that is too large to draw");
    Step step{entry.weighing.value_or(Weighing{}), {}};
    for (const Outcome outcome : knowledge.outcomes()) {
      step.next.push_back(std::make_shared<DraftTree>(draft_, entry.after(outcome)));
    }
    return step;
  }

 private:
  const Draft& draft_;
  int entry_;
};

}  // namespace

Draft draft_of(const Plan& plan) {
  Draft draft{.plan = true};
  for (const Weighing& weighing : plan) draft.entries.push_back({.weighing = weighing});
  return draft;
}

Plan plan_of(const Draft& draft) {
  Plan plan;
  for (const DraftEntry& entry : draft.entries) plan.push_back(entry.weighing.value());
  return plan;
}

StrategyPtr follow(const Draft& draft) {
  if (draft.plan) return follow(plan_of(draft));
  return std::make_shared<DraftTree>(draft, 0);
}

}  // namespace assay
