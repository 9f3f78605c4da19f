#include "search/scales/combination.hpp"

#include <algorithm>

#include "search/runtime/tuning.hpp"
#include "search/scales/counting.hpp"
#include "search/scales/sums.hpp"

namespace assay::scales {

class Combination {
 public:
  Combination(Menus& menus, const Heap& heap, const Position& position, Budget budget)
      : menus_(menus),
        prover_(menus.prover),
        heap_(heap),
        position_(position),
        budget_(budget),
        room_(room_for(prover_, position, budget - 1)),
        gauge_(room_),
        loads_(prover_.setup, prover_.slots, position),
        stages_(heap.size()) {
    Coins later = 0;
    for (std::size_t at = heap.size(), end = position.classes.size(); at-- > 0;) {
      end -= heap[at]->sizes.size();
      stages_[at] = {static_cast<std::uint32_t>(end), later};
      for (const Coins size : heap[at]->sizes) later += size;
    }
  }

  // The pieces that the walk has reached are lost by themselves.
  LemmaPtr run() {
    for (std::size_t at = 0; at < heap_.size(); ++at) {
      stages_[at].menu =
          menus_.of(heap_[at], budget_, room_, at == 0 && prover_.skips_mirror_images(position_));
      if (stages_[at].menu == nullptr) return nullptr;
    }
    left_.resize(menus_.outcomes());
    if (walk(0, gauge_.empty())) return found_;
    for (const Stage& stage : std::span(stages_).first(reached_)) {
      for (Citation citation : stage.menu->citations) {
        for (Part& part : citation.parts) part.cls += stage.first_class;
        citations_.push_back(std::move(citation));
      }
    }
    const Result lost = Finished(Ground::every_weighing).if_none_passed(0, 0);
    return prover_.keep({{heap_.begin(), heap_.begin() + static_cast<std::ptrdiff_t>(reached_)},
                         budget_,
                         lost.loss(),
                         std::move(citations_)});
  }

 private:
  struct Stage {
    std::uint32_t first_class = 0;
    Coins later_coins = 0;
    const Menu* menu = nullptr;
    const Option* chosen = nullptr;
  };

  // What an outcome leaves of the pieces so far.
  struct Left {
    std::uint64_t hash = 0;
    Heap heap{};
  };

  static Count room_for(const Prover& prover, const Position& position, Budget budget) {
    const Counting counting(prover.setup, position);
    return counting.all_count() && prover.uses(Idea::counting) ? counting.room(budget) : kHuge;
  }

  // 0 if the pieces from that one on have options that the branches have room for. Otherwise, how
  // many pieces it takes to see that they have none.
  std::size_t crowded_by(std::size_t at, std::uint64_t cases) {
    if (at == heap_.size()) return 0;
    const std::uint32_t place =
        crowded_.place_of(static_cast<std::uint32_t>(at), static_cast<Code>(cases));
    if (crowded_.entries[place].sum > 0) return crowded_.entries[place].sum - 1;
    prover_.meter.spend(2 + stages_[at].menu->cases.size() / 16);
    std::size_t pieces = at + 1;
    for (const std::uint64_t more : stages_[at].menu->cases) {
      if (gauge_.overflows(cases + more)) continue;
      const std::size_t later = crowded_by(at + 1, cases + more);
      pieces = later == 0 ? 0 : std::max(pieces, later);
      if (pieces == 0) break;
    }
    crowded_.entries[place].sum = pieces + 1;
    return pieces;
  }

  // Returns whether it has found a win.
  bool walk(std::size_t at, std::uint64_t cases) {
    Stage& stage = stages_[at];
    reached_ = std::max(reached_, at + 1);
    prover_.meter.spend(2 + stage.menu->cases.size() / 8);
    for (std::size_t option = 0; option < stage.menu->cases.size(); ++option) {
      const std::uint64_t more = cases + stage.menu->cases[option];
      if (gauge_.overflows(more)) continue;
      if (const std::size_t pieces = crowded_by(at + 1, more); pieces > 0) {
        reached_ = std::max(reached_, pieces);
        continue;
      }
      stage.chosen = &stage.menu->options[option];
      load(at, 1);
      if (loads_.excess(stage.later_coins) == 0 && try_option(at, more)) return true;
      load(at, -1);
    }
    return false;
  }

