#include "engine/play/decoding.hpp"

namespace assay {
namespace {

bool decode_from(const Plan& plan, const Knowledge& knowledge, std::vector<Outcome>& outcomes,
                 const Poll& poll, const DecodingVisitor& visit) {
  if (poll) poll();
  if (outcomes.size() == plan.size()) return visit(outcomes, knowledge.answer());
  for (const Outcome outcome : kOutcomes) {
    const std::optional<Knowledge> next = knowledge.after(plan[outcomes.size()], outcome, poll);
    outcomes.push_back(outcome);
    if (next && !decode_from(plan, *next, outcomes, poll, visit)) return false;
    outcomes.pop_back();
  }
  return true;
}

}  // namespace

bool decode(const Plan& plan, const Knowledge& start, const Poll& poll,
            const DecodingVisitor& visit) {
  std::vector<Outcome> outcomes;
  return decode_from(plan, start, outcomes, poll, visit);
}

}  // namespace assay
