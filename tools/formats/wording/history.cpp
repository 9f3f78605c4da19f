// What the weighings that were already made prove.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "engine/model/position.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

std::string the_number_of_fakes(const Knowledge& knowledge) {
  Range fakes;
  for (const Knowledge& factor : knowledge.factors()) {
    int fewest = kMaxFakes;
    for (const Pattern pattern : factor.position().patterns)
      fewest = std::min(fewest, pattern.fakes());
    fakes = {fakes.low + fewest, fakes.high + factor.position().most_fakes()};
  }
  if (fakes.size() == 1) return "exactly " + counted(fakes.low, "fake");
  return fmt::format("{} to {} fakes", fakes.low, fakes.high);
}

}  // namespace

std::string describe_history(const Rules& rules, const Knowledge& knowledge) {
  if (rules.after.empty()) return {};
  const Count cases = knowledge.cases();
  std::string text =
      fmt::format("The outcomes so far leave {}{}, with {}: {}.", cases == kHuge ? "at least " : "",
                  counted(static_cast<std::int64_t>(cases), "case"), the_number_of_fakes(knowledge),
                  suspicions(knowledge));
  const CoinSet fakes = knowledge.certainly_fake();
  if (!fakes.empty()) text += fmt::format(" Certainly fake: {}.", to_text(fakes));
  if (const CoinSet cleared = knowledge.cleared(); !cleared.empty()) {
    text += fmt::format(" Certainly genuine: {}.", to_text(cleared));
  }
  if (const int lies = rules.lies - knowledge.factors().front().position().most_lies(); lies > 0) {
    text += fmt::format(" At least {} must have been false.", counted(lies, "outcome"));
  }
  if (knowledge.settled())
    text += fmt::format(" That settles it: {}.", to_text(knowledge.answer()));
  return text;
}

}  // namespace assay::formats