  void load(std::size_t at, Coins sign) {
    if (!loads_.matter()) return;
    for (const Part& part : stages_[at].chosen->parts)
      loads_.add(stages_[at].first_class + part.cls, part.slot, sign * part.size);
  }

  bool try_option(std::size_t at, std::uint64_t cases) {
    const Option& option = *stages_[at].chosen;
    for (const Share& share : option.shares) {
      Left& left = left_[share.outcome];
      left.hash += share.hash;
      for (const Piece* piece : share.heap) left.heap.push_back(piece);
    }
    const bool ended = (at == 0 || survives(at, false)) &&
                       (at + 1 < heap_.size() ? walk(at + 1, cases) : survives(at, true) && wins());
    for (const Share& share : option.shares) {
      Left& left = left_[share.outcome];
      left.hash -= share.hash;
      left.heap.resize(left.heap.size() - share.heap.size());
    }
    return ended;
  }

  bool survives(std::size_t at, bool exact) {
    for (const Share& share : stages_[at].chosen->shares) {
      const Left& left = left_[share.outcome];
      const LemmaPtr& lost = menus_.refutation(left.heap, left.hash, budget_ - 1, exact);
      if (!lost) continue;
      if (prover_.records) {
        const Placement parts = round(at);
        cite(citations_, parts, [&] {
          return prover_.citation_of(parts,
                                     link_to(lost, left.heap, classes_after(at, share.outcome)));
        });
      }
      return false;
    }
    return true;
  }

  bool wins() {
    const Placement whole = round(heap_.size() - 1);
    const Prover::Trial trial = prover_.try_round(heap_, position_, whole, budget_);
    if (trial.refutes.lemma && prover_.records)
      citations_.push_back(prover_.citation_of(whole, trial.refutes));
    return (found_ = trial.decides) != nullptr;
  }

  Placement round(std::size_t last) const {
    Placement parts;
    for (const Stage& stage : std::span(stages_).first(last + 1))
      for (const Part& part : stage.chosen->parts)
        parts.emplace_back(part).cls += stage.first_class;
    return parts;
  }

  // For each part of that round, its class in what the outcome leaves.
  std::vector<int> classes_after(std::size_t last, std::uint32_t outcome) const {
    std::vector<int> class_of;
    int earlier = 0;
    for (const Stage& stage : std::span(stages_).first(last + 1)) {
      const auto share = std::ranges::find(stage.chosen->shares, outcome, &Share::outcome);
      if (share == stage.chosen->shares.end()) {
        class_of.insert(class_of.end(), stage.chosen->parts.size(), kGone);
        continue;
      }
      for (const int cls : share->class_of)
        class_of.push_back(cls == kGone ? kGone : earlier + cls);
      for (const Piece* piece : share->heap) earlier += static_cast<int>(piece->sizes.size());
    }
    return class_of;
  }

  Menus& menus_;
  Prover& prover_;
  const Heap& heap_;
  const Position& position_;
  Budget budget_;
  Count room_;
  Gauge gauge_;
  Loads loads_;
  std::vector<Stage> stages_;
  std::vector<Left> left_;     // by outcome
  Sums<std::size_t> crowded_;  // by piece and gauge: crowded_by() plus 1
  std::size_t reached_ = 0;
  std::vector<Citation> citations_;
  LemmaPtr found_;
};

LemmaPtr combine_the_pieces(Menus& menus, const Heap& heap, const Position& position,
                            Budget budget) {
  const Prover& prover = menus.prover;
  if (heap.size() == 1 || heap.size() > tuning::kMostPiecesCombined || budget == kNoBudget ||
      prover.setup.ties || prover.setup.rules.lies > 0 || !prover.uses(Idea::menus))
    return nullptr;
  return Combination(menus, heap, position, budget).run();
}

}  // namespace assay::scales
