#include "search/games/masks.hpp"

#include <algorithm>
#include <bit>

#include "engine/base/watch.hpp"

namespace assay::games {
namespace {

constexpr std::size_t kMostMaskBits = 64;

}  // namespace

Masks::Masks(const Arena& arena, bool wanted) : arena_(arena) {
  const std::size_t bits = std::max(1U, arena.most_outcomes()) + (arena.has_exits() ? 1 : 0);
  if (!wanted || bits > kMostMaskBits) return;
  bits_ = bits;
  planes_ = (bits + 7) / 8;
  stride_ = padded_tests() * planes_;
  shows_.resize(std::max<std::size_t>(1, arena.states()) * stride_);  // loops step along a row
  stays_.resize(arena.still() ? 0 : shows_.size());
  for (State state = 0; state < arena.states(); ++state) {
    Watch::count(arena.tests());
    for (Test test = 0; test < arena.tests(); ++test) {
      const std::size_t cell = state * stride_ + test / kLanes * kLanes * planes_ + test % kLanes;
      const auto set = [&](std::vector<std::uint8_t>& masks, std::size_t bit) {
        masks[cell + bit / 8 * kLanes] |= static_cast<std::uint8_t>(1U << bit % 8);
      };
      bool moves = false;
      arena.for_each_move(state, test, [&](std::uint32_t outcome, State to) {
        moves = true;
        set(shows_, outcome);
        if (!stays_.empty() && to == state) set(stays_, outcome);
      });
      if (!moves) set(shows_, bits - 1);
    }
  }
}

void Masks::mark_keeping_together(Block block, std::span<std::uint8_t> marks) const {
  if (bits_ == 0) {
    for (Test test = 0; test < arena_.tests(); ++test) {
      const auto all_stay = [&](std::uint32_t shown) {
        return std::ranges::all_of(block, [&](State state) {
          bool stays = false;
          arena_.for_each_move(state, test, [&](std::uint32_t outcome, State to) {
            stays = stays || (outcome == shown && to == state);
          });
          return stays;
        });
      };
      arena_.for_each_move(block.front(), test, [&](std::uint32_t outcome, State) {
        if (all_stay(outcome)) marks[test] = 1;
      });
    }
    return;
  }
  as_wide_as_may_be([&] {
    const std::uint8_t* masks = arena_.still() ? shows_.data() : stays_.data();
    for (std::size_t first = 0; first < marks.size(); first += kLanes) {
      for (std::size_t plane = 0; plane < planes_; ++plane, masks += kLanes) {
        const std::uint8_t outcomes = outcome_bits(plane);
        Lanes common = Lanes{} + outcomes;
        for (const State state : block) common &= *lanes_at(masks + state * stride_);
        *lanes_at(&marks[first]) |= common;
      }
    }
  });
}

std::uint8_t Masks::outcome_bits(std::size_t plane) const {
  const bool has_the_exits = arena_.has_exits() && plane + 1 == planes_;
  return static_cast<std::uint8_t>(has_the_exits ? ~(1U << (bits_ - 1) % 8) : ~0U);
}

bool Masks::can_settle() const {
  return bits_ > 0 && (arena_.labels_decide() || !arena_.answer_bits().empty());
}

// An outcome fails if two labels show it, or if any does where only an exit wins.
void Masks::add_shared_outcomes(Block block, const std::uint8_t* plane, Lanes& failed) const {
  Lanes seen = arena_.has_answers() ? Lanes{} : ~Lanes{};
  Lanes so_far{};
  Label label = kNoLabel;
  for (const State state : block) {
    if (arena_.label(state) != label) seen |= so_far;
    label = arena_.label(state);
    so_far |= *lanes_at(plane + state * stride_);
    failed |= seen & *lanes_at(plane + state * stride_);
  }
}

// An outcome fails if each answer is wrong in some state that shows it.
void Masks::add_outcomes_without_an_answer(Block block, const std::uint8_t* plane,
                                           Lanes& failed) const {
  const std::span<const std::uint64_t> answers = arena_.answer_bits();
  std::uint64_t left = 0;
  for (const State state : block) left |= answers[state];
  Lanes all_wrong = ~Lanes{};
  for (; left != 0; left &= left - 1) {
    Words wrong{};
    for (const State state : block)
      wrong |= reinterpret_cast<Words>(*lanes_at(plane + state * stride_)) &
               ((answers[state] >> std::countr_zero(left) & 1) - 1);
    all_wrong &= reinterpret_cast<Lanes>(wrong);
  }
  failed |= all_wrong;
}

Test Masks::first_to_settle(Position position) const {
  const std::vector<Block> several =
      arena_.puzzle().fixed ? blocks_of(position) : std::vector<Block>{};
  const std::span<const Block> blocks =
      several.empty() ? std::span<const Block>(&position, 1) : several;
  return as_wide_as_may_be([&] {
    const std::uint8_t* masks = shows_.data();
    for (std::size_t first = 0; first < arena_.tests(); first += kLanes) {
      Lanes failed{};
      for (std::size_t plane = 0; plane < planes_; ++plane, masks += kLanes) {
        Lanes outcomes{};
        for (const Block block : blocks)
          arena_.labels_decide() ? add_shared_outcomes(block, masks, outcomes)
                                 : add_outcomes_without_an_answer(block, masks, outcomes);
        const std::uint8_t but_the_exits = outcome_bits(plane);
        failed |= outcomes & but_the_exits;
      }
      for (std::size_t lane = arena_.tests() - first; lane < kLanes; ++lane) failed[lane] = 1;
      if (!any_lane(failed == 0)) continue;
      for (Test lane = 0;; ++lane)
        if (failed[lane] == 0) return static_cast<Test>(first + lane);
    }
    return arena_.tests();
  });
}

}  // namespace assay::games
