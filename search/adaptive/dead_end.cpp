#include "search/adaptive/dead_end.hpp"

#include <algorithm>
#include <utility>

#include "engine/model/numbering.hpp"
#include "engine/model/split.hpp"
#include "search/adaptive/simplicity.hpp"
#include "search/moves/enumerate.hpp"
#include "search/moves/simple_weighings.hpp"
#include "search/runtime/step_meter.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

constexpr std::size_t kLongestWay = 2000;  // each weighing takes a stack frame

// Each fake of `one` against a genuine coin of its weight. That tells much, and keeps classes few.
std::vector<Weighing> tests_of_fakes(const Knowledge& start, const Case& one) {
  const Position& position = start.position();
  const CoinSet fakes = one.heavy | one.light;
  std::vector<Weighing> tests;
  for (std::size_t cls = 0; cls < position.sizes.size(); ++cls) {
    const CoinSet own = start.classes()[cls] & fakes;
    if (own.empty()) continue;
    CoinSet genuine;
    for (std::size_t other = 0; other < position.sizes.size(); ++other)
      if (position.tags.empty() || position.tags[other].weight == position.tags[cls].weight)
        genuine |= start.classes()[other] - fakes;
    for (const Coins coin : genuine.empty() ? std::vector<Coins>{} : own.list())
      tests.push_back({{coin}, genuine.slice(std::ssize(tests) % genuine.size(), 1)});
  }
  return tests;
}

// Looks for a dead end that has a given case. Weighings cost nothing, and none that rules a case
// out can do harm. So it makes any such weighing, and follows the outcomes that the case can give.
class DeadEndSearch {
 public:
  DeadEndSearch(const Knowledge& start, Case one, StepMeter& meter)
      : one_(std::move(one)), tests_(tests_of_fakes(start, one_)), meter_(meter) {
    settings_.switch_off(Idea::box_filter);
  }

  std::optional<Knowledge> from(const Knowledge& known, std::size_t made = 0) {
    if (known.settled()) return std::nullopt;
    if (made == kLongestWay) throw CutShort();
    const std::optional<Weighing> weighing =
        made < tests_.size() ? tests_[made] : telling_weighing(known);
    if (!weighing) return known;
    const Position& position = known.position();
    for (const Outcome outcome : known.outcomes()) {
      if (!position.instrument.may_show(outcome, one_, *weighing)) continue;
      meter_.spend(
          tuning::steps_to_split(position.patterns.term_count() + 10 * position.sizes.size()));
      if (auto found = from(known.after(*weighing, outcome).value(), made + 1)) return found;
    }
    return std::nullopt;
  }

 private:
  // One that rules a case out whatever its outcome. Large ones are quick, if they make few
  // patterns.
  std::optional<Weighing> telling_weighing(const Knowledge& known) {
    const Position& position = known.position();
    const std::size_t classes = position.sizes.size();
    std::optional<Weighing> found;
    if (position.cases() == 1) return found;
    const auto tells_nothing = [&](const Placement& placement) {
      meter_.spend(10 + classes + position.patterns.term_count());
      if (!may_tell_nothing(position, placement)) found = weighing_of(known, placement);
      return !found;
    };

    if (classes <= tuning::kMostClassesOfSimpleTests) {
      std::vector<std::pair<std::pair<double, Coins>, Placement>> simple;
      const double few = 100.0 * static_cast<double>(position.patterns.size());
      for (Placement& placement : simple_weighings(position, true)) {
        meter_.spend(10 + classes + position.patterns.term_count());
        const std::pair rank(std::max(few, rough_refinements(position, placement)),
                             -total(placement).left);
        simple.emplace_back(rank, std::move(placement));
      }
      std::ranges::sort(simple);
      for (const auto& [rank, placement] : simple)
        if (!tells_nothing(placement)) return found;
    }

    const BoxTest count_the_step = [&](const Box&) { return meter_.spend(4 * classes), false; };
    const auto finished = enumerate(position, kMaxBudget, whole_box(position), tells_nothing,
                                    kNoStepLimit, settings_, count_the_step);
    if (!found && !finished) throw CutShort();
    return found;
  }

  Case one_;
  std::vector<Weighing> tests_;
  StepMeter& meter_;
  Settings settings_;
};

Case truth_of(const Knowledge& knowledge) {
  Case truth;
  for (std::size_t cls = 0; cls < knowledge.position().tags.size(); ++cls)
    if (const std::int8_t state = knowledge.position().tags[cls].truth; state != 0)
      (state > 0 ? truth.heavy : truth.light) |= knowledge.classes()[cls];
  return truth;
}

}  // namespace

// Renumbering the coins turns each case into the first of its pattern, so those are all to be
// tried.
std::optional<Knowledge> find_dead_end(const Knowledge& start, std::uint64_t steps) {
  const Knowledge free = with_uses(without_lies(start), kNoUseLimit);
  StepMeter meter(steps);
  try {
    if (free.position().instrument.truth)
      return DeadEndSearch(free, truth_of(free), meter).from(free);
    for (const Pattern pattern : free.position().patterns) {
      DeadEndSearch search(free, first_case(free.classes(), pattern), meter);
      if (std::optional<Knowledge> found = search.from(free)) return found;
    }
  } catch (const CutShort&) {
    return std::nullopt;
  } catch (const PositionTooLarge&) {
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace assay
