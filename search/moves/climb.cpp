#include "search/moves/climb.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <limits>

#include "engine/model/position.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

double dot(const std::array<double, 4>& a, const std::array<double, 4>& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

// Roughly, as it only sizes the effort.
double count_placements(const Position& position) {
  double placements = 0.5;
  for (const Coins size : position.sizes) {
    const auto coins = static_cast<double>(size);
    placements = std::min(1e18, placements * (coins + 1) * (coins + 2) / 2);
  }
  return placements;
}

}  // namespace

std::size_t climbs_worth_making(const Position& position, std::size_t most) {
  return std::min(most, static_cast<std::size_t>(1 + std::sqrt(count_placements(position)) / 8));
}

int steps_of_a_climb(const Position& position) {
  const auto cases = static_cast<double>(position.cases());
  return static_cast<int>(std::min({tuning::kMostClimbSteps, 8 + 4 * std::sqrt(cases),
                                    1 + std::sqrt(count_placements(position)) / 2}));
}

Climb::Climb(const Position& position, Budget budget)
    : position_(position),
      outcome_room_(outcome_room(position, budget)),
      counter_(position, outcome_room_ ? outcome_room_->weight : std::span<const Count>{}),
      placement_(position.sizes.size()) {
  counter_.place(placement_);
  const Count whole = counter_.loads()[index(Outcome::balanced)];
  share_.fill(whole / 3);
  room_.fill(kHuge);
  if (outcome_room_) room_ = outcome_room_->room;
  for (std::size_t i = 0; i < aim_.size(); ++i) {
    const Count even = std::min(room_[i], (whole + 2) / 3);
    aim_[i] = tuning::aim_of_a_climb(even, room_[i]);
    // Round numbers may take this level's share of the room, if every other level below does too.
    tolerable_[i] =
        std::max(aim_[i], even + std::min((room_[i] - even) / (budget / 2 + 1), even / 3));
  }
  coin_weight_ =
      std::max(1.0, static_cast<double>(whole) / static_cast<double>(position.suspects()));
  steps_ = steps_of_a_climb(position);

  patience_ = static_cast<int>(std::min<Count>(
      steps_, whole / (tuning::kCasesPerPatientStep * position.patterns.term_count() + 1)));
}

std::optional<Placement> Climb::find(std::uint64_t seed, bool scattered) {
  Random random(seed);
  start(random, scattered);
  std::optional<Placement> best;
  Count best_load = kHuge;
  for (int step = 0; step < steps_; ++step) {
    Watch::poll();
    if (step % tuning::kStepsBetweenKicks == 0) {
      if (step > 0) kick(random);
      descend(random);
    } else {
      wander(random);
    }
    assert(loads_ == counter_.loads() && pans_ == total(placement_));
    if (within(aim_)) {
      if (tolerable_ != aim_) round_off();
      return placement_;
    }
    if (within(room_) && std::ranges::max(loads_) < best_load) {
      best = placement_;
      best_load = std::ranges::max(loads_);
    }
    if (best && step >= patience_) break;
  }
  return best;
}

std::optional<Placement> Climb::find_mirrored(std::uint64_t seed) {
  mirrored_ = true;
  for (std::size_t i = 0; i < aim_.size(); ++i) {
    aim_[i] = tuning::aim_of_a_mirrored_climb(std::min(room_[i], share_[i] + 1), room_[i]);
    tolerable_[i] = std::max(tolerable_[i], aim_[i]);
  }
  Random random(seed);
  start(random, false);
  for (int descents = 0; descents < tuning::kMirroredDescents; ++descents, kick(random)) {
    Watch::poll();
    descend(random);
    if (!within(aim_)) continue;
    round_off();
    return placement_;
  }
  return std::nullopt;
}

