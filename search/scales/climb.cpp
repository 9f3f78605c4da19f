#include "search/scales/climb.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "engine/scales/answers.hpp"
#include "search/runtime/random.hpp"
#include "search/runtime/tuning.hpp"
#include "search/scales/counting.hpp"
#include "search/scales/sums.hpp"

namespace assay::scales {
namespace {

// The sum of the squares of the branches, where a case weighs what it takes to settle.
class Unevenness {
 public:
  Unevenness(const Setup& setup, const Position& position)
      : setup_(setup), position_(position), spread_(setup.effects) {
    const Counting counting(setup, position);
    const Budget rest = setup.rules.lies > 0 ? counting.least() - 1 : 0;
    std::map<int, double> of_a_label;
    for (std::size_t row = 0; tells_labels(setup) && row < position.rows(); ++row)
      of_a_label[label_of(setup, position, row)] += position.rough_cases(row);
    for (std::size_t row = 0; row < position.rows(); ++row) {
      const int lies = position.mark(row).lies;
      const Count volume = counting.volume(lies, rest) - counting.volume(lies - 1, rest);
      weights_.push_back(static_cast<double>(std::max<Count>(volume, 1)) /
                         (of_a_label.empty() ? 1 : of_a_label[label_of(setup, position, row)]));
      mean_ += weights_.back() * position.rough_cases(row);
    }
    // Small differences of huge numbers survive only beside their mean.
    outcomes_ = static_cast<double>(counting.outcomes());
    mean_ = setup.rules.fixed || setup.ties || outcomes_ > 1000 ? 0 : mean_ / outcomes_;
  }

  double of(const Placement& placement, StepMeter& meter) {
    sums_.clear();
    spread_.prepare(placement, position_.classes.size());
    for (std::size_t row = 0; row < position_.rows(); ++row) {
      const Terms terms = position_.terms(row);
      const auto raise = [&](Code outcome, double cases) {
        sums_.entries[sums_.place_of(position_.mark(row).block, outcome)].sum +=
            cases * weights_[row];
      };
      spread_(terms, [&](Code tilts, double cases) {
        meter.spend(1 + terms.size() / 2);
        const Code outcome = setup_.ties ? setup_.tipped(tilts, -1) : setup_.outcome_of(tilts);
        raise(outcome, cases);
        if (setup_.ties && setup_.tipped(tilts, 1) != outcome)
          raise(setup_.tipped(tilts, 1), cases);
        return true;
      });
    }
    if (setup_.rules.truth)
      return sums_
          .entries[sums_.place_of(0, setup_.outcome_of(true_tilts(setup_, position_, placement)))]
          .sum;
    double squares = (outcomes_ - static_cast<double>(sums_.entries.size())) * mean_ * mean_;
    for (const auto& entry : sums_.entries) squares += (entry.sum - mean_) * (entry.sum - mean_);
    return squares;
  }

 private:
  const Setup& setup_;
  const Position& position_;
  Spreader<double> spread_;
  Sums<double> sums_;
  std::vector<double> weights_;
  double mean_ = 0;
  double outcomes_ = 0;
};

class Climber {
 public:
  Climber(const Setup& setup, const Slots& slots, const Position& position, bool wide,
          std::uint64_t seed, StepMeter& meter)
      : wide_(wide),
        setup_(setup),
        slots_(slots),
        position_(position),
        meter_(meter),
        random_(seed),
        unevenness_(setup, position),
        loads_(setup, slots, position) {
    for (std::size_t cls = 0; cls < position.classes.size(); ++cls)
      placement_.push_back(slots.part(cls, 0, position.classes[cls].size));
    best_ = unevenness_.of(placement_, meter_);
  }

  // Moves coins of these classes, in ever smaller numbers. Returns whether it has moved any.
  bool run(std::span<const std::uint32_t> classes, bool one_move) {
    classes_.assign(classes.begin(), classes.end());
    Coins largest = 1;
    for (const std::uint32_t cls : classes)
      largest = std::max(largest, position_.classes[cls].size);
    bool moved = false;
    for (Coins stride = one_move ? 1 : largest;; stride = (stride + 1) / 2) {
      for (int pass = 0; pass < tuning::kPassesOfAStride && sweep(stride, one_move); ++pass) {
        moved = true;
        if (one_move) return true;
      }
      if (stride == 1) return moved;
    }
  }

  const Placement& placement() const { return placement_; }

 private:
  struct Move {
    std::uint32_t cls;
    std::uint32_t from;
    std::uint32_t to;
    Coins bags;
  };

  Placement::iterator place_of(std::uint32_t cls, std::uint32_t slot) {
    return std::ranges::partition_point(placement_, [&](const Part& part) {
      return std::pair(part.cls, part.slot) < std::pair(cls, slot);
    });
  }

  void load(const Move& move, Coins sign = 1) {
    loads_.add(move.cls, move.from, -sign * move.bags);
    loads_.add(move.cls, move.to, sign * move.bags);
  }

