// Pad every path of a strategy to the full budget with empty weighings. It then has 3^budget
// sequences of reports, or 2^budget if ties tip, and each leads to one answer.
#include "tools/check/rules/counting.hpp"

#include <map>
#include <optional>
#include <set>
#include "tools/check/game/settled.hpp"
#include "tools/check/rules/hitting.hpp"

namespace assay::check {
namespace {

Count sequences_of_all_cases(const Position& position, int budget) {
  Count sum = 0;
  for (const auto& [terms, lies] : position.patterns) {
    sum = plus(sum, times(position.cases(terms), sequences_of_a_case(budget, lies)));
  }
  return sum;
}

// Whether two cases with the same fakes must be mirrors: the same coins, every direction flipped.
bool only_mirrors_agree(const Position& position) {
  const auto one_way = [](const Pattern& p) { return p.heavy() == 0 || p.light() == 0; };
  const auto one_each = [](const Pattern& p) { return p.heavy() == p.light() && p.heavy() <= 1; };
  return std::ranges::all_of(position.patterns, one_way) ||
         std::ranges::all_of(position.patterns, one_each);
}

// Mirrors have opposite true outcomes, so where both fit a report of a tilt, one of them has spent
// a lie. The sequences that two of them share thus have at most twice the lies in tilts.
Count sequences_shared_by_mirrors(const Position& position, int budget) {
  std::set<Terms> present;
  int most_lies = 0;
  for (const auto& [terms, lies] : position.patterns) {
    present.insert(terms);
    most_lies = std::max(most_lies, lies);
  }
  for (Terms mirror : present) {
    for (Term& term : mirror) std::swap(term.heavy, term.light);
    if (!mirror.empty() && present.contains(mirror)) {
      return sequences_of_a_case(budget, 2 * most_lies);
    }
  }
  return 0;
}

// With at most two fakes and no lies, two cases with the same fakes are mirrors, or differ in the
// direction of one fake. That one changes the outcome whenever it is weighed. So if they share a
// sequence it is never weighed, and the sequence is the one that the other fake would give alone.
// Each coin in each direction has one such sequence, so it spares at most one. Four cases with one
// answer can share only the all-balanced sequence, and all three that this spares are counted.
std::optional<Count> sequences_spared_with_two_fakes(const Position& position) {
  std::set<std::array<int, 4>> pairs;  // the class and direction of one fake, and of the other
  for (const auto& [terms, lies] : position.patterns) {
    std::vector<std::array<int, 2>> fakes;
    for (const Term& term : terms) {
      fakes.insert(fakes.end(), term.heavy, {term.cls, 1});
      fakes.insert(fakes.end(), term.light, {term.cls, -1});
    }
    if (fakes.size() > 2 || lies > 0) return std::nullopt;
    if (fakes.size() < 2) continue;
    pairs.insert({fakes[0][0], fakes[0][1], fakes[1][0], fakes[1][1]});
    pairs.insert({fakes[1][0], fakes[1][1], fakes[0][0], fakes[0][1]});
  }
  std::set<std::array<int, 2>> sparing;
  for (const auto& [cls, direction, other, other_direction] : pairs) {
    if (pairs.contains({cls, direction, other, -other_direction})) sparing.insert({cls, direction});
  }
  Count spared = sequences_shared_by_mirrors(position, 0);
  for (const auto& [cls, direction] : sparing) spared = plus(spared, position.sizes[cls]);
  return spared;
}

// What some answers have in the cases that are the worst for them.
struct Answers {
  Count count = 0;
  Terms named{};             // the fakes of one of them
  int lies = 0;              // the most that are left
  Coins uses = kNoUseLimit;  // the fewest that the fakes have left between them
};

std::vector<Answers> answers_of(const Puzzle& puzzle, const Position& position) {
  std::map<std::pair<int, Terms>, Answers> groups;
  for (const Pattern& pattern : position.patterns) {
    const bool labelled = row_of(puzzle.goal).label != nullptr;
    const Terms named = labelled                    ? Terms{}
                        : puzzle.goal == Goal::full ? without_amounts(pattern.terms)
                                                    : undirected(pattern.terms);
    Answers& group = groups[{labelled ? label(puzzle, pattern) : 0, named}];
    Coins uses = position.tags.empty() ? kNoUseLimit : 0;
    for (const Term& term : pattern.terms)
      uses += position.tags.empty() ? 0 : term.fakes() * position.tags[term.cls].uses;
    group = {position.cases(named), named, std::max(group.lies, pattern.lies),
             std::min(group.uses, uses)};
  }
  std::vector<Answers> all;
  all.reserve(groups.size());
  for (const auto& [answer, group] : groups) all.push_back(group);
  return all;
}

// A weighing without a fake balances. So a case whose fakes have t uses left, if it is reported
// truly, gives a sequence with at most t tilts.
bool too_few_tilts(const Puzzle& puzzle, const Position& position, int budget) {
  if (puzzle.uses == kNoUseLimit || puzzle.ties) return false;
  std::map<Coins, Count> by_uses;
  for (const Answers& group : answers_of(puzzle, position))
    by_uses[group.uses] = plus(by_uses[group.uses], group.count);
  Count needed = 0;
  return std::ranges::any_of(by_uses, [&](const auto& some) {
    needed = plus(needed, some.second);
    return some.first < budget &&
           needed > sequences_of_a_case(budget, static_cast<int>(some.first));
  });
}

}  // namespace

Count sequences_of_a_case(int budget, int lies) {
  Count sum = 1;
  for (int told = 1; told <= lies; ++told) {
    sum = plus(sum, times(choose(budget, told), power(2, told)));
  }
  return sum;
}

// Cases with different answers share no sequence, so count one case for each answer.
Count sequences_of_all_answers(const Puzzle& puzzle, const Position& position, int budget) {
  if (puzzle.goal == Goal::full && !position.has_amounts())
    return sequences_of_all_cases(position, budget);
  Count sum = 0;
  for (const Answers& group : answers_of(puzzle, position))
    sum = plus(sum, times(group.count, sequences_of_a_case(budget, group.lies)));
  return sum;
}

double rough_sequences(const Puzzle& puzzle, const Position& position, int budget) {
  double sum = 0;
  for (const Answers& group : answers_of(puzzle, position)) {
    auto ways = static_cast<double>(sequences_of_a_case(budget, group.lies));
    for (const Term& term : group.named) {
      Coins left = position.sizes[term.cls];
      for (const int fakes : {term.heavy, term.light}) {
        // The factors of the shorter product are at least 1, so it overflows only if its value
        // does.
        for (Coins i = 0; i < std::min<Coins>(fakes, left - fakes); ++i)
          ways *= static_cast<double>(left - i) / static_cast<double>(i + 1);
        left -= fakes;
      }
    }
    sum += ways;
  }
  return sum;
}

// Within the limits, all the roundings together come to less than a part in 10^9.
bool surely_too_many(const Puzzle& puzzle, double rough, int budget) {
  double room = 1 + 1e-8;
  for (; budget > 0; --budget) room *= puzzle.ties ? 2 : 3;
  return rough > room;
}

bool lost_by_counting(const Puzzle& puzzle, const Position& position, int budget) {
  if (budget == 0) return !settled(puzzle, position);
  if (puzzle.truth) return false;
  const Count room = power(puzzle.ties ? 2 : 3, budget);
  // Each sequence names a coin that is fake in all its cases.
  if (puzzle.goal == Goal::fake) return room < kHuge && !can_hit_every_case(position, room);
  if (names_some_coins(puzzle.goal)) return false;
  const Count sequences = sequences_of_all_answers(puzzle, position, budget);
  if (sequences > room ||
      (sequences == kHuge &&
       surely_too_many(puzzle, rough_sequences(puzzle, position, budget), budget)) ||
      too_few_tilts(puzzle, position, budget))
    return true;
  if (puzzle.goal != Goal::identify || puzzle.ties || position.has_amounts()) return false;
  const Count needed = sequences_of_all_cases(position, budget);
  if (needed <= room) return false;
  const std::optional<Count> spared = only_mirrors_agree(position)
                                          ? sequences_shared_by_mirrors(position, budget)
                                          : sequences_spared_with_two_fakes(position);
  return spared && needed > plus(room, *spared);
}

}  // namespace assay::check
