#include "search/scales/menus.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "engine/base/hash.hpp"
#include "engine/scales/answers.hpp"
#include "engine/scales/boxes.hpp"
#include "search/runtime/tuning.hpp"
#include "search/scales/counting.hpp"
#include "search/scales/sums.hpp"

namespace assay::scales {
namespace {

// Lists the placements of a position whose branches have room.
struct Lister {
  struct Listed {
    Placement parts;
    double squares = 0;
  };

  bool admits(std::size_t /*cls*/) { return fits(boxes.placement()); }

  template <class Next>
  bool placed(std::size_t cls, const Next& next) {
    if (!admits(cls)) return false;
    if (cls + 1 < position.classes.size()) return next();
    list(boxes.placement());
    return all.size() > tuning::kLongestMenu;
  }

  bool fits(const Placement& parts) {
    prover.meter.spend(8 + 2 * position.term_count());
    sums.clear();
    spread.prepare(parts, position.classes.size());
    const auto raise = [&](Code tilts, Count cases) {
      Count& sum = sums.entries[sums.place_of(0, prover.setup.outcome_of(tilts))].sum;
      return (sum = add(sum, cases)) <= room;
    };
    for (std::size_t row = 0; row < position.rows(); ++row)
      if (!spread(position.terms(row), raise)) return false;
    return true;
  }

  void list(const Placement& parts) {
    Listed& own = all.emplace_back(Listed{parts});
    for (const auto& branch : sums.entries)
      own.squares += static_cast<double>(branch.sum) * static_cast<double>(branch.sum);
  }

  Prover& prover;
  Position position;
  Count room;
  bool mirrored;
  Spreader<Count> spread{prover.setup.effects};
  Sums<Count> sums{};
  Boxes<Lister> boxes{prover.setup, prover.slots, position, mirrored, *this};
  std::vector<Listed> all{};
};

}  // namespace

Gauge::Gauge(Count room)
    : bits_(static_cast<std::uint32_t>(std::bit_width(room)) + 1),
      fields_(room == kHuge ? 0 : 64 / bits_) {
  for (std::uint32_t field = 0; field < fields_; ++field) {
    const Count past = Count{1} << (bits_ - 1);
    empty_ += of(field, past - 1 - room);
    overflows_ += of(field, past);
  }
}

void cite(std::vector<Citation>& citations, const Placement& round,
          const std::function<Citation()>& make) {
  const auto refutes = [&](const Citation& citation) {
    auto part = round.begin();
    return std::ranges::all_of(citation.parts, [&](const Part& need) {
      while (part != round.end() &&
             std::pair(part->cls, part->slot) < std::pair(need.cls, need.slot))
        ++part;
      return part != round.end() && part->cls == need.cls && part->slot == need.slot &&
             part->size >= need.size;
    });
  };
  if (std::none_of(citations.rbegin(), citations.rend(), refutes)) citations.push_back(make());
}

void Menus::offer(Menu& menu, const Position& position, Placement parts, Budget budget,
                  Count room) {
  const Gauge gauge(room);
  std::uint64_t cases = 0;
  std::vector<Share> shares;
  for (const auto& [outcome, left] : splitter_.branches(position, parts)) {
    Share& share = shares.emplace_back(Share{number_of(outcome)});
    prover.cut(left, share.heap, share.class_of);
    share.hash = hash_of(share.heap);
    cases += gauge.of(share.outcome, left.cases());
  }
  for (const bool exact : {false, true}) {
    for (const Share& share : shares) {
      const LemmaPtr& lost = refutation(share.heap, share.hash, budget - 1, exact);
      if (!lost) continue;
      if (prover.records)
        cite(menu.citations, parts,
             [&] { return prover.citation_of(parts, link_to(lost, share.heap, share.class_of)); });
      return;
    }
  }
  std::ranges::stable_sort(shares, std::greater{},
                           [](const Share& share) { return share.heap.size(); });
  menu.options.push_back({std::move(parts), std::move(shares)});
  menu.cases.push_back(cases);
}

const Menu* Menus::of(const Piece* piece, Budget budget, Count room, bool mirrored) {
  const std::tuple key(piece, budget, room, mirrored);
  if (const auto known = menus_.find(key); known != menus_.end())
    return known->second ? &*known->second : nullptr;
  Lister lister{prover, position_of({&piece, 1}), room, mirrored};
  if (piece->sizes.empty() && lister.fits({})) lister.list({});
  if (lister.boxes.walk()) return menus_[key], nullptr;
  std::ranges::stable_sort(lister.all, {}, &Lister::Listed::squares);
  Menu menu;
  for (Lister::Listed& one : lister.all)
    offer(menu, lister.position, std::move(one.parts), budget, room);
  return &menus_[key].emplace(std::move(menu));
}

const LemmaPtr& Menus::refutation(const Heap& heap, std::uint64_t hash, Budget budget, bool exact) {
  hash += scramble(budget + 1);
  prover.meter.spend(2);
  const auto memo = [&]() -> Memo& { return memos_[hash & (memos_.size() - 1)]; };
  const std::size_t losses = prover.library.losses(budget);
  if (Memo& known = memo(); known.hash == hash) {
    if (known.lost ? known.lost->budget >= budget && embeds(known.lost->heap, heap)
                   : known.losses == kHuge)
      return known.lost;
    if (!known.lost && !exact) {
      if (known.losses < losses)
        known.lost = prover.library.lost_since(std::exchange(known.losses, losses), heap, budget);
      return known.lost;
    }
  }
  if (++misses_ > memos_.size() && memos_.size() < tuning::kMostMemos) {
    std::vector<Memo> more(4 * memos_.size());
    for (Memo& one : memos_) more[one.hash & (more.size() - 1)] = std::move(one);
    memos_ = std::move(more);
  }
  LemmaPtr lemma = exact ? nullptr : prover.lost_on_sight(heap, budget);
  if (exact) {
    Heap sorted = heap;
    std::ranges::sort(sorted, std::greater{},
                      [](const Piece* piece) { return std::pair(piece->cases, piece->hash); });
    join(sorted, joined_);
    if (!settled(prover.setup, joined_)) lemma = prover.decide(sorted, budget);
  }
  memo() = {hash, exact ? kHuge : losses, lemma && lemma->loss ? std::move(lemma) : nullptr};
  return memo().lost;
}

}  // namespace assay::scales