  void make(const Move& move) {
    load(move);
    const auto from = place_of(move.cls, move.from);
    from->size -= move.bags;
    if (from->size == 0) placement_.erase(from);
    const auto to = place_of(move.cls, move.to);
    const bool there = to != placement_.end() && to->cls == move.cls && to->slot == move.to;
    there ? void(to->size += move.bags)
          : void(placement_.insert(to, slots_.part(move.cls, move.to, move.bags)));
  }

  // Calls `visit` with moves of all the bags of a part, from a random place on, until it returns
  // true.
  template <class Visit>
  bool any_move(const Visit& visit) {
    const std::size_t first_class = random_.below(classes_.size());
    const std::uint32_t targets = std::min(slots_.size(), tuning::kSlotsTried);
    const bool draws = wide_ && targets < slots_.size();
    for (std::size_t turn = 0; turn < classes_.size(); ++turn) {
      const std::uint32_t cls = classes_[(first_class + turn) % classes_.size()];
      const std::uint32_t first_slot = random_.below(slots_.size());
      for (std::uint32_t target = 0; target < targets; ++target) {
        const std::uint32_t to = !draws       ? (first_slot + target) % targets
                                 : target < 3 ? target
                                              : random_.below(slots_.size());
        if (!has_uses_for(setup_, position_.classes[cls], slots_.taken(to))) continue;
        for (std::uint32_t from = 0;; ++from) {
          const auto part = place_of(cls, from);
          if (part == placement_.end() || part->cls != cls) break;
          from = part->slot;
          meter_.spend(2);
          if (from != to && visit(Move{cls, from, to, part->size})) return true;
        }
      }
    }
    return false;
  }

  // A further move that brings the round nearer to being legal, other than undoing `first`.
  std::optional<Move> repair(const Move& first) {
    const Coins before = loads_.excess();
    Coins least = before;
    std::optional<Move> best;
    any_move([&](Move move) {
      if (move.cls == first.cls && move.from == first.to && move.to == first.from) return false;
      const Coins all = std::exchange(move.bags, 1);
      for (int trial = 0; trial < 2; ++trial) {
        load(move);
        const Coins after = loads_.excess();
        load(move, -1);
        if (after < least) least = after, best = move;
        if (after >= before || after == 0) break;
        move.bags = std::clamp<Coins>(before / (before - after), 1, all);
      }
      return least == 0;
    });
    return best;
  }

  bool improves(const Move& first) {
    std::vector<Move>& made = made_;
    made.assign(1, first);
    make(first);
    while (loads_.excess() > 0 && made.size() <= tuning::kMovesToBeLegal) {
      const std::optional<Move> move = repair(first);
      if (!move) break;
      make(made.emplace_back(*move));
    }
    if (loads_.excess() == 0) {
      const double score = unevenness_.of(placement_, meter_);
      if (score < best_ * (1 - 1e-12)) return best_ = score, true;
    }
    for (; !made.empty(); made.pop_back())
      make({made.back().cls, made.back().to, made.back().from, made.back().bags});
    return false;
  }

  bool sweep(Coins stride, bool one_move) {
    bool improved = false;
    any_move([&](Move move) {
      move.bags = std::min({move.bags, stride, setup_.pan_limit});
      improved = improves(move) || improved;
      return improved && one_move;
    });
    return improved;
  }

  bool wide_;  // or else it keeps to the first few slots
  const Setup& setup_;
  const Slots& slots_;
  const Position& position_;
  StepMeter& meter_;
  Random random_;
  Unevenness unevenness_;
  Loads loads_;
  std::vector<std::uint32_t> classes_;
  Placement placement_;
  std::vector<Move> made_;
  double best_;
};

}  // namespace

std::optional<Placement> climb(const Setup& setup, const Slots& slots, const Position& position,
                               Breadth breadth, std::uint64_t seed, StepMeter& meter) {
  // The classes that tell nothing come first, to even the pans, and then the others from the
  // smallest.
  const std::vector<Certain> certain = certain_in(setup, position, position.all_rows());
  const auto is_open = [&](std::uint32_t cls) {
    return !certain[cls].genuine && !certain[cls].state;
  };
  std::vector<std::uint32_t> classes(position.classes.size());
  std::iota(classes.begin(), classes.end(), 0);
  if (!setup.two_pans) std::erase_if(classes, std::not_fn(is_open));
  std::ranges::stable_sort(classes, {}, [&](std::uint32_t cls) {
    return std::pair(is_open(cls), position.classes[cls].size);
  });

  Climber climber(setup, slots, position, breadth == Breadth::all_classes, seed, meter);
  std::size_t used = breadth == Breadth::all_classes
                         ? classes.size()
                         : 1 + std::ranges::count_if(classes, std::not_fn(is_open));
  for (; used > 0 && used <= classes.size(); ++used)
    if (climber.run(std::span(classes).first(used), breadth == Breadth::single_coins))
      return climber.placement();
  return std::nullopt;
}

}  // namespace assay::scales
