// When a branch is lost, its lemma needs only some of the coins, in their slots. Every round that
// has at least those is refuted with it, and the walk goes back to the last class that the lemma
// needs.
#include "search/scales/enumeration.hpp"

#include <algorithm>
#include <limits>

#include "engine/scales/boxes.hpp"
#include "search/scales/tally.hpp"

namespace assay::scales {

class Enumeration {
 public:
  Enumeration(Prover& prover, const Heap& heap, const Position& position, Budget budget)
      : prover_(prover),
        heap_(heap),
        position_(position),
        budget_(budget),
        learns_(prover.setup.monotone && prover.uses(Idea::partial_weighings)),
        tally_(prover.setup, position, one_less(budget), prover.uses(Idea::counting)),
        boxes_(prover.setup, prover.slots, position, prover.skips_mirror_images(position), *this),
        waiting_(position.classes.size()) {}

  LemmaPtr run() {
    if (boxes_.walk()) return found_;
    const Result lost = Finished(budget_ == kNoBudget ? Ground::dead_end : Ground::every_weighing)
                            .if_none_passed(0, 0);
    return prover_.keep({heap_, budget_, lost.loss(), std::move(citations_)});
  }

  bool admits(std::size_t cls) {
    prover_.meter.spend(4);
    if (is_refuted(cls)) return false;
    if (prover_.setup.rules.truth || prover_.setup.rules.shuffled) return true;
    const std::size_t mark = tally_.mark();
    const bool fits = tally_.add(cls, boxes_.placement(), prover_.meter);
    return tally_.undo(mark), fits;
  }

  template <class Next>
  bool placed(std::size_t cls, const Next& next) {
    prover_.meter.spend(4);
    if (is_refuted(cls)) return false;
    const std::size_t mark = tally_.mark();
    bool ended = false;
    if (tally_.add(cls, boxes_.placement(), prover_.meter))
      ended = cls + 1 == position_.classes.size() ? wins() : (pass_on(cls), next());
    tally_.undo(mark);
    if (refuted_from_ == cls) refuted_from_ = kNowhere;
    return ended;
  }

 private:
  static constexpr std::size_t kNowhere = std::numeric_limits<std::size_t>::max();

  // A refutation is a list of these, by class, and ends in one without coins.
  struct Need {
    std::uint32_t cls;
    std::uint32_t slot;
    Coins coins;
  };

  // The rests of the refutations whose needs the earlier classes meet.
  struct Waiting {
    std::vector<const Need*> due;  // they need no later class
    std::vector<const Need*> later;
  };

  // The first need that is not of this class, or null if some need of it is not met.
  const Need* past(const Need* need, std::size_t cls) const {
    for (; need->coins > 0 && need->cls == cls; ++need)
      if (boxes_.low(cls, need->slot) < need->coins) return nullptr;
    return need;
  }

  bool is_refuted(std::size_t cls) {
    prover_.meter.spend(waiting_[cls].due.size() / 4);
    return cls > refuted_from_ || std::ranges::any_of(waiting_[cls].due, [&](const Need* need) {
             return past(need, cls);
           });
  }

  void wait(const Need* need, std::size_t cls) {
    const Need* end = need;
    while (end->coins > 0 && end->cls == cls) ++end;
    (end->coins == 0 ? waiting_[cls].due : waiting_[cls].later).push_back(need);
  }

  void pass_on(std::size_t cls) {
    waiting_[cls + 1].due.clear();
    waiting_[cls + 1].later.clear();
    prover_.meter.spend(waiting_[cls].later.size() / 2);
    for (const Need* need : waiting_[cls].later)
      if (const Need* rest = past(need, cls)) wait(rest, cls + 1);
  }

  void learn(const Link& lost) {
    if (!learns_ && !prover_.records) return;
    Citation citation = prover_.citation_of(boxes_.placement(), lost);
    if (learns_) {
      std::vector<Need>& needs = needs_.emplace_back();
      for (const Part& part : citation.parts) needs.push_back({part.cls, part.slot, part.size});
      refuted_from_ = needs.empty() ? 0 : needs.back().cls;
      needs.push_back({0, 0, 0});
      const Need* need = needs.data();
      for (std::size_t cls = 0; cls <= refuted_from_; need = past(need, cls++)) wait(need, cls);
    }
    if (prover_.records) citations_.push_back(std::move(citation));
  }

  bool wins() {
    const Prover::Trial trial = prover_.try_round(heap_, position_, boxes_.placement(), budget_);
    if (trial.refutes.lemma) learn(trial.refutes);
    return (found_ = trial.decides) != nullptr;
  }

  Prover& prover_;
  const Heap& heap_;
  const Position& position_;
  Budget budget_;
  bool learns_;
  Tally tally_;
  Boxes<Enumeration> boxes_;

  std::vector<std::vector<Need>> needs_;
  std::vector<Waiting> waiting_;         // by class
  std::size_t refuted_from_ = kNowhere;  // the classes up to this one refute all that follows them
  std::vector<Citation> citations_;
  LemmaPtr found_;
};

LemmaPtr try_every_round(Prover& prover, const Heap& heap, const Position& position,
                         Budget budget) {
  return Enumeration(prover, heap, position, budget).run();
}

}  // namespace assay::scales
