#include "search/listed/coin_climb.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>

#include "search/runtime/cpu_features.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

// Plane t holds the cases whose left pan outweighs the right by t. A coin's move changes an outcome
// only for its cases that are within two of balance, so three bit counts price both of its moves.
template <bool kOneWord, int kWays>
class CoinClimber {
 public:
  CoinClimber(const CaseMatrix& matrix, CoinWeighing& weighing)
      : matrix_(matrix), weighing_(weighing), reach_(matrix.most_fakes + 2) {
    const std::size_t size = (2 * reach_ + 1) * words();
    if (weighing.planes.size() < size) weighing.planes.resize(size);
    if (std::ssize(weighing.sides) < matrix.coins) weighing.sides.resize(matrix.coins);
    sides_ = weighing.sides.data();
    level_ = &weighing.planes[reach_ * words()];
    std::fill_n(sides_, matrix.coins, 0);
    std::fill_n(weighing.planes.begin(), size, 0);
    std::copy_n(matrix.all.begin(), words(), level_);
    coin_weight_ = 1 + matrix.cases / matrix.coins;
  }

  bool climb(const ClimbLimits& limits, Random& random) {
    const int room = std::min(limits.room, matrix_.cases - 1);
    const int even = (matrix_.cases + 2) / 3;
    const int aim = tuning::aim_of_a_climb(even, room);
    if (limits.scattered)
      for (int coin = 0; coin < matrix_.coins; ++coin)
        if (random.below(2) == 0) kick(coin, random);
    descend(aim, random);

    const int patience =
        std::min(limits.steps / 2, matrix_.cases / tuning::kListedCasesPerPatientStep);
    for (int step = 0; step < limits.steps; ++step) {
      if (within(step >= patience ? room : aim + (room - aim) * step / patience)) return finish();
      wander(random);
    }
    return false;
  }

 private:
  struct State {
    int lighter = 0;  // cases
    int heavier = 0;
    int surplus = 0;  // of coins on the left
  };

  // Takes every move that helps, until none does.
  void descend(int aim, Random& random) {
    const int coins = matrix_.coins;
    std::int64_t cost = cost_of(state_);
    int coin = random.below(coins);
    for (int unimproved = 0; unimproved < coins; ++unimproved) {
      coin = coin + 1 == coins ? 0 : coin + 1;
      const auto [a, b] = moves(coin);
      const std::int64_t cost_a = cost_of(a);
      const std::int64_t cost_b = cost_of(b);
      if (std::min(cost_a, cost_b) >= cost) continue;
      cost = std::min(cost_a, cost_b);
      move(coin, cost_a <= cost_b ? a : b);
      if (within(aim)) return;
      unimproved = 0;
    }
  }

  // Tabu search: takes the best move, even uphill, of a coin that has not just moved.
  void wander(Random& random) {
    const int coins = matrix_.coins;
    int coin = random.below(coins);
    int choice = 2 * coin + random.below(2);
    if (random.below(8) != 0) {
      std::int64_t least = std::numeric_limits<std::int64_t>::max();
      for (int seen = 0; seen < coins; ++seen, coin = coin + 1 == coins ? 0 : coin + 1) {
        if (coin == recent_[0] || coin == recent_[1]) continue;
        const std::array<State, 2> next = moves(coin);
        for (int i = 0; i < 2; ++i) {
          const std::int64_t cost = cost_of(next[i]);
          choice = cost < least ? 2 * coin + i : choice;
          least = std::min(least, cost);
        }
      }
    }
    move(choice / 2, moves(choice / 2)[choice % 2]);
    recent_ = {choice / 2, recent_[0]};
  }

  std::size_t words() const { return kOneWord ? 1 : matrix_.words; }
  Bits* plane(int tilt) const { return level_ + tilt * static_cast<std::ptrdiff_t>(words()); }
  const Bits* column(int coin, int way) const {
    return &matrix_.columns[(coin * kWays + way) * words()];
  }