// Spends a share of the room to spare on making the cuts round numbers, so that more positions
// recur.
void Climb::round_off() {
  for (std::size_t cls = 0; cls < placement_.size(); ++cls) {
    const Coins size = position_.sizes[cls];
    const Cut cut = placement_[cls];
    if (cut == Cut{} || cut.left == size || cut.right == size) continue;
    counter_.focus(cls, loads_);
    const OutcomeCounts loads = loads_;
    for (auto unit = static_cast<Coins>(std::bit_ceil<Count>(size)); unit > 1; unit /= 2) {
      const auto rounded = [&](Coins value) { return (value + unit / 2) / unit * unit; };
      Cut round{std::min(size, rounded(cut.left)), 0};
      round.right = std::min(size - round.left, rounded(cut.right));
      if (!fits(cls, round)) continue;
      move(cls, round, counter_.loads_if(parts_of(round, size)));
      if (within(tolerable_)) break;
      move(cls, cut, loads);
    }
  }
}

void Climb::descend(Random& random) {
  const std::size_t classes = placement_.size();
  std::size_t cls = random.below(classes);
  std::size_t unimproved = 0;
  for (std::size_t visit = 0;
       unimproved < classes && visit < tuning::kMostVisitsOfDescent * classes; ++visit) {
    cls = cls + 1 == classes ? 0 : cls + 1;
    unimproved = improve(cls) ? 1 : unimproved + 1;
    if (within(aim_)) return;
  }
}

// Tabu search: makes the best move of one coin, even uphill, but not into a part that one just
// left.
void Climb::wander(Random& random) {
  struct Move {
    double cost = std::numeric_limits<double>::infinity();
    std::size_t from = 0;  // a part
    Cut cut{};
    OutcomeCounts loads{};
  } best;
  constexpr std::array kOneCoin{Cut{1, 0}, Cut{0, 1}, Cut{0, 0}};  // by side
  const std::size_t classes = placement_.size();
  const std::size_t first = random.below(classes);
  const std::size_t considered = random.below(tuning::kStepsPerRandomMove) == 0 ? 1 : classes;
  for (std::size_t seen = 0; seen < considered; ++seen) {
    const std::size_t cls = (first + seen) % classes;
    counter_.focus(cls, loads_);
    for (std::size_t from = 0; from < kSideCount; ++from) {
      for (const std::size_t to : {(from + 1) % kSideCount, (from + 2) % kSideCount}) {
        const Cut cut{placement_[cls].left + kOneCoin[to].left - kOneCoin[from].left,
                      placement_[cls].right + kOneCoin[to].right - kOneCoin[from].right};
        if (!fits(cls, cut) || std::ranges::count(just_left_, part(cls, kSides[to])) > 0) continue;
        const OutcomeCounts loads = counter_.loads_if(parts_of(cut, position_.sizes[cls]));
        const Miss there = miss(loads, pans_if(cls, cut));
        if (dot(there, there) < best.cost)
          best = {dot(there, there), part(cls, kSides[from]), cut, loads};
      }
    }
  }
  if (std::isinf(best.cost)) return kick(random);
  move(class_of_part(best.from), best.cut, best.loads);
  just_left_ = {best.from, just_left_[0]};
}

// From empty pans, descent moves whole classes first and so cuts few. Positions then stay simple
// and recur. A scattered start reaches the other weighings.
void Climb::start(Random& random, bool scattered) {
  for (std::size_t cls = 0; cls < placement_.size(); ++cls) {
    const Coins size = scattered ? position_.sizes[cls] : 0;
    const Coins left = random.below(size * 2 / 3 + 2) % (size + 1);
    placement_[cls] = {left, random.below(size - left + 1)};
  }
  counter_.place(placement_);
  pans_ = total(placement_);
  move(0, placement_[0], counter_.loads());
}

bool Climb::improve(std::size_t cls) {
  counter_.focus(cls, loads_);
  bool improved = false;
  for (int round = 0; round < 8; ++round) {
    bool moved = false;
    for (const Cut direction : {Cut{1, 1}, Cut{1, 0}, Cut{0, 1}, Cut{1, -1}}) {
      moved |= slide(cls, direction);
      if (moved && within(aim_)) return true;
    }
    if (!moved) break;
    improved = true;
  }
  return improved;
}

