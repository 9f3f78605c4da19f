// A puzzle on other scales as it was posed, and its steps of the schedule.
#pragma once

#include <map>
#include <memory>

#include "search/driver/round.hpp"
#include "search/scales/node.hpp"
#include "search/scales/prover.hpp"

namespace assay::scales {

class Posed {
 public:
  // Throws BadInput.
  explicit Posed(const Rules& rules) : start(rules), slots(start.setup()) {}

  // Below this, counting refutes every budget.
  Budget least_by_counting() const;

  const Known start;
  const Slots slots;
};

// The searches for one budget. Each keeps what it has found from one effort to the next.
class Question {
 public:
  Question(const Posed& puzzle, Budget budget, const Context& context, bool recording = false)
      : puzzle_(puzzle), budget_(budget), context_(context), records_(recording) {}

  // Never open: a search that cannot go on throws Stopped. A win is a guide.
  Result decide();

  // Once it is lost. The parts of the link are the classes of the start.
  const Link& refutation() const;

  // The steps.
  static Result count_the_cases(Round& round);
  static void take_the_first_words(Round& round);
  static void divide_evenly(Round& round);
  static void survey(Round& round);
  static void refute_every_strategy(Round& round);

  static void assign_words(Round& round);
  static void try_all_rounds(Round& round);

 private:
  // In the order of the schedule.
  enum class Way : std::uint8_t {
    first_words,
    all_classes,
    few_classes,
    single_coins,
    survey,
    adaptive,

    words,
    all_rounds
  };

  struct Line {
    std::unique_ptr<Prover> prover{};
    Heap heap{};
    std::vector<int> class_of{};
    Link lost{};
    bool over = false;
  };

  using Work = std::function<Result(Line&)>;
  Line& line_of(Way way);
  Attempt attempt_of(Way way, std::uint64_t steps, Work work);
  void propose(Round& round, Way way, std::uint64_t steps, Work work);
  Result conclude(Line& line, const LemmaPtr& lemma, bool may_win = true) const;
  Result look_for_a_dead_end(Line& line) const;

  const Posed& puzzle_;
  Budget budget_;
  const Context& context_;
  bool records_;
  std::optional<Setup> adaptive_;  // the rules of a plan without that rule

  std::map<Way, Line> lines_;
};

}  // namespace assay::scales
