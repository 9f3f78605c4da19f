// The rules of the game, spelt out coin by coin.
#include "tests/support/oracle.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

namespace assay::oracle {
namespace {

using Weights = std::vector<int>;

int sign(int weight) { return std::clamp(weight, -1, 1); }
Coins count_of(const Weights& weights, int way) { return std::ranges::count(weights, way, sign); }

Coins fakes_in(const Weights& weights) { return count_of(weights, -1) + count_of(weights, 1); }

bool fits_kind(Kind kind, Coins heavy, Coins light) {
  if (kind == Kind::light) return heavy == 0;
  if (kind == Kind::heavy) return light == 0;
  if (kind == Kind::unknown) return heavy == 0 || light == 0;
  return kind == Kind::mixed || heavy == light;
}

bool fits_groups(const Rules& rules, const Weights& weights) {
  auto first = weights.begin();
  for (const Group& group : rules.groups) {
    const Weights own(first, first + group.size);
    first += group.size;
    if (!group.fakes.contains(fakes_in(own))) return false;
    if (group.way == Way::light && count_of(own, 1) > 0) return false;
    if (group.way == Way::heavy && count_of(own, -1) > 0) return false;
  }
  return true;
}

// With k fakes of unknown sizes, each is off by 1 to k + 1.
void collect_amounts(const Rules& rules, Weights weights, std::size_t from,
                     std::vector<LiveCase>& found) {
  if (from == weights.size() || rules.sizes == Sizes::equal)
    return found.push_back({weights, rules.lies});
  const int way = weights[from];
  for (int amount = 1; amount <= (way == 0 ? 1 : fakes_in(weights) + 1); ++amount) {
    weights[from] = way * amount;
    collect_amounts(rules, weights, from + 1, found);
  }
}

// Adds the case `weights`, and every case that has more fakes from the coin `from` on.
void collect_cases(const Rules& rules, Weights& weights, Coins from, std::vector<LiveCase>& found) {
  const Coins heavy = count_of(weights, 1);
  const Coins light = count_of(weights, -1);
  if (rules.kind != Kind::opposed && !fits_kind(rules.kind, heavy, light)) return;
  if (rules.fakes.contains(heavy + light) && fits_kind(rules.kind, heavy, light) &&
      fits_groups(rules, weights)) {
    collect_amounts(rules, weights, 0, found);
  }
  if (heavy + light >= rules.fakes.high) return;
  for (Coins coin = from; coin < rules.coins; ++coin) {
    for (const int weight : {-1, 1}) {
      weights[coin] = weight;
      collect_cases(rules, weights, coin + 1, found);
    }
    weights[coin] = 0;
  }
}

// Adds every weighing that puts coins from `next` on beside those of `so_far`.
void collect_weighings(const Rules& rules, const Weighing& so_far, Coins next,
                       std::vector<Weighing>& found) {
  const Coins left = so_far.left.size();
  const Coins right = so_far.right.size();
  if (rules.pan_limit && std::max(left, right) > *rules.pan_limit) return;
  if (next > rules.coins + rules.reference) {
    if ((left == right || !rules.weights.empty()) && legal(rules, so_far)) found.push_back(so_far);
    return;
  }
  collect_weighings(rules, {so_far.left | CoinSet{next}, so_far.right}, next + 1, found);
  if (left > 0) {
    collect_weighings(rules, {so_far.left, so_far.right | CoinSet{next}}, next + 1, found);
  }
  collect_weighings(rules, so_far, next + 1, found);
}

int excess_weight(const Weights& weights, const CoinSet& pan) {
  int excess = 0;
  for (const Range& run : pan.runs()) {
    excess = std::accumulate(weights.begin() + run.low - 1, weights.begin() + run.high, excess);
  }
  return excess;
}

CoinSet coins_weighing(const Weights& weights, int weight) {
  CoinSet coins;
  for (Coins coin = 1; coin <= std::ssize(weights); ++coin) {
    if (sign(weights[coin - 1]) == weight) coins.insert(coin);
  }
  return coins;
}

// The answer that the first of `cases` calls for; under Goal::genuine, the one that all allow.
Answer candidate_answer(const Rules& rules, const std::vector<LiveCase>& cases) {
  const Weights& weights = cases.front().weights;
  const int excess = std::reduce(weights.begin(), weights.end());
  Answer answer{.goal = rules.goal};
  answer.heavy = coins_weighing(weights, 1);
  answer.light = coins_weighing(weights, -1);
  answer.fakes = answer.heavy | answer.light;
  if (excess != 0) answer.direction = excess < 0 ? Direction::light : Direction::heavy;
  answer.count = fakes_in(weights);
  answer.any_fake = answer.count > 0;
  answer.exactly = answer.count == rules.exactly;
  for (Coins coin = 1; rules.goal == Goal::genuine && coin <= rules.coins; ++coin) {
    const auto genuine_in = [&](const LiveCase& one) { return one.weights[coin - 1] == 0; };
    if (std::ranges::all_of(cases, genuine_in)) answer.genuine.insert(coin);
  }
  return answer;
}

LiveCase truth_of(const Rules& rules) {
  LiveCase truth{Weights(rules.coins + rules.reference)};
  for (const Coins coin : rules.truth->heavy.list()) truth.weights.at(coin - 1) = 1;
  for (const Coins coin : rules.truth->light.list()) truth.weights.at(coin - 1) = -1;
  return truth;
}

bool are_suspects(const Rules& rules, const CoinSet& coins) {
  return (coins - CoinSet::run(1, rules.coins)).empty();
}

}  // namespace

std::vector<LiveCase> cases(const Rules& rules) {
  std::vector<LiveCase> found;
  Weights weights(rules.coins + rules.reference);
  collect_cases(rules, weights, 0, found);
  for (const Record& record : rules.after) found = after(rules, found, record);
  if (rules.truth && std::ranges::count(found, truth_of(rules)) == 0) found.clear();
  return found;
}

Outcome true_outcome(const LiveCase& one, const Weighing& weighing) {
  const int left = excess_weight(one.weights, weighing.left);
  const int right = excess_weight(one.weights, weighing.right);
  if (left == right) return Outcome::balanced;
  return left < right ? Outcome::left_lighter : Outcome::left_heavier;
}

bool can_report(const Rules& rules, const LiveCase& one, const Weighing& weighing,
                Outcome outcome) {
  const Outcome truth = true_outcome(one, weighing);
  if (rules.truth && true_outcome(truth_of(rules), weighing) != outcome) return false;
  if (rules.ties == Ties::balance) return outcome == truth;
  return outcome != Outcome::balanced && (truth == outcome || truth == Outcome::balanced);
}

bool legal(const Rules& rules, const Weighing& weighing) {
  const auto& [left, right] = weighing;
  if (left.empty() || !(left & right).empty() ||
      !((left | right) - CoinSet::run(1, rules.coins + rules.reference)).empty())
    return false;
  if (rules.pan_limit && std::max(left.size(), right.size()) > *rules.pan_limit) return false;
  if (rules.weights.empty()) return left.size() == right.size();
  std::map<std::string, Coins> leads;
  Coins coin = 0;
  for (const auto& [weight, metal, coins] : rules.weights) {
    for (Coins each = 0; each < coins; ++each) {
      ++coin;
      leads[metal] += left.contains(coin) ? weight : right.contains(coin) ? -weight : 0;
    }
  }
  return std::ranges::all_of(leads, [](const auto& lead) { return lead.second == 0; });
}

std::vector<LiveCase> after(const Rules& rules, const std::vector<LiveCase>& cases,
                            const Record& record) {
  std::vector<LiveCase> left;
  for (const LiveCase& one : cases) {
    const int lies = one.lies - (can_report(rules, one, record.weighing, record.outcome) ? 0 : 1);
    if (lies >= 0) left.push_back({one.weights, lies});
  }
  return left;
}

std::vector<Weighing> weighings(const Rules& rules) {
  std::vector<Weighing> found;
  collect_weighings(rules, {}, 1, found);
  return found;
}

bool correct(const Rules& rules, const Answer& answer, const LiveCase& one) {
  const Weights& weights = one.weights;
  const int excess = std::reduce(weights.begin(), weights.end());
  if (answer.goal != rules.goal) return false;
  switch (rules.goal) {
    case Goal::rank:
      break;
    case Goal::full:
      return answer.heavy == coins_weighing(weights, 1) &&
             answer.light == coins_weighing(weights, -1);
    case Goal::identify:
      return answer.fakes == (coins_weighing(weights, 1) | coins_weighing(weights, -1));
    case Goal::direction:
      return (answer.direction == Direction::light) == (excess < 0) &&
             (answer.direction == Direction::heavy) == (excess > 0);
    case Goal::detect:
      return answer.any_fake == (fakes_in(weights) > 0);
    case Goal::count:
      return answer.count == fakes_in(weights);
    case Goal::exactly:
      return answer.exactly == (fakes_in(weights) == rules.exactly);
    case Goal::genuine:
      return answer.genuine.size() >= rules.genuine &&
             std::ranges::all_of(answer.genuine.list(), [&](Coins coin) {
               return coin >= 1 && coin <= rules.coins && weights[coin - 1] == 0;
             });
    case Goal::fake:
      return answer.fakes.size() >= rules.fake &&
             (answer.fakes & coins_weighing(weights, 0)).empty() &&
             are_suspects(rules, answer.fakes);
    case Goal::any:
      return !(answer.heavy | answer.light | answer.genuine).empty() &&
             are_suspects(rules, answer.genuine) &&
             (answer.heavy - coins_weighing(weights, 1)).empty() &&
             (answer.light - coins_weighing(weights, -1)).empty() &&
             (answer.genuine - coins_weighing(weights, 0)).empty();
    case Goal::equal:
    case Goal::unequal: {
      const auto& [left, right] = answer.piles;
      const Coins size = rules.goal == Goal::equal ? rules.equal : rules.unequal;
      return !left.empty() && left.size() == right.size() && (size == 0 || left.size() == size) &&
             (left & right).empty() && are_suspects(rules, left | right) &&
             (true_outcome(one, answer.piles) == Outcome::balanced) == (rules.goal == Goal::equal);
    }
  }
  return false;
}

std::vector<Answer> least_answers(const Rules& rules) {
  std::vector<Answer> answers;
  const Goal goal = rules.goal;
  if (goal == Goal::equal || goal == Goal::unequal) {
    for (const Weighing& piles : weighings({.coins = rules.coins}))
      answers.push_back({.goal = goal, .piles = piles});
  }
  for (Coins coin = 1; goal == Goal::any && coin <= rules.coins; ++coin) {
    answers.insert(answers.end(), {{.goal = goal, .heavy = {coin}},
                                   {.goal = goal, .light = {coin}},
                                   {.goal = goal, .genuine = {coin}}});
  }
  for (unsigned set = 0; goal == Goal::fake && set < 1U << rules.coins; ++set) {
    if (std::popcount(set) != rules.fake) continue;
    Answer& answer = answers.emplace_back(Answer{.goal = goal});
    for (Coins coin = 1; coin <= rules.coins; ++coin)
      if ((set >> (coin - 1) & 1) != 0) answer.fakes.insert(coin);
  }
  return answers;
}

bool settled(const Rules& rules, const std::vector<LiveCase>& cases) {
  if (cases.empty()) return true;
  const auto fits_all = [&](const Answer& answer) {
    return std::ranges::all_of(cases,
                               [&](const LiveCase& one) { return correct(rules, answer, one); });
  };
  if (rules.goal > Goal::exactly) return std::ranges::any_of(least_answers(rules), fits_all);
  return fits_all(candidate_answer(rules, cases));
}

}  // namespace assay::oracle
