// What a round does to a position.
#pragma once

#include <span>
#include <vector>

#include "engine/scales/spread.hpp"

namespace assay::scales {

// What an outcome leaves. Its classes are the parts of the round.
struct Branch {
  Code outcome = 0;
  Position position;
};

// For each scale, the readings that it may report, ascending.
using Alphabets = std::vector<std::vector<Coins>>;

// It owns what it returns, until the next call.
class Splitter {
 public:
  explicit Splitter(const Setup& setup) : setup_(setup), spread_(setup.effects) {}

  // A branch for each outcome that can be reported, ascending. A strategy that serves the readings
  // that some case truly gives serves any other too, as that leaves less than each of them. So only
  // those count, unless `alphabets` are given.
  std::span<Branch> branches(const Position& position, const Placement& placement,
                             const Alphabets* alphabets = nullptr);

  // What must be won next: each branch that is not settled, or for a plan one with all such blocks.
  std::span<Branch> children(const Position& position, const Placement& placement, bool plan);

  std::span<const Branch> all() const { return {branches_.data(), used_}; }  // the settled ones too

  // Of the last call: if each block has an outcome that leaves all of it, that of the first.
  std::optional<Code> idle() const;
  Alphabets true_readings() const;

 private:
  Position& branch_of(Code outcome);
  void report(std::size_t row, const Alphabets& alphabets, Digits& readings, const Digits& tilts,
              int lies);
  void join_for_a_plan();

  const Setup& setup_;
  Spreader<Count, true> spread_;
  Position spreads_;
  std::vector<Code> tilts_;  // of each spread
  std::vector<std::uint32_t> blocks_;
  std::vector<Branch> branches_;
  std::size_t used_ = 0;
  std::vector<std::pair<Code, std::size_t>> places_;  // of the branches, by outcome
  std::optional<Code> true_outcome_;
};

}  // namespace assay::scales
