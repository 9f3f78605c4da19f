// The oracle's search tries every weighing on sets of cases. Its one shortcut is that different
// answers need different outcome sequences; it knows no symmetry of coins.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "tests/support/oracle.hpp"

namespace assay::oracle {
namespace {

// One bit a case. A state is several such rows: row e holds the cases with at least e lies left.
// Under a limit on uses, a word for each coin follows: how often it has been weighed.
using Bits = std::vector<std::uint64_t>;

void set_bit(Bits& bits, std::size_t at) { bits[at / 64] |= std::uint64_t{1} << at % 64; }

// Equal for two cases when they have the same answer.
std::vector<int> answer_key(const Rules& rules, std::vector<int> weights) {
  const Goal goal = rules.goal;
  if (goal == Goal::direction)
    return {std::clamp(std::reduce(weights.begin(), weights.end()), -1, 1)};
  for (int& weight : weights) weight = std::clamp(weight, -1, 1);
  const auto heavy = static_cast<int>(std::ranges::count(weights, 1));
  const auto light = static_cast<int>(std::ranges::count(weights, -1));
  if (goal == Goal::detect) return {std::min(heavy + light, 1)};
  if (goal == Goal::count) return {heavy + light};
  if (goal == Goal::exactly) return {heavy + light == rules.exactly ? 1 : 0};
  if (goal == Goal::identify) {
    for (int& weight : weights) weight *= weight;
  }
  return weights;
}

// The outcome sequences of `budget` weighings that differ from a given one in just `lies` places.
double sequences_with(Budget budget, int lies) {
  double sequences = 1;
  for (int lie = 0; lie < lies; ++lie) sequences = sequences * 2 * (budget - lie) / (lie + 1);
  return sequences;
}

// The cases that can report each outcome without a lie, and the coins whose uses it counts.
struct Move {
  std::array<Bits, 3> truths;
  std::vector<Coins> used;

  auto operator<=>(const Move&) const = default;
};

class Game {
 public:
  explicit Game(const Rules& rules) : rules_(rules) {
    const std::vector<LiveCase> all = cases(rules);
    width_ = all.size() / 64 + 1;
    rows_end_ = width_ * (rules.lies + 1);
    start_.resize(rows_end_ + (rules.uses ? rules.coins + rules.reference : 0));
    fake_in_.assign(rules.coins, Bits(width_));
    std::map<std::vector<int>, std::size_t> answers;
    for (std::size_t at = 0; at < all.size(); ++at) {
      for (int row = 0; row <= all[at].lies; ++row) set_bit(start_, row * width_ * 64 + at);
      for (Coins coin = 0; coin < rules.coins; ++coin) {
        if (all[at].weights[coin] != 0) set_bit(fake_in_[coin], at);
      }
      const auto entry = answers.emplace(answer_key(rules, all[at].weights), answers.size());
      answer_.push_back(entry.first->second);
    }
    seen_.resize(answers.size());

    const auto where = [&](const auto& holds) {
      Bits bits(width_);
      for (std::size_t at = 0; at < all.size(); ++at)
        if (holds(all[at])) set_bit(bits, at);
      return bits;
    };
    for (const Answer& answer : least_answers(rules))
      right_in_.push_back(where([&](const LiveCase& one) { return correct(rules, answer, one); }));
    std::set<Move> different;
    for (const Weighing& weighing : weighings(rules)) {
      Move move{{}, rules.uses ? (weighing.left | weighing.right).list() : std::vector<Coins>{}};
      for (const Outcome outcome : kOutcomes)
        move.truths[index(outcome)] =
            where([&](const LiveCase& one) { return can_report(rules, one, weighing, outcome); });
      different.insert(move);
    }
    moves_.assign(different.begin(), different.end());
  }

  void spend_uses(const Weighing& weighing) {
    for (const Coins coin : (weighing.left | weighing.right).list()) ++start_[rows_end_ + coin - 1];
  }

  // Makes every weighing once, with no lie and whatever its uses.
  bool inseparable() {
    std::set<Bits> open{start_};
    for (const Move& move : moves_) {
      for (const auto earlier = std::exchange(open, {}); Bits state : earlier) {
        std::fill(state.begin() + static_cast<int>(width_), state.end(), 0);
        for (const Bits& truth : move.truths)
          if (const Bits next = report(state, truth); !done(next)) open.insert(next);
      }
    }
    return std::ranges::any_of(open, [&](const Bits& state) { return !done(state); });
  }

  bool feasible(Budget budget) {
    if (done(start_)) return true;
    if (overfull(start_, budget)) return false;
    return rules_.fixed ? has_plan({start_}, budget, 0) : has_strategy(start_, budget);
  }

 private:
  // The state once an outcome is reported that is true in the cases `truth`.
  Bits report(const Bits& state, const Bits& truth) const {
    Bits next = state;
    for (std::size_t at = 0; at < rows_end_; ++at) {
      next[at] = state[at] & truth[at % width_];
      if (at + width_ < rows_end_) next[at] |= state[at + width_];
    }
    return next;
  }

