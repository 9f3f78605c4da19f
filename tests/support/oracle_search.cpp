// The oracle's search tries every weighing on sets of cases. Its one shortcut is that different
// answers need different outcome sequences; it knows no symmetry of coins.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>
#include <set>
#include <utility>

#include "tests/support/oracle.hpp"

namespace assay::oracle {
namespace {

// One bit a case. A state is several such rows: row e holds the cases with at least e lies left.
using Bits = std::vector<std::uint64_t>;

void set_bit(Bits& bits, std::size_t at) { bits[at / 64] |= std::uint64_t{1} << at % 64; }

// Equal for two cases when they have the same answer.
std::vector<int> answer_key(const Rules& rules, std::vector<int> weights) {
  const Goal goal = rules.goal;
  const auto heavy = static_cast<int>(std::ranges::count(weights, 1));
  const auto light = static_cast<int>(std::ranges::count(weights, -1));
  if (goal == Goal::direction) return {std::clamp(heavy - light, -1, 1)};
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

class Game {
 public:
  explicit Game(const Rules& rules) : rules_(rules) {
    const std::vector<LiveCase> all = cases(rules);
    width_ = all.size() / 64 + 1;
    start_.resize(width_ * (rules.lies + 1));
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

    std::set<std::array<Bits, 3>> different;
    for (const Weighing& weighing : weighings(rules)) {
      std::array<Bits, 3> truth{Bits(width_), Bits(width_), Bits(width_)};
      for (std::size_t at = 0; at < all.size(); ++at) {
        set_bit(truth[index(true_outcome(all[at], weighing))], at);
      }
      different.insert(truth);
    }
    truths_.assign(different.begin(), different.end());
  }

  bool feasible(Budget budget) {
    if (done(start_)) return true;
    if (overfull(start_, budget)) return false;
    return rules_.fixed ? has_plan({start_}, budget, 0) : has_strategy(start_, budget);
  }

 private:
  // The state once an outcome is reported that is true in the cases `truth`.
  Bits report(const Bits& state, const Bits& truth) const {
    Bits next(state.size());
    for (std::size_t at = 0; at < state.size(); ++at) {
      next[at] = state[at] & truth[at % width_];
      if (at + width_ < state.size()) next[at] |= state[at + width_];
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
    return rules_.goal != Goal::genuine && volume(state, budget) > std::pow(3, budget) + 0.5;
  }

  // Adds the outcomes of a weighing that are not done to `open`; false when one is lost on sight.
  bool weigh(const Bits& state, const std::array<Bits, 3>& truths, Budget budget_after,
             std::vector<Bits>& open) {
    for (const Bits& truth : truths) {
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
    for (const auto& truths : truths_) {
      std::vector<Bits> open;
      if (!weigh(state, truths, budget - 1, open)) continue;
      if (open.empty()) return true;
      if (std::ranges::count(open, state) > 0) continue;  // an outcome that teaches nothing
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
    for (std::size_t at = first; at < truths_.size(); ++at) {
      std::vector<Bits> open;
      const bool alive = std::ranges::all_of(
          states, [&](const Bits& state) { return weigh(state, truths_[at], budget - 1, open); });
      if (alive && (open.empty() || has_plan(open, budget - 1, at))) return true;
    }
    return false;
  }

  const Rules& rules_;
  std::size_t width_ = 0;  // of a row, in words
  Bits start_;
  std::vector<Bits> fake_in_;                // by suspect
  std::vector<std::size_t> answer_;          // by case
  std::vector<std::array<Bits, 3>> truths_;  // by weighing and outcome
  std::vector<std::uint64_t> seen_;          // by answer: the latest visit that met it
  std::uint64_t visit_ = 0;
  std::map<std::pair<Budget, Bits>, bool> memo_;
};

}  // namespace

bool feasible(const Rules& rules, Budget budget) { return Game(rules).feasible(budget); }

}  // namespace assay::oracle
