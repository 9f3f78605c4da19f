#include "search/average/huffman.hpp"

#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include "engine/model/answer_groups.hpp"
#include "engine/model/terms.hpp"
#include "search/bounds/counting.hpp"

namespace assay::average {
namespace {

// How many answers have each number of cases.
std::map<Count, Count> answers_by_weight(const Position& position) {
  std::map<Count, Count> answers;
  for_each_answer_group(position, [&](const AnswerGroup& group) {
    answers[group.cases / group.answers] += group.answers;
  });
  return answers;
}

bool fakes_share_a_direction(const Position& position) {
  for (const Pattern pattern : position.patterns) {
    if (pattern.heavy() > 0 && pattern.light() > 0) return false;
  }
  return true;
}

bool has_every_mirror(const Position& position) {
  std::set<std::vector<Term>> patterns;
  std::set<std::vector<Term>> mirrors;
  for (const Pattern pattern : position.patterns) {
    patterns.emplace(pattern.terms.begin(), pattern.terms.end());
    mirrors.insert(mirrored_terms(pattern));
  }
  return patterns == mirrors;
}

// The least sum of depths of `leaves` leaves under one root at each depth from 1 to `roots`. The
// shallowest leaf is always the one to fork, and only the last fork may lack a branch.
Count forest_total(Count leaves, Count roots) {
  Count total = roots * (roots + 1) / 2;
  Count missing = leaves - roots;
  for (Count depth = 1, level = 1; missing > 0; ++depth) {
    const Count forks = std::min(level, missing / 2);
    total += forks * (2 * depth + 3);
    missing -= 2 * forks;
    if (forks < level) return total + missing * (depth + 2);
    level = 3 * level + (depth < roots ? 1 : 0);
  }
  return total;
}

}  // namespace

// Start from the largest full tree. Each fork put in place of a leaf adds two leaves, and moves
// three one deeper.
Count huffman_total(Count leaves) {
  if (leaves == 0) return 0;
  Count depth = 0;
  Count full = 1;
  for (; 3 * full <= leaves; full *= 3) ++depth;
  return leaves * depth + (3 * (leaves - full) + 1) / 2;
}

Count huffman_total(std::map<Count, Count> leaves_by_weight) {
  Count leaves = 0;
  for (const auto& [weight, count] : leaves_by_weight) leaves += count;
  if (leaves % 2 == 0) {  // forks of three have an odd number of leaves
    ++leaves_by_weight[0];
    ++leaves;
  }
  Count total = 0;
  while (leaves > 1) {
    // Joins the lightest three, and as many more threes as are just as light.
    const Count forks = std::max<Count>(1, leaves_by_weight.begin()->second / 3);
    Count joined = 0;
    for (int branch = 0; branch < 3; ++branch) {
      const auto lightest = leaves_by_weight.begin();
      joined += lightest->first;
      lightest->second -= forks;
      if (lightest->second == 0) leaves_by_weight.erase(lightest);
    }
    leaves_by_weight[joined] += forks;
    leaves -= 2 * forks;
    total += forks * joined;
  }
  return total;
}

// Each weighing on the all-balanced path has a tree on either side. A path that is longer than the
// other branches only makes the total greater.
Count mirrored_total(Count pairs, Count central) {
  const Count longest = std::min<Count>(pairs, budget_for(pairs) + 3);
  Count least = pairs == 0 ? 0 : kHuge;
  for (Count path = 1; path <= longest; ++path) {
    least = std::min(least, 2 * forest_total(pairs, path) + central * path);
  }
  return least;
}

// Mirror cases balance together and tilt opposite ways. So while everything balances, the two tilts
// get equally many cases, and the first tilt parts each pair.
TotalBound::TotalBound(const Position& position, const Settings& settings) {
  if (settled(position)) return;
  const Count cases = position.cases();
  total_ = cases;
  if (!settings.uses(Idea::huffman, position)) return;
  all_differ_ = count_answers(position) == cases;
  mirrored_ = has_every_mirror(position);
  pair_shares_a_leaf_ =
      mirrored_ && position.form() == AnswerForm::fake_coins && fakes_share_a_direction(position);
  tilts_part_all_ = all_differ_ || pair_shares_a_leaf_;
  total_ = std::max(total_, total_of(cases, true));
  if (!all_differ_) total_ = std::max(total_, huffman_total(answers_by_weight(position)));
}

// The case without a fake is its own mirror, and the only one.
Count TotalBound::total_of(Count cases, bool all_balanced) const {
  if (!tilts_part_all_) return 0;
  if (!mirrored_ || !all_balanced) return huffman_total(cases);
  const Count apart = mirrored_total(cases / 2, cases % 2);
  if (!pair_shares_a_leaf_ || cases % 2 == 1 || cases == 0) return apart;
  return std::min(apart, mirrored_total(cases / 2 - 1, 2));
}

Count TotalBound::total_after(const OutcomeCounts& loads) const {
  Count total = 0;
  for (const Outcome outcome : kOutcomes) {
    const Count cases = loads[index(outcome)];
    total += cases + total_of(cases, outcome == Outcome::balanced);
  }
  return std::max(total, total_);
}

// But for its rounding up, huffman_total() is convex. So the other cases are best added to the
// emptiest outcomes. Each even load is rounded up by a half, which another sharing might avoid.
Count TotalBound::total_after_at_least(OutcomeCounts loads, Count cases) const {
  if (!all_differ_) return total_;
  std::ranges::sort(loads, std::greater{});
  Count total = cases;
  Count rounded = 0;
  for (std::size_t at = 0; at < loads.size(); ++at) {
    const Count outcomes = loads.size() - at;
    const Count load = std::max({loads[at], (cases + outcomes - 1) / outcomes, Count{1}});
    cases -= std::min(cases, load);
    total += huffman_total(load);
    rounded += load % 2 == 0 ? 1 : 0;
  }
  return std::max(total - rounded / 2, total_);
}

}  // namespace assay::average