  int answers_in(const Bits& state, int row) {
    int answers = 0;
    ++visit_;
    for (std::size_t word = 0; word < width_; ++word) {
      for (std::uint64_t bits = state[row * width_ + word]; bits != 0; bits &= bits - 1) {
        const std::size_t answer = answer_[word * 64 + std::countr_zero(bits)];
        if (std::exchange(seen_[answer], visit_) != visit_) ++answers;
      }
    }
    return answers;
  }

  bool done(const Bits& state) {
    const int answers = answers_in(state, 0);
    if (rules_.goal > Goal::exactly && answers > 0) {
      return std::ranges::any_of(right_in_, [&](const Bits& right) {
        for (std::size_t word = 0; word < width_; ++word) {
          if ((state[word] & ~right[word]) != 0) return false;
        }
        return true;
      });
    }
    if (rules_.goal != Goal::genuine || answers == 0) return answers <= 1;
    return rules_.genuine <= std::ranges::count_if(fake_in_, [&](const Bits& fake) {
             for (std::size_t word = 0; word < width_; ++word) {
               if ((fake[word] & state[word]) != 0) return false;
             }
             return true;
           });
  }

  // The outcome sequences that the answers take up between them.
  double volume(const Bits& state, Budget budget) {
    double sum = 0;
    for (int row = 0; row <= rules_.lies; ++row) {
      sum += answers_in(state, row) * sequences_with(budget, row);
    }
    return sum;
  }

  // Whether a state that is not done is lost on sight.
  bool overfull(const Bits& state, Budget budget) {
    if (budget == 0) return true;
    const bool counts =
        rules_.goal != Goal::genuine && rules_.goal <= Goal::exactly && !rules_.truth;
    return counts && volume(state, budget) > std::pow(3, budget) + 0.5;
  }

  // Adds the outcomes of a weighing that are not done to `open`; false when one is lost on sight,
  // or a coin is weighed once too often.
  bool weigh(Bits state, const Move& move, Budget budget_after, std::vector<Bits>& open) {
    for (const Coins coin : move.used) {
      if (++state[rows_end_ + coin - 1] > static_cast<Count>(*rules_.uses)) return false;
    }
    for (const Bits& truth : move.truths) {
      Bits next = report(state, truth);
      if (done(next)) continue;
      if (overfull(next, budget_after)) return false;
      open.push_back(std::move(next));
    }
    return true;
  }

  bool has_strategy(const Bits& state, Budget budget) {
    const auto key = std::pair(budget, state);
    if (const auto known = memo_.find(key); known != memo_.end()) return known->second;

    // Even weighings first, and in each the fullest outcome first.
    std::set<std::vector<std::pair<double, Bits>>> moves;
    const auto same_cases = [&](const Bits& next) {
      return std::equal(&next[0], &next[0] + rows_end_, &state[0]);
    };
    for (const Move& weighing : moves_) {
      std::vector<Bits> open;
      if (!weigh(state, weighing, budget - 1, open)) continue;
      if (open.empty()) return true;
      if (std::ranges::any_of(open, same_cases)) continue;  // an outcome that teaches nothing
      std::vector<std::pair<double, Bits>> move;
      move.reserve(open.size());
      for (const Bits& next : open) move.emplace_back(volume(next, budget - 1), next);
      std::sort(move.rbegin(), move.rend());
      moves.insert(std::move(move));
    }
    return memo_[key] = std::ranges::any_of(moves, [&](const auto& move) {
             return std::ranges::all_of(
                 move, [&](const auto& next) { return has_strategy(next.second, budget - 1); });
           });
  }

  // The order of a plan's weighings does not matter, so they are taken from `first` on.
  bool has_plan(const std::vector<Bits>& states, Budget budget, std::size_t first) {
    for (std::size_t at = first; at < moves_.size(); ++at) {
      std::vector<Bits> open;
      const bool alive = std::ranges::all_of(
          states, [&](const Bits& state) { return weigh(state, moves_[at], budget - 1, open); });
      if (alive && (open.empty() || has_plan(open, budget - 1, at))) return true;
    }
    return false;
  }

  const Rules& rules_;
  std::size_t width_ = 0;  // of a row, in words
  std::size_t rows_end_ = 0;
  Bits start_;
  std::vector<Bits> right_in_;       // by least answer
  std::vector<Bits> fake_in_;        // by suspect
  std::vector<std::size_t> answer_;  // by case
  std::vector<Move> moves_;
  std::vector<std::uint64_t> seen_;  // by answer: the latest visit that met it
  std::uint64_t visit_ = 0;
  std::map<std::pair<Budget, Bits>, bool> memo_;
};

}  // namespace

bool feasible(const Rules& rules, Budget budget) { return Game(rules).feasible(budget); }

bool feasible_after(Rules rules, const std::vector<Record>& made, Budget budget) {
  rules.after.insert(rules.after.end(), made.begin(), made.end());
  Game game(rules);
  for (const Record& record : made)
    if (rules.uses) game.spend_uses(record.weighing);
  return game.feasible(budget);
}

bool inseparable(const Rules& rules) { return Game(rules).inseparable(); }

bool never(const Rules& rules) {
  if (inseparable(rules)) return true;
  const Coins most = rules.uses.value_or(0) * (rules.coins + rules.reference) / 2;
  for (Budget budget = 0; rules.uses && !feasible(rules, budget); ++budget) {
    if (budget == most) return true;
  }
  return false;
}

}  // namespace assay::oracle
