#include "tools/check/game/knowledge.hpp"

#include <utility>

#include "tools/check/base/errors.hpp"
#include "tools/check/game/balance.hpp"

namespace assay::check {
namespace {

Knowledge without_cleared_classes(Position position, const std::vector<CoinSet>& members) {
  Knowledge knowledge;
  const std::vector<bool> holds = position.holds_a_fake();
  std::vector<std::uint16_t> renumbered(members.size());
  for (std::size_t cls = 0; cls < members.size(); ++cls) {
    if (!holds[cls]) continue;
    renumbered[cls] = static_cast<std::uint16_t>(knowledge.members.size());
    knowledge.members.push_back(members[cls]);
    knowledge.position.sizes.push_back(position.sizes[cls]);
  }
  for (Pattern& pattern : position.patterns) {
    for (Term& term : pattern.terms) term.cls = renumbered[term.cls];
  }
  knowledge.position.patterns = std::move(position.patterns);
  return knowledge;
}

// Extends each pattern in every way by the fakes of one more class. The groups after it hold
// `later` fakes.
void add_group(const Puzzle& puzzle, const Group& group, Range later, Position& position) {
  const std::vector<Pattern> earlier = std::exchange(position.patterns, {});
  const bool heavy_allowed = group.way != Way::light && puzzle.kind != Kind::light;
  const bool light_allowed = group.way != Way::heavy && puzzle.kind != Kind::heavy;
  for (const Pattern& pattern : earlier) {
    const Coins so_far = pattern.heavy() + pattern.light();
    const Coins least = std::max(group.fakes.low, puzzle.fakes.low - so_far - later.high);
    const Coins most =
        std::min({group.size, group.fakes.high, puzzle.fakes.high - so_far - later.low});
    for (Coins fakes = least; fakes <= most; ++fakes) {
      require<Refused>(so_far + fakes <= kMaxFakes, "the puzzle is past the limit of {} fakes",
                       kMaxFakes);
      for (Coins heavy = light_allowed ? 0 : fakes; heavy <= (heavy_allowed ? fakes : 0); ++heavy) {
        Pattern next = pattern;
        if (fakes > 0) next.terms.push_back(make_term(position.sizes.size(), heavy, fakes - heavy));
        if (puzzle.kind == Kind::unknown && next.heavy() > 0 && next.light() > 0) continue;
        if (puzzle.kind == Kind::opposed && std::abs(next.heavy() - next.light()) > later.high) {
          continue;
        }
        position.add(next.terms, next.lies);
      }
    }
  }
  position.sizes.push_back(group.size);
}

}  // namespace

Knowledge starting_knowledge(const Puzzle& puzzle) {
  std::vector<Group> groups = puzzle.groups;
  if (groups.empty()) groups.push_back({puzzle.coins, {0, puzzle.coins}, Way::either});
  Range later;
  for (const Group& group : groups) {
    later.low += group.fakes.low;
    later.high += std::min(group.size, group.fakes.high);
  }

  Position position;
  position.add({}, puzzle.lies);
  std::vector<CoinSet> members;
  for (const Group& group : groups) {
    later.low -= group.fakes.low;
    later.high -= std::min(group.size, group.fakes.high);
    members.push_back({{position.suspects() + 1, position.suspects() + group.size}});
    add_group(puzzle, group, later, position);
  }

  Knowledge knowledge = without_cleared_classes(std::move(position), members);
  for (const Record& record : puzzle.after) {
    knowledge = weigh(knowledge, record.weighing)[record.outcome];
  }
  require(!knowledge.position.patterns.empty(), "the rules of the puzzle leave no case");
  return knowledge;
}

std::array<Knowledge, 3> weigh(const Knowledge& knowledge, const Weighing& weighing) {
  std::vector<CoinSet> parts;
  for (const CoinSet& members : knowledge.members) {
    parts.push_back(common(members, weighing.left));
    parts.push_back(common(members, weighing.right));
    parts.push_back(without(without(members, weighing.left), weighing.right));
  }
  std::vector<Coins> sizes(parts.size());
  std::ranges::transform(parts, sizes.begin(), size_of);

  Balance balance(knowledge.position);
  balance.weigh(sizes);
  std::array<Knowledge, 3> known;
  for (int outcome = 0; outcome < 3; ++outcome) {
    known[outcome] = without_cleared_classes(std::move(balance.branches()[outcome]), parts);
  }
  return known;
}

void follow_plan(const Knowledge& knowledge, const std::vector<Weighing>& plan,
                 const Answered& answered, const std::string& outcomes) {
  if (knowledge.position.patterns.empty() || answered(knowledge, outcomes)) return;
  require(outcomes.size() < plan.size(), "the plan has no answer for the outcomes \"{}\"",
          outcomes);
  const std::array<Knowledge, 3> known = weigh(knowledge, plan[outcomes.size()]);
  for (int outcome = 0; outcome < 3; ++outcome) {
    follow_plan(known[outcome], plan, answered, outcomes + kOutcomeSymbols[outcome][0]);
  }
}

}  // namespace assay::check
