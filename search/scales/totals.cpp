#include "search/scales/totals.hpp"

#include <algorithm>

#include "engine/scales/boxes.hpp"
#include "search/runtime/tuning.hpp"
#include "search/scales/counting.hpp"
#include "search/scales/tally.hpp"

namespace assay::scales {

// The rounds of one position.
class Totals::Search {
 public:
  Search(Totals& totals, const Heap& heap, Budget budget, Count ceiling, Count floor)
      : totals_(totals),
        prover_(totals.prover_),
        position_(position_of(heap)),
        proof_{heap, budget},
        below_(ceiling + 1),
        floor_(floor),
        tally_(prover_.setup, position_, one_less(budget), prover_.uses(Idea::counting)),
        boxes_(prover_.setup, prover_.slots, position_, prover_.skips_mirror_images(position_),
               *this) {}

  Bounds run() {
    const auto even = climb(prover_.setup, prover_.slots, position_, Breadth::all_classes,
                            hash_of(proof_.heap), prover_.meter);
    if ((even && attains_the_floor(*even)) || boxes_.walk()) return {floor_, nullptr, best_};
    proof_.total = below_;
    return {below_, std::make_shared<const Lemma>(std::move(proof_)), best_};
  }

  static bool admits(std::size_t /*cls*/) { return true; }

  template <class Next>
  bool placed(std::size_t cls, const Next& next) {
    const std::size_t mark = tally_.mark();
    const bool ended =
        tally_.add(cls, boxes_.placement(), prover_.meter) &&
        (cls + 1 < position_.classes.size() ? next() : attains_the_floor(boxes_.placement()));
    return tally_.undo(mark), ended;
  }

 private:
  struct Child {
    Heap heap;
    std::vector<int> class_of;
    Code outcome;
    Bounds bounds{};
  };

  bool attains_the_floor(const Placement& round) {
    const Setup& setup = prover_.setup;
    const Budget left = one_less(proof_.budget);
    ++prover_.search.counters.weighings;
    prover_.meter.spend(20 + 4 * position_.term_count());
    const std::span<const Branch> branches = splitter_.children(position_, round, false);
    Count total = position_.cases();
    for (const Branch& branch : branches) total += Counting(setup, branch.position).least_total();
    if (total >= below_ || splitter_.idle() || (left == 0 && !branches.empty())) return false;

    std::vector<Child> children;
    total = position_.cases();
    for (const auto& [outcome, raw] : branches) {
      Child& child = children.emplace_back(Child{{}, {}, outcome});
      prover_.cut(raw, child.heap, child.class_of);
      // Without a limit on uses, a part of what can be won can be won too.
      const LemmaPtr lemma =
          left != kNoBudget || setup.rules.uses ? prover_.decide(child.heap, left) : nullptr;
      if (lemma && lemma->loss) {
        if (prover_.records)
          proof_.citations.push_back(
              prover_.citation_of(round, link_to(lemma, child.heap, child.class_of)));
        return false;
      }
      child.bounds = totals_.least(child.heap, left, 0);
      total += child.bounds.at_least;
    }
    for (auto child = children.begin(); child != children.end() && total < below_; ++child) {
      total -= child->bounds.at_least;
      child->bounds = totals_.least(child->heap, left, below_ - 1 - total);
      total += child->bounds.at_least;
    }
    if (prover_.records) proof_.forks.push_back(fork_of(round, children, &Bounds::proof));
    if (total >= below_) return false;

    Lemma best{.heap = proof_.heap,
               .budget = 1,
               .win = fork_of(round, children, &Bounds::best),
               .total = total};
    for (const Link& link : best.win->links)
      best.budget = std::max(best.budget, link.lemma->budget + 1);
    for (const Branch& settled : splitter_.all().subspan(branches.size()))
      best.win->links.push_back({.outcome = settled.outcome});
    best_ = std::make_shared<const Lemma>(std::move(best));
    return (below_ = total) == floor_;
  }

  static Fork fork_of(const Placement& round, const std::vector<Child>& children,
                      LemmaPtr Bounds::*lemma) {
    Fork fork{round};
    for (const Child& child : children)
      if (child.bounds.*lemma)
        fork.links.push_back(
            link_to(child.bounds.*lemma, child.heap, child.class_of, child.outcome));
    return fork;
  }

  Totals& totals_;
  Prover& prover_;
  const Position position_;
  Lemma proof_;
  Count below_;  // what a round must beat
  Count floor_;
  LemmaPtr best_;
  Splitter splitter_{prover_.setup};
  Tally tally_;
  Boxes<Search> boxes_;
};

// Each round that is not idle rules out a case, so a budget of as many as there are cases is none.
const Totals::Bounds& Totals::least(const Heap& heap, Budget budget, Count ceiling) {
  double cases = 0;
  for (const Piece* piece : heap) cases += piece->cases;
  if (budget >= cases) budget = kNoBudget;
  Bounds& bounds = known_[{heap, budget}];
  if (bounds.at_least == 0)
    bounds.at_least = Counting(prover_.setup, position_of(heap)).least_total();
  if (bounds.best || bounds.at_least > ceiling) return bounds;
  if (++depth_ > tuning::kDeepestSurvey) throw PositionTooLarge("a strategy is too long");
  ++prover_.search.counters.positions;
  const Bounds found = Search(*this, heap, budget, ceiling, bounds.at_least).run();
  --depth_;
  return bounds = {found.at_least, found.proof ? found.proof : bounds.proof, found.best};
}

}  // namespace assay::scales
