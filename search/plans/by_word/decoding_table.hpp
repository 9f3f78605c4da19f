// The decoding table of a plan that is built word by word.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "search/plans/by_word/signed_word.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::plans {

// The patterns of a position and all their parts, linked by the adding of one fake.
class PartialPatterns {
 public:
  static constexpr int kNone = -1;

  struct Partial {
    int lies = kNone;  // kNone unless it is a whole pattern
    int label = 0;
    bool grows = false;
  };

  // Nothing when there are too many parts. Partial 0 has no fake.
  static std::optional<PartialPatterns> of(const Position& position);

  const Partial& partial(int at) const { return partials_[at]; }
  int with_fake(int at, std::size_t cls, bool heavy) const { return next_[link(at, cls, heavy)]; }

 private:
  std::size_t link(int at, std::size_t cls, bool heavy) const {
    return 2 * (at * classes_ + cls) + (heavy ? 1 : 0);
  }

  std::size_t classes_ = 0;
  std::vector<Partial> partials_;
  std::vector<int> next_;
};

// Enters each case whose fakes all have their words under every outcome sequence that it can
// report. More coins only bring more cases, so a clash of two answers is final.
class DecodingTable {
 public:
  static constexpr Budget kMaxLength = 12;

  struct Mark {
    std::size_t lots;
    std::size_t growing;
    std::size_t changes;
  };

  DecodingTable(const PartialPatterns& partials, AnswerForm form, Budget length, StepMeter& meter);

  // Adds a lot, and returns false on a clash. Where the fakes are to be named a lot is one coin.
  // Where genuine coins are wanted nothing clashes, and there is room for 64 lots.
  bool add(std::size_t cls, const SignedWord& word, int count);

  Mark mark() const { return {lots_, growing_.size(), changes_.size()}; }
  void undo(const Mark& mark);

  // By outcome sequence: 0 when no case reports it, else a tag for the answer. Where genuine coins
  // are wanted, a bit for each lot that may then hold a fake.
  const std::vector<std::uint64_t>& entries() const { return entries_; }

 private:
  // Some or all of the fakes of a case.
  struct PartialCase {
    SignedWord tilts{};
    std::uint64_t tag = 0;
    int partial = 0;
  };

  struct Change {
    std::size_t sequence;
    std::uint64_t before;
  };

  bool grow(const PartialCase& fakes, std::size_t cls, const SignedWord& word, int count,
            bool heavy);
  bool keep(const PartialCase& fakes);
  bool enter(std::size_t sequence, std::uint64_t tag, int lies, std::size_t place);

  const PartialPatterns& partials_;
  AnswerForm form_;
  Budget length_;
  StepMeter& meter_;
  std::size_t lots_ = 0;
  std::vector<PartialCase> growing_;  // those that more fakes can join
  std::vector<std::uint64_t> entries_;
  std::vector<Change> changes_;
};

}  // namespace assay::plans
