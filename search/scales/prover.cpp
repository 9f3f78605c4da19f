#include "search/scales/prover.hpp"

#include <algorithm>

#include "engine/base/hash.hpp"
#include "engine/scales/answers.hpp"
#include "search/runtime/tuning.hpp"
#include "search/scales/combination.hpp"
#include "search/scales/counting.hpp"
#include "search/scales/enumeration.hpp"
#include "search/scales/nearest.hpp"

namespace assay::scales {

class Prover::Level {
 public:
  explicit Level(Prover& prover) : prover_(prover) {
    if (prover.depth_ > tuning::kDeepestSurvey) throw CutShort();
    if (prover.depth_++ == prover.frames_.size())
      prover.frames_.push_back({Splitter(prover.setup)});
  }
  Level(const Level&) = delete;
  Level& operator=(const Level&) = delete;
  ~Level() { --prover_.depth_; }

  Frame& frame() const { return prover_.frames_[prover_.depth_ - 1]; }

 private:
  Prover& prover_;
};

Prover::Prover(const Setup& rules, const Slots& ways, Search& shared, bool recording)
    : setup(rules),
      slots(ways),
      search(shared),
      records(recording),
      pieces(std::make_shared<Pieces>(setup.monotone && uses(Idea::embedding))),
      menus_(std::make_unique<Menus>(*this)) {}

Prover::~Prover() = default;

void Prover::cut(const Position& raw, Heap& heap, std::vector<int>& class_of) {
  meter.spend(40 + 12 * raw.term_count());
  normalise_(raw, normal_, class_of);
  pieces->cut(normal_, heap);
}

LemmaPtr Prover::keep(Lemma lemma) {
  lemma.plan = setup.rules.fixed;
  auto kept = std::make_shared<const Lemma>(std::move(lemma));
  if (uses(Idea::table)) library.keep(kept);

  return kept;
}

// These are not worth keeping.
LemmaPtr Prover::by_a_bound(const Heap& heap, Budget budget) {
  join(heap, joined_);
  meter.spend(20 + joined_.term_count());
  const Counting counting(setup, joined_);
  Result result =
      by_bound<Idea::counting>(search.settings, [&] { return counting.refutes(budget); });
  if (result.open() && budget == 0) result = out_of_tests(0, settled(setup, joined_));
  if (result.open())
    result = by_bound<Idea::fans>(search.settings,
                                  [&] { return fans_.refute(joined_, counting, budget); });
  if (result.open()) return nullptr;
  return std::make_shared<const Lemma>(
      Lemma{.heap = heap, .budget = budget, .loss = result.loss(), .plan = setup.rules.fixed});
}

LemmaPtr Prover::lost_on_sight(const Heap& heap, Budget budget) {
  const LemmaPtr lost = library.lost(heap, budget);
  return lost ? lost : by_a_bound(heap, budget);
}

LemmaPtr Prover::on_sight(const Heap& heap, Budget budget) {
  const LemmaPtr lost = lost_on_sight(heap, budget);
  return lost ? lost : library.won(heap, budget);
}

// All are looked up before any is searched, and then the largest comes first.
const Prover::Child* Prover::lost_child(Frame& frame, std::span<const Branch> branches,
                                        Budget budget, const Solve& solve) {
  if (frame.children.size() < branches.size()) frame.children.resize(branches.size());
  const std::span<Child> children(frame.children.data(), branches.size());
  for (std::size_t at = 0; Child & child : children) {
    cut(branches[at++].position, child.heap, child.class_of);
    child.lemma = on_sight(child.heap, budget);
    if (child.lemma && child.lemma->loss) return &child;
    child.cases = 0;
    for (const Piece* piece : child.heap) child.cases += child.lemma ? 0 : piece->cases;
  }
  while (!children.empty()) {
    Child& child = *std::ranges::max_element(children, {}, &Child::cases);
    if (std::exchange(child.cases, 0) == 0) break;
    child.lemma = solve ? solve(child.heap, budget) : decide(child.heap, budget);
    if (!child.lemma) break;
    if (child.lemma->loss) return &child;
  }
  return nullptr;
}

// Fewer cases are no harder, so a round is refuted by what it leaves of some.
Link Prover::lost_near_the_truth(Frame& frame, const Heap& heap, const Position& position,
                                 const Placement& round, Budget budget) {
  auto known = nearest_.find(heap[0]);
  if (known == nearest_.end())
    known = nearest_.emplace(heap[0], nearest_to_the_truth(setup, position)).first;
  for (const Position& near : known->second) {
    meter.spend(4 * near.term_count());
    if (const Child* child =
            lost_child(frame, frame.splitter.children(near, round, false), budget, {}))
      return link_to(child->lemma, child->heap, child->class_of);
  }
  return {};
}

// Whatever wins after an idle round wins without it.
Prover::Trial Prover::try_round(const Heap& heap, const Position& position, const Placement& round,
                                Budget budget, const Solve& solve) {
  const Level level(*this);
  Frame& frame = level.frame();
  ++search.counters.weighings;
  if (setup.rules.truth && !solve && budget > 1 && budget != kNoBudget && uses(Idea::cores)) {
    if (Link lost = lost_near_the_truth(frame, heap, position, round, budget - 1); lost.lemma)
      return {.refutes = std::move(lost)};
  }
  const std::span<const Branch> branches =
      frame.splitter.children(position, round, setup.rules.fixed);
  meter.spend(20 + 4 * position.term_count());
  if ((budget == 1 && !branches.empty()) ||
      ((budget == kNoBudget || uses(Idea::idle_weighings)) && frame.splitter.idle()))
    return {};
  if (const Child* child = lost_child(frame, branches, one_less(budget), solve)) {
    Link lost = link_to(child->lemma, child->heap, child->class_of);
    if (budget != kNoBudget || setup.rules.uses) return {.refutes = std::move(lost)};
    // Without a limit on uses, what a round leaves was there before it.
    Citation inside = citation_of(round, lost);
    for (Part& part : inside.parts) part = slots.part(part.cls, 0, part.size);
    return {keep({heap, kNoBudget, child->lemma->loss, {std::move(inside)}, Argument::inside})};
  }

  Lemma won{.heap = heap, .budget = 1, .win = Fork{round}};
  for (std::size_t at = 0; at < branches.size(); ++at) {
    Child& child = frame.children[at];
    if (!child.lemma) return {};
    won.budget = std::min(std::max(won.budget, child.lemma->budget + 1), kNoBudget);
    won.win->links.push_back(
        link_to(std::move(child.lemma), child.heap, child.class_of, branches[at].outcome));
  }
  for (const Branch& settled : frame.splitter.all().subspan(branches.size()))
    won.win->links.push_back({.outcome = settled.outcome});
  return {keep(std::move(won))};
}

// It takes only as many coins as the lemma has.
Citation Prover::citation_of(const Placement& round, const Link& lost) const {
  if (!setup.monotone) return {round, lost};
  Citation citation{{}, {lost.lemma}};
  std::vector<Coins> wanted;
  for (const Piece* piece : lost.lemma->heap)
    wanted.insert(wanted.end(), piece->sizes.begin(), piece->sizes.end());
  for (std::size_t at = 0; at < round.size(); ++at) {
    const int cls = lost.class_of[at];
    if (cls == kGone || wanted[cls] == 0) continue;
    Part& part = citation.parts.emplace_back(round[at]);
    part.size = std::min(part.size, wanted[cls]);
    wanted[cls] -= part.size;
    citation.link.class_of.push_back(cls);
  }
  return citation;
}

LemmaPtr Prover::try_all(const Heap& heap, const Position& position, Budget budget) {
  const LemmaPtr combined = combine_the_pieces(*menus_, heap, position, budget);
  return combined ? combined : try_every_round(*this, heap, position, budget);
}

LemmaPtr Prover::decide(const Heap& heap, Budget budget) {
  if (LemmaPtr known = on_sight(heap, budget)) return known;
  ++search.counters.positions;
  const Position position = position_of(heap);
  if (budget >= tuning::kLeastBudgetToClimb && uses(Idea::climbing)) {
    const std::uint64_t seed = hash_of(heap) + budget + search.options.seed;
    if (const auto round = climb(setup, slots, position, Breadth::all_classes, seed, meter))
      if (LemmaPtr found = try_round(heap, position, *round, budget).decides) return found;
  }
  return try_all(heap, position, budget);
}

LemmaPtr Prover::attempt(const Heap& heap, Budget budget, Style style) {
  if (LemmaPtr known = on_sight(heap, budget)) return known;
  const std::uint64_t hash =
      scramble(hash_of(heap) + scramble(budget + style.seed)) + static_cast<Count>(style.breadth);
  if (failed_.contains(hash)) return nullptr;
  ++search.counters.positions;
  const Position position = position_of(heap);
  const Solve below = [&](const Heap& child, Budget left) { return attempt(child, left, style); };
  for (int turn = 0; turn < style.width; ++turn) {
    const std::optional<Placement> round =
        climb(setup, slots, position, style.breadth, hash + turn, meter);
    if (!round) return try_all(heap, position, budget);
    if (LemmaPtr found = try_round(heap, position, *round, budget, below).decides) return found;
  }
  if (budget == kNoBudget) return try_all(heap, position, budget);
  failed_.insert(hash);
  return nullptr;
}

}  // namespace assay::scales
