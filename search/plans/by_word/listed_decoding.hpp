// How many cases a plan fails to tell apart, kept up while its letters change one at a time. It
// asks the instrument only what each case may show, so it serves every rule.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/model/position.hpp"
#include "search/runtime/random.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::plans {

// The cases of a position, over its coins numbered from 0, class by class.
struct ListedCases {
  struct Fake {
    std::uint32_t coin;
    int excess;
    auto operator<=>(const Fake&) const = default;
  };
  struct Case {
    std::vector<Fake> fakes;
    int lies;
  };
  // Cases with the same fakes and the same answer, which a plan need not tell apart.
  struct Kin {
    std::vector<Case> cases;
    int label = 0;  // numbered from 0, under a goal with labels
  };

  // Nothing when there are too many. Where answers overlap, all cases are to be told apart, if that
  // is enough.
  static std::optional<ListedCases> of(const Position& position);

  std::vector<Kin> kin;
  std::vector<std::vector<std::uint32_t>> kin_of;  // by coin: those in which it is fake
  int labels = 1;
  bool plain = true;  // each kin is one case, which gives one sequence of outcomes
};

// Each sequence of outcomes has a slot, and each kin is entered in the slots of those that it may
// give. Long sequences share slots, which can only make a plan seem worse than it is.
class ListedDecoding {
 public:
  // At first no coin is weighed. Throws CutShort if the entries are too many.
  ListedDecoding(const ListedCases& listed, const Instrument& instrument, Budget length,
                 StepMeter& meter);

  // 1 for the left pan, -1 for the right, and 0 for neither.
  int letter(std::size_t coin, Budget weighing) const {
    return letters_[coin * length_ + weighing];
  }
  void set(std::size_t coin, Budget weighing, int letter);

  // The pairs of entries that share a slot, and have different answers.
  std::int64_t errors() const { return errors_; }

  // A coin that is fake in a kin which is confused with another, if a few tries find one.
  std::optional<std::size_t> confused_coin(Random& random) const;

 private:
  int tilt(const ListedCases::Case& one, Budget weighing) const;
  unsigned shown_at(int tilt) const { return shown_[tilt + most_tilt_]; }
  int rivals(std::uint32_t slot, int label) const;  // the entries there with another answer
  void enter(std::uint32_t slot, int label);
  void withdraw(std::uint32_t slot, int label);
  void enter_anew(std::size_t kin);

  const ListedCases& listed_;
  Budget length_;
  StepMeter& meter_;
  std::size_t outcomes_;
  int most_tilt_ = 0;
  std::vector<unsigned> shown_;        // by tilt: a bit for each outcome that is true of it
  std::vector<std::uint32_t> places_;  // by weighing: what a unit of its outcome adds to the slot
  std::uint32_t mask_ = 0;
  std::vector<std::int8_t> letters_;
  std::vector<std::vector<std::uint32_t>> slots_;       // by kin
  std::vector<std::int32_t> entries_;                   // by slot and label
  std::vector<std::pair<std::uint32_t, int>> reports_;  // slots, with the lies that are left
  std::int64_t errors_ = 0;
};

}  // namespace assay::plans
