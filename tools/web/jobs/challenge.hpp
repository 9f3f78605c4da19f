// A person chooses the weighings, and the balance gives the worst outcomes that the rules allow.
#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "search/posed.hpp"

namespace assay::web {

class Challenge {
 public:
  // The arguments must outlive it. Without a budget, any number of weighings may be made.
  // `patience` limits each short search: one that the player waits for without having asked.
  Challenge(Solver& solver, const Rules& rules, std::optional<Budget> budget,
            std::chrono::milliseconds patience);

  // Answers a legal weighing with the outcome after which the most weighings are needed. A fixed
  // plan has to suit all outcomes, so then the earlier ones are chosen anew: those that leave the
  // most cases unsettled.
  void weigh(const Weighing& weighing);

  // Takes up a legal record of an earlier call. False if no case allows its outcome.
  bool replay(const Record& record);

  const std::vector<Record>& records() const { return records_; }
  Plan weighings() const;

  // As it was after the first `made` weighings, with the outcomes that they had then.
  const Knowledge& knowledge(std::size_t made) const { return knowledge_[made]; }
  const Knowledge& knowledge() const { return knowledge_.back(); }

  std::optional<Budget> weighings_left() const { return left_after(records_.size()); }
  bool over() const { return knowledge().settled() || weighings_left() == 0; }

  // Whether the rest can be solved, as far as a short search tells. If not, it is of the earliest
  // point from which the game is known to be lost.
  struct Prospect {
    std::size_t made;
    Solution rest{};
    bool of_the_plan = false;  // it was decided for all outcomes of a fixed plan together
  };
  Prospect prospect() const;

  // A weighing that wins, or nothing when none is found. Throws Stopped.
  std::optional<Weighing> hint() const;

 private:
  struct Ending;

  void answer_one(const Weighing& weighing);
  void answer_all(const Plan& plan);
  void find_worst(const Plan& plan, std::vector<Record>& way, const Knowledge& reached,
                  std::optional<Ending>& worst) const;

  std::optional<Budget> left_after(std::size_t made) const;
  Solution solve_after(std::size_t made) const;
  Solution complete_after(std::size_t made) const;
  Prospect decide_after(std::size_t made) const;
  Prospect try_after(std::size_t made) const;
  Budget weighings_needed(const Knowledge& knowledge) const;

  Solver& solver_;
  const Rules& rules_;
  std::optional<Budget> budget_;
  std::chrono::milliseconds patience_;
  std::vector<Record> records_;
  std::vector<Knowledge> knowledge_;  // at the start, and after each record
};

}  // namespace assay::web