// One step shows the slope. The loads are nearly linear in the cut, so a leap to the least cost on
// that line is tried next, and halved while it fails.
bool Climb::slide(std::size_t cls, Cut direction) {
  const Cut from = placement_[cls];
  const Coins size = position_.sizes[cls];
  for (const Coins sign : {1, -1}) {
    const auto at = [&](Coins steps) {
      return Cut{from.left + sign * steps * direction.left,
                 from.right + sign * steps * direction.right};
    };
    if (!fits(cls, at(1))) continue;
    const OutcomeCounts loads = counter_.loads_if(parts_of(at(1), size));
    const Miss next = miss(loads, pans_if(cls, at(1)));
    const Miss now = miss(loads_, pans_);
    Miss slope;
    std::ranges::transform(next, now, slope.begin(), std::minus{});
    if (dot(next, next) >= cost_) continue;

    move(cls, at(1), loads);
    const double leap = std::min(-dot(now, slope) / dot(slope, slope), static_cast<double>(size));
    const Parts parts = parts_of(from, size);
    Coins steps = std::llround(leap);
    for (const auto& [have, change] :
         {std::pair{parts.left, sign * direction.left},
          std::pair{parts.right, sign * direction.right},
          std::pair{parts.off, -sign * (direction.left + direction.right)}})
      if (change < 0) steps = std::min(steps, have / -change);
    for (; steps > 1; steps /= 2) {
      const OutcomeCounts far = counter_.loads_if(parts_of(at(steps), size));
      if (const Miss there = miss(far, pans_if(cls, at(steps))); dot(there, there) < cost_) {
        move(cls, at(steps), far);
        break;
      }
    }
    return true;
  }
  return false;
}

void Climb::kick(Random& random) {
  const std::size_t cls = random.below(placement_.size());
  const Coins size = position_.sizes[cls];
  const Coins reach = std::min<Coins>(size, Coins{1} << random.below(4));
  const auto nudged = [&](Coins value) { return value - reach + random.below(2 * reach + 1); };
  Cut cut = placement_[cls];
  if (mirrored_) cut.left = cut.right = random.below(size / 2 + 1);
  while (!mirrored_ && (cut == placement_[cls] || !fits(cls, cut)))
    cut = {nudged(placement_[cls].left), nudged(placement_[cls].right)};
  counter_.focus(cls, loads_);
  move(cls, cut, counter_.loads_if(parts_of(cut, size)));
}

void Climb::move(std::size_t cls, Cut cut, const OutcomeCounts& loads) {
  pans_ = pans_if(cls, cut);
  placement_[cls] = cut;
  counter_.place(cls, parts_of(cut, position_.sizes[cls]));
  loads_ = loads;
  const Miss now = miss(loads_, pans_);
  cost_ = dot(now, now);
}

bool Climb::fits(std::size_t cls, Cut cut) const {
  return cut.left >= 0 && cut.right >= 0 && cut.left + cut.right <= position_.sizes[cls] &&
         (!mirrored_ || cut.left == cut.right);
}

Cut Climb::pans_if(std::size_t cls, Cut cut) const {
  return {pans_.left + cut.left - placement_[cls].left,
          pans_.right + cut.right - placement_[cls].right};
}

// The coins by which the pans are too unequal or too full.
Coins Climb::misfit(Cut pans) const {
  const PanRule rule = position_.pans();
  return rule.shortfall(pans) + 4 * rule.overload(pans);
}

Climb::Miss Climb::miss(const OutcomeCounts& loads, Cut pans) const {
  const auto off = [&](std::size_t i) {
    return static_cast<double>(static_cast<std::int64_t>(loads[i] - share_[i]));
  };
  return {off(0), off(1), off(2), 2 * coin_weight_ * static_cast<double>(misfit(pans))};
}

bool Climb::within(const OutcomeCounts& limits) const {
  return loads_[0] <= limits[0] && loads_[1] <= limits[1] && loads_[2] <= limits[2] &&
         position_.pans().allows(pans_);
}

}  // namespace assay
