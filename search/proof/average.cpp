#include "search/proof/average.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "search/average/huffman.hpp"
#include "search/average/totals.hpp"
#include "search/bounds/counting.hpp"
#include "search/moves/branches.hpp"
#include "search/moves/enumerate.hpp"
#include "search/proof/lemmas.hpp"

namespace assay {
namespace {

// It asks the search only for least totals below a cutoff, which are exact. So the proof depends
// neither on the threads nor on what the table holds.
class AverageProver {
 public:
  AverageProver(ProofSink& sink, const Context& context) : sink_(sink), context_(context) {}

  Count least(const Position& position, Budget budget, Count cutoff) {
    return std::min(cutoff, average::least_total(position, budget, cutoff, context_).weighings);
  }

  // Each of these two returns the id of a lemma with the bound.
  std::size_t write_at_most(const Position& position, Budget budget) {
    std::size_t& id = upper_[key_of(position, budget)];
    if (id != 0) return id;
    Watch::poll();
    const average::Total best = average::least_total(position, budget, kHuge, context_);
    std::optional<HintedWeighing> first;
    if (!settled(position)) {
      first = hinted(position, best.placement, [&](const Position& branch) {
        return settled(branch) ? 0 : write_at_most(branch, budget - 1);
      });
    }
    sink_.total_at_most({id = ++lemmas_, position, best.depth}, best.weighings, first);
    return id;
  }

  // The greatest that raise() has shown.
  std::size_t write_at_least(const Position& position, Budget budget) {
    const Keyed key = key_of(position, budget);
    LowerBound& bound = lower_.at(key);
    if (bound.id != 0) return bound.id;
    std::vector<HintedWeighing> weighings;
    for (const Placement& placement : std::exchange(bound.to_hint, {})) {
      Watch::poll();
      weighings.push_back(hinted(position, placement, [&](const Position& branch) {
        return lower_.contains(key_of(branch, key.second - 1))
                   ? write_at_least(branch, key.second - 1)
                   : 0;
      }));
    }
    sink_.total_at_least({bound.id = ++lemmas_, position, key.second}, bound.total, weighings);
    return bound.id;
  }

  // Works out why the position has at least this total. A later call may ask for more, so nothing
  // is written yet.
  void raise(const Position& position, Budget budget, Count total) {
    const Keyed key = key_of(position, budget);
    LowerBound raised{total};
    const average::TotalBound bound(position);
    const Count cases = position.cases();
    OutcomeCounter counter(position);
    const auto visit = [&](const Placement& placement) {
      counter.place(placement);
      const OutcomeCounts loads = counter.loads();
      if (std::ranges::max(loads) < cases && bound.total_after(loads) < total &&
          raise_branches(position, placement, key.second, total - cases))
        raised.to_hint.push_back(placement);
      return true;
    };
    const auto too_uneven = [&](const Box& box) {
      for (std::size_t cls = 0; cls < position.sizes.size(); ++cls)
        counter.place(cls, certain_coins(box, cls));
      return bound.total_after_at_least(counter.loads(), cases) >= total;
    };
    if (bound.total() < total) {
      enumerate(position, key.second, whole_box(position), visit, kNoStepLimit, kDefaultSettings,
                bound.bounds_boxes() ? BoxTest(too_uneven) : nullptr);
    }
    lower_[key] = std::move(raised);
  }

 private:
  using Keyed = std::pair<Fingerprint, Budget>;

  struct LowerBound {
    Count total = 0;
    std::vector<Placement> to_hint{};  // the weighings that the checker cannot dismiss by itself
    std::size_t id = 0;                // once it is written
  };

  static Keyed key_of(const Position& position, Budget budget) {
    return {fingerprint(position), average::useful_budget(position, budget)};
  }

  // Raises the bounds on the branches until they sum to `total`. False if they need no lemma.
  bool raise_branches(const Position& position, const Placement& placement, Budget budget,
                      Count total) {
    Watch::poll();
    const Branches branches(position, placement, budget);
    if (branches.too_large()) return false;
    std::array<Count, kOutcomes.size()> bounds{};
    for (const Outcome outcome : kOutcomes)
      bounds[index(outcome)] = average::TotalBound(branches[outcome].position).total();
    const auto sum = [&] { return add(add(bounds[0], bounds[1]), bounds[2]); };
    if (sum() >= total) return false;

    // What has been shown already comes first.
    for (const bool searches : {false, true}) {
      for (const Outcome outcome : kOutcomes) {
        if (sum() >= total) return true;
        const Position& branch = branches[outcome].position;
        Count& bound = bounds[index(outcome)];
        if (const auto shown = lower_.find(key_of(branch, budget - 1)); shown != lower_.end())
          bound = shown->second.total;
        if (!searches || sum() >= total) continue;
        const Count more = least(branch, budget - 1, bound + total - sum());
        if (more > bound) raise(branch, budget - 1, bound = more);
      }
    }
    if (sum() < total) throw std::logic_error("a total that is said to be the least is not");
    return true;
  }

  // `lemma_for` gives a branch's lemma, or 0.
  template <class LemmaFor>
  HintedWeighing hinted(const Position& position, const Placement& placement,
                        const LemmaFor& lemma_for) {
    HintedWeighing weighing{placement, Hints(kOutcomes.size())};
    for (const Outcome outcome : kOutcomes) {
      Branch branch = split(position, placement, outcome);
      if (const std::size_t id = lemma_for(branch.position))
        weighing.hints[index(outcome)] = {id, std::move(branch.class_of)};
    }
    return weighing;
  }

  ProofSink& sink_;
  const Context& context_;
  std::map<Keyed, std::size_t> upper_;
  std::map<Keyed, LowerBound> lower_;
  std::size_t lemmas_ = 0;
};

}  // namespace

void prove_average(ProofSink& sink, const Knowledge& start, Budget budget, Budget least_within,
                   const Context& context) {
  const Position& position = start.position();
  AverageProver prover(sink, context);
  const Count total = prover.least(position, budget, kHuge);
  sink.claim_average(budget, total, position.cases(), least_within);
  prover.raise(position, least_within, total);
  sink.start(prover.write_at_least(position, least_within), start);
  sink.start(prover.write_at_most(position, budget), start);
}

}  // namespace assay
