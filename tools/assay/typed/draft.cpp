#include "tools/assay/typed/draft.hpp"

#include <fmt/format.h>

#include "engine/base/errors.hpp"

namespace assay::cli {
namespace {

class DraftTree final : public Strategy {
 public:
  DraftTree(const Draft& draft, int entry) : draft_(draft), entry_(entry) {}

  Step step(const Knowledge& /*knowledge*/) const override {
    const Entry& entry = draft_.entries.at(entry_);
    Step step{entry.weighing.value(), {}};
    for (const Outcome outcome : kOutcomes) {
      step.next[index(outcome)] = std::make_shared<DraftTree>(draft_, entry.next[index(outcome)]);
    }
    return step;
  }

 private:
  const Draft& draft_;
  int entry_;
};

}  // namespace

std::string place_of(const Entry& entry) {
  return entry.column > 0 ? fmt::format("column {}", entry.column)
                          : fmt::format("line {}", entry.line);
}

void refuse_line(int line, std::string_view cause) {
  throw BadInput(fmt::format("line {}: {}", line, cause));
}

Plan plan_of(const Draft& draft) {
  Plan plan;
  for (const Entry& entry : draft.entries) plan.push_back(entry.weighing.value());
  return plan;
}

StrategyPtr follow(const Draft& draft) {
  if (draft.plan) return assay::follow(plan_of(draft));
  return std::make_shared<DraftTree>(draft, 0);
}

}  // namespace assay::cli
