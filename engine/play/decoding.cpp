#include "engine/play/decoding.hpp"

#include "engine/play/walk_plan.hpp"

namespace assay {

bool decode(const Plan& plan, const Knowledge& start, const Poll& poll,
            const DecodingVisitor& visit) {
  return walk_plan(
      plan, start, poll, [&](std::span<const Outcome> outcomes, const Knowledge& known) {
        return outcomes.size() < plan.size() || visit(outcomes, known.answer()) ? Onward::deeper
                                                                                : Onward::quit;
      });
}

}  // namespace assay