  // The states after moving the coin to each of its other two sides.
  std::array<State, 2> moves(int coin) const {
    const int side = sides_[coin];
    State down = state_;  // off, or to the right if it is off
    State up = state_;    // across, or to the left if it is off
    down.surplus += side == 0 ? -1 : -side;
    up.surplus += side == 0 ? 1 : -2 * side;
    for (int way = 0; way < kWays; ++way) {
      const int sign = way == 0 ? -1 : 1;  // what this fake adds to the tilt from the left pan
      const int own = sign * side;
      // Its cases where the other fakes tilt by -1, 0 and 1.
      int below = 0;
      int level = 0;
      int above = 0;
      const Bits* bits = column(coin, way);
      for (std::size_t i = 0; i < words(); ++i) {
        below += std::popcount(bits[i] & plane(own - 1)[i]);
        level += std::popcount(bits[i] & plane(own)[i]);
        above += std::popcount(bits[i] & plane(own + 1)[i]);
      }
      const std::array lighter{below + level, below, 0};  // by what the fake adds, from -1
      const std::array heavier{0, above, above + level};
      for (State* state : {&down, &up}) {
        const int added = own + sign * (state->surplus - state_.surplus);
        state->lighter += lighter[added + 1] - lighter[own + 1];
        state->heavier += heavier[added + 1] - heavier[own + 1];
      }
    }
    return {down, up};
  }

  void move(int coin, const State& next) {
    const int change = next.surplus - state_.surplus;
    sides_[coin] = static_cast<std::int16_t>(sides_[coin] + change);
    state_ = next;
    for (int way = 0; way < kWays; ++way) {
      const int shift = way == 0 ? -change : change;
      const int step = shift > 0 ? -1 : 1;
      const Bits* bits = column(coin, way);
      int tilt = -step * matrix_.most_fakes;
      for (int left = 2 * matrix_.most_fakes; left >= 0; --left, tilt += step) {
        Bits* target = plane(tilt);
        const Bits* source = plane(tilt - shift);
        for (std::size_t i = 0; i < words(); ++i) target[i] ^= (target[i] ^ source[i]) & bits[i];
      }
    }
  }

  void kick(int coin, Random& random) { move(coin, moves(coin)[random.below(2)]); }

  std::int64_t cost_of(const State& state) const {
    const std::int64_t lighter = state.lighter;
    const std::int64_t heavier = state.heavier;
    const std::int64_t balanced = matrix_.cases - lighter - heavier;
    const std::int64_t misfit =
        coin_weight_ * std::max(0, std::abs(state.surplus) - matrix_.ballast);
    return lighter * lighter + balanced * balanced + heavier * heavier + misfit * misfit;
  }

  bool within(int room) const {
    const int balanced = matrix_.cases - state_.lighter - state_.heavier;
    return std::max({state_.lighter, balanced, state_.heavier}) <= room &&
           std::abs(state_.surplus) <= matrix_.ballast;
  }

  bool finish() {
    weighing_.counts = {state_.lighter, matrix_.cases - state_.lighter - state_.heavier,
                        state_.heavier};
    for (std::size_t i = 0; i < words(); ++i) {
      Bits lighter = 0;
      for (int tilt = -matrix_.most_fakes; tilt < 0; ++tilt) lighter |= plane(tilt)[i];
      const Bits balanced = level_[i];
      weighing_.planes[i] = lighter;
      weighing_.planes[words() + i] = balanced;
      weighing_.planes[2 * words() + i] = matrix_.all[i] & ~lighter & ~balanced;
    }
    return true;
  }

  const CaseMatrix& matrix_;
  CoinWeighing& weighing_;
  int reach_;  // planes on each side of level: two stay empty, so that no move needs a range check
  std::int16_t* sides_;
  Bits* level_;
  std::int64_t coin_weight_;
  State state_;
  std::array<int, 2> recent_{-1, -1};  // the coins moved last
};

template <bool kOneWord, int kWays>
bool climb_as(const CaseMatrix& matrix, const ClimbLimits& limits, Random& random,
              CoinWeighing& weighing) {
  const auto climb = [&] {
    return CoinClimber<kOneWord, kWays>(matrix, weighing).climb(limits, random);
  };
  return limits.wide && has_wide_instructions() ? run_wide(climb) : climb();
}

}  // namespace

bool climb_coins(const CaseMatrix& matrix, const ClimbLimits& limits, Random& random,
                 CoinWeighing& weighing) {
  const auto climb = matrix.words == 1
                         ? (matrix.ways == 1 ? climb_as<true, 1> : climb_as<true, 2>)
                         : (matrix.ways == 1 ? climb_as<false, 1> : climb_as<false, 2>);
  return climb(matrix, limits, random, weighing);
}

}  // namespace assay
