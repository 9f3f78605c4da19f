// A listed game as the search sees it, with every rule worked in.
//
// A *state* is a Possibility, and a test takes it by each of its *moves* to some outcome and state.
// An outcome that wins is no move at all, and nor is one that the truth rules out. So there is one
// way to win: leave states that share an answer, or none. Such a set is *settled*.
//
// A *block* is a set of states that the outcomes so far have not told apart. A strategy faces one
// block at a time. A plan must serve all at once, so a *position* is a list of blocks:
//
//   3 4 9 | 5 6 | 7 8       ascending, with kBreak between them, and none of them settled
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "engine/games/puzzle.hpp"

namespace assay::games {

using State = std::uint32_t;
using States = std::vector<State>;
using Block = std::span<const State>;
using Position = std::span<const State>;
inline constexpr State kBreak = std::numeric_limits<State>::max();

// One of the different tests. Its outcomes are numbered from 0.
using Test = std::uint32_t;

// States with different labels share no answer, and a move keeps the label.
using Label = std::uint32_t;
inline constexpr Label kNoLabel = std::numeric_limits<Label>::max();

// Stops at the first block for which `test` holds.
template <class BlockTest>
bool any_block(Position position, const BlockTest& test) {
  for (auto begin = position.begin(); begin != position.end();) {
    const auto end = std::find(begin, position.end(), kBreak);
    if (test(Block(begin, end))) return true;
    begin = end == position.end() ? end : end + 1;
  }
  return false;
}

std::vector<Block> blocks_of(Position position);
void join_blocks(std::vector<Block>& blocks, States& position);

// Whether each block of `inner` lies within one of `outer`, which is then at least as hard.
bool covers(Position outer, Position inner);

// Stores know their parts by the numbers of the states, so no later release may change those.
class Arena {
 public:
  explicit Arena(Puzzle puzzle);  // throws as Puzzle::start() does

  const Puzzle& puzzle() const { return puzzle_; }
  Block start() const { return start_; }

  State states() const { return static_cast<State>(possibilities_.size()); }
  Possibility possibility(State state) const { return possibilities_[state]; }
  Label label(State state) const { return labels_[state]; }  // which ascends with the state
  Count weight(State state) const { return weights_[state]; }
  std::span<const AnswerId> answers(State state) const;

  Test tests() const { return static_cast<Test>(originals_.size()); }
  TestId original(Test test) const { return originals_[test]; }
  Test stand_in(TestId test) const { return stand_ins_[test]; }  // the first that does the same
  std::span<const OutcomeId> outcomes(Test test) const { return outcomes_[test]; }
  std::uint32_t most_outcomes() const { return most_outcomes_; }

  bool has_answers() const { return !puzzle_.table->must_be_won(); }
  bool has_exits() const { return has_exits_; }  // some state has no move under some test
  bool still() const { return still_; }          // every move keeps its state
  bool own_labels() const { return own_labels_; }
  bool labels_decide() const { return labels_decide_; }  // whether a block is settled
  bool equal_weights() const { return equal_weights_; }

  // Every branch of a block lies within it.
  bool shrinks() const { return !puzzle_.table->changes(); }

  // A strategy is a list of tests, as nothing is learnt on the way, and any order of them will do.
  bool in_any_order() const { return shrinks() && (puzzle_.fixed || most_outcomes_ == 1); }

  // Calls `visit` with the outcome and the state of each move.
  template <class Visit>
  void for_each_move(State state, Test test, const Visit& visit) const {
    const std::uint32_t cell = cells_[state * stride_ + test];
    if (cell < kListed) return visit(cell, state);
    for (const ListedMove* move = &listed_[cell - kListed]; move->to != kBreak; ++move)
      visit(move->outcome, move->to);
  }

  // Where each cell has at most one move, and that keeps the state: its outcome, or else a greater
  // number.
  bool plain() const { return listed_.size() == 1; }
  std::uint32_t plain_outcome(State state, Test test) const {
    return cells_[state * stride_ + test];
  }

  // Bit a is set if the answer a is right. There are none where the labels decide, or where the
  // answers are more than 64.
  std::span<const std::uint64_t> answer_bits() const { return answer_bits_; }

  bool settled(Block block) const {
    if (block.empty() || !has_answers()) return block.empty();
    return labels_decide_ ? labels_[block.front()] == labels_[block.back()]
                          : share_an_answer(block);
  }

 private:
  // A cell below this is the outcome of the one move, which keeps the state. The others are offsets
  // into `listed_`, where each list ends in a move to kBreak.
  static constexpr std::uint32_t kListed = std::uint32_t{1} << 31;

  struct ListedMove {
    std::uint32_t outcome;
    State to;

    auto operator<=>(const ListedMove&) const = default;
  };

  void number_the_states(Situation reachable);
  void list_the_moves();
  std::uint64_t list_the_moves(TestId original, std::vector<OutcomeId>& shown,
                               std::vector<std::uint32_t>& numbers);
  std::vector<OutcomeId> outcomes_by_their_moves(TestId original) const;
  bool same_moves(Test one, Test other) const;
  State state_of(Possibility possibility) const;
  bool share_an_answer(Block block) const;

  Puzzle puzzle_;
  std::vector<Label> case_labels_;
  std::vector<Possibility> possibilities_;
  std::vector<Label> labels_;
  std::vector<Count> weights_;
  std::vector<std::uint64_t> answer_bits_;
  States start_;

  std::vector<TestId> originals_;
  std::vector<Test> stand_ins_;
  Lists<OutcomeId> outcomes_;
  std::uint32_t most_outcomes_ = 0;

  std::size_t stride_;
  std::vector<std::uint32_t> cells_;
  std::vector<ListedMove> listed_{{0, kBreak}};

  bool has_exits_ = false;
  bool still_ = true;
  bool own_labels_ = true;
  bool equal_weights_ = true;
  bool labels_decide_ = true;
};

}  // namespace assay::games
