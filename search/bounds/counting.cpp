// Why the bounds are sound. A strategy ends each outcome sequence in one answer. A case with e lies
// left can produce V(e) different sequences, and they must all end in its answer; so different
// answers need disjoint sets of sequences.
//
// Under `identify`, mirror cases have one answer, but every weighing that tilts for one tilts the
// other way for the other. A sequence that both can produce has a lie for one of them wherever it
// reports a tilt, so it lies within 2e changes of the all-balanced one. Only those sequences can be
// counted twice, and by mirrors alone none three times.
#include "search/bounds/counting.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "engine/model/answer_groups.hpp"
#include "engine/model/terms.hpp"
#include "search/bounds/hitting.hpp"
#include "search/runtime/ideas.hpp"

namespace assay {
namespace {

using ByLies = std::array<Count, kMaxLies + 1>;

ByLies cases_by_lies(const Position& position) {
  ByLies cases{};
  for (const Pattern pattern : position.patterns)
    cases[pattern.lies] = add(cases[pattern.lies], position.cases(pattern));
  return cases;
}

ByLies answers_by_lies(const Position& position) {
  ByLies answers{};
  if (position.form() == AnswerForm::some_fakes) return {coins_to_hit_every_case(position)};
  for_each_answer_group(position, [&](const AnswerGroup& group) {
    answers[group.lies] = add(answers[group.lies], group.answers);
  });
  return answers;
}

Count sequences_needed(const ByLies& answers, Budget budget) {
  Count needed = answers[0];
  for (int lies = 1; lies <= kMaxLies; ++lies)
    if (answers[lies] > 0)
      needed = add(needed, multiply(answers[lies], sequences_within(budget, lies)));
  return needed;
}

double rough_sequences_needed(const Position& position, Budget budget) {
  double needed = 0;
  for_each_answer_group(position, [&](const AnswerGroup& group) {
    needed += rough_cases_of(position.sizes, group.fakes) *
              static_cast<double>(sequences_within(budget, group.lies));
  });
  return needed;
}

// The least budget that a count in floating point does not surely exceed. The margin is far more
// than all its roundings, and more than the checker's.
Budget budget_for_roughly(double needed, const Game& game) {
  const auto outcomes = static_cast<double>(outcome_sequences(game, 1));
  Budget budget = 0;
  for (double room = 1 + 1e-7; room < needed && budget <= kMaxBudget; room *= outcomes) ++budget;
  return budget;
}

bool only_mirrors_share_answers(const Position& position) {
  if (position.form() != AnswerForm::fake_coins) return false;
  bool one_way = true;
  bool pairs = true;
  for (const Pattern pattern : position.patterns) {
    one_way = one_way && (pattern.heavy() == 0 || pattern.light() == 0);
    pairs = pairs && pattern.heavy() == pattern.light() && pattern.heavy() <= 1;
  }
  return one_way || pairs;
}

// The sequences that a mirror pair may share.
Count mirror_overlap(const Position& position, Budget budget) {
  if (position.form() != AnswerForm::fake_coins) return 0;
  std::set<std::vector<Term>> mirrors;
  for (const Pattern pattern : position.patterns) {
    std::vector<Term> terms(pattern.terms.begin(), pattern.terms.end());
    mirrors.insert(mirrored_terms(pattern));
    if (!terms.empty() && mirrors.contains(terms))
      return sequences_within(budget, 2 * position.most_lies());
  }
  return 0;
}

// Under `identify` with at most two fakes and no lies: the most cases that can share a sequence
// with another. Cases with one answer differ in the direction of both fakes or of one. The first
// kind are mirrors, and share only the all-balanced sequence. In the second, the fake that differs
// changes the outcome whenever it is weighed; so it never is, and the sequence is that of the other
// fake alone. One coin in one direction has just one such sequence, and thus accounts for one case.
// That covers the all-balanced sequence too: of the cases there that have one answer, all but a
// mirror pair differ from another in one fake.
std::optional<Count> cases_sharing_with_two_fakes(const Position& position) {
  if (position.form() != AnswerForm::fake_coins) return std::nullopt;
  // A fake as 2 * class + heavy. For each, the directions that a partner in each class may have.
  std::map<std::pair<int, int>, int> partners;
  for (const Pattern pattern : position.patterns) {
    if (pattern.fakes() > 2 || pattern.lies > 0) return std::nullopt;
    if (pattern.fakes() < 2) continue;
    const Term first = pattern.terms.front();
    const Term last = pattern.terms.back();
    const int a = 2 * first.cls + (first.heavy > 0 ? 1 : 0);
    const int b = 2 * last.cls + (last.light > 0 ? 0 : 1);
    partners[{a, b / 2}] |= 1 << b % 2;
    partners[{b, a / 2}] |= 1 << a % 2;
  }
  Count shared = mirror_overlap(position, 0);
  int counted = -1;
  for (const auto& [fake_and_class, directions] : partners)
    if (directions == 3 && std::exchange(counted, fake_and_class.first) != fake_and_class.first)
      shared = add(shared, position.sizes[counted / 2]);
  return shared;
}

// The most sequences that can be counted twice when cases are counted in place of answers.
std::optional<Count> sharing(const Position& position, Budget budget) {
  if (!keeps(position, needs::kTiltsByCount)) return std::nullopt;
  if (position.form() == AnswerForm::whole_case) return 0;
  if (only_mirrors_share_answers(position)) return mirror_overlap(position, budget);
  return cases_sharing_with_two_fakes(position);
}

// The sequences with at most t tilts are those within t changes of the all-balanced one.
std::optional<CountingBound> broken_by_tilts(const Position& position, Budget budget) {
  if (!position.instrument.uses || position.instrument.ties) return std::nullopt;
  std::vector<Count> answers(budget);  // by tilts
  for_each_answer_group(position, [&](const AnswerGroup& group) {
    if (group.tilts < budget) answers[group.tilts] = add(answers[group.tilts], group.answers);
  });
  Count needed = 0;
  for (int tilts = 0; tilts < budget; ++tilts) {
    if (answers[tilts] == 0) continue;
    needed = add(needed, answers[tilts]);
    const CountingBound bound{needed, sequences_within(budget, tilts), 0, true, tilts};
    if (bound.exceeded()) return bound;
  }
  return std::nullopt;
}

}  // namespace

Count outcome_sequences(const Game& game, Budget budget) {
  if (!game.instrument.ties) return power_of_three(budget);
  return budget < std::countr_zero(kHuge) ? Count{1} << std::max(budget, 0) : kHuge;
}

Count count_answers(const Position& position) {
  return sequences_needed(answers_by_lies(position), 0);
}

Count count_answers(const Knowledge& knowledge) {
  const std::span<const Knowledge> factors = knowledge.factors();
  Count answers = 1;
  for (const Knowledge& factor : factors)
    if (factors.size() == 1 || names_fakes(factor.position().goal))
      answers = multiply(answers, count_answers(factor.position()));
  return answers;
}

Budget least_by_answers(const Knowledge& product) {
  const Count answers = count_answers(product);
  if (answers < kHuge) return budget_for(answers);
  double rough = 1;
  for (const Knowledge& factor : product.factors())
    rough *= rough_sequences_needed(factor.position(), 0);
  return std::max(budget_for(answers), budget_for_roughly(rough, game_of(product)));
}

CountingBound counting_bound(const Position& position, Budget budget) {
  CountingBound by_answers{sequences_needed(answers_by_lies(position), budget),
                           outcome_sequences(position.game(), budget)};
  if (by_answers.needed == kHuge && by_answers.available == kHuge) {
    const double needed = rough_sequences_needed(position, budget);
    if (budget_for_roughly(needed, position) > budget)
      by_answers.times = needed / std::pow(outcome_sequences(position, 1), budget);
  }
  if (budget <= 0 || by_answers.exceeded()) return by_answers;
  if (const std::optional<CountingBound> by_tilts = broken_by_tilts(position, budget))
    return *by_tilts;
  if (position.form() != AnswerForm::fake_coins) return by_answers;
  CountingBound by_cases{sequences_needed(cases_by_lies(position), budget), by_answers.available};
  if (!by_cases.exceeded()) return by_answers;
  by_cases.shared = sharing(position, budget).value_or(kHuge);
  by_cases.only_mirrors = only_mirrors_share_answers(position);
  return by_cases.exceeded() ? by_cases : by_answers;
}

Result by_counting(const Position& position, Budget budget, const Settings& settings) {
  if (budget <= 0) return out_of_weighings(position, budget);
  return by_bound<Idea::counting>(position, settings, [&] {
    return !settled(position) && counting_bound(position, budget).exceeded();
  });
}

Budget least_by_counting(const Position& position) {
  const Count answers = supports(Idea::counting, position) ? count_answers(position) : 0;
  Budget budget = budget_for(answers);
  if (answers == kHuge)
    budget = std::max(budget, budget_for_roughly(rough_sequences_needed(position, 0), position));
  while (budget <= kMaxBudget && exceeds_bound(position, budget)) ++budget;
  return budget;
}

// After a report, each case needs V(e - 1) of the remaining sequences if the report is a lie, and
// V(e) if it is true. The first part is the same for all three reports, and comes off the room.
std::optional<OutcomeRoom> outcome_room(const Position& position, Budget budget) {
  const std::optional<Count> overlap = sharing(position, budget - 1);
  if (!overlap || !supports(Idea::counting, position)) return std::nullopt;
  const ByLies cases = cases_by_lies(position);
  const Count sequences = power_of_three(budget - 1);
  if (sequences == kHuge || sequences_needed(cases, budget) == kHuge) return std::nullopt;

  OutcomeRoom result;
  Count lying = 0;
  const int most_lies = position.most_lies();
  for (int lies = 0; lies <= most_lies; ++lies) {
    const Count if_false = sequences_within(budget - 1, lies - 1);
    result.weight.push_back(sequences_within(budget - 1, lies) - if_false);
    lying += cases[lies] * if_false;
  }
  const bool mirrors_only = most_lies == 0 && only_mirrors_share_answers(position);
  for (const Outcome outcome : kOutcomes) {
    // Without lies, a tilt parts every mirror pair.
    const bool parted = mirrors_only && outcome != Outcome::balanced;
    const Count supply = sequences + (parted ? 0 : *overlap);
    result.room[index(outcome)] = supply - std::min(supply, lying);
  }
  return result;
}

}  // namespace assay
