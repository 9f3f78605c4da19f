#include "search/proof/builder.hpp"

#include <algorithm>
#include <utility>

#include "search/adaptive/adversary.hpp"
#include "search/bounds/counting.hpp"

#include "search/bounds/three_sets/last_weighing.hpp"
#include "search/driver/round.hpp"
#include "search/moves/enumerate.hpp"

namespace assay {
namespace {

constexpr std::size_t kWonPerBatch = 32;
constexpr std::size_t kPlacementsPerBatch = 128;

}  // namespace

struct CertificateBuilder::WonStep {
  // An outcome that is not settled.
  struct Open {
    Branch branch;
    Fingerprint print;
  };

  Position position;
  Fingerprint print;
  WayToWin win{};
  std::vector<std::optional<Open>> open{position.instrument.outcomes().size()};
};

std::size_t CertificateBuilder::prove_won(const Position& position, Budget budget,
                                          const Guide& guide) {
  const Fingerprint print = fingerprint(position);
  if (settled(position)) {
    const std::size_t id = lemmas_.add(true, print, 0);
    sink_.settled({id, position, 0});
    return id;
  }
  const Advice* advice = guide.find(position);
  if (advice) budget = advice->budget;
  if (const auto id = lemmas_.find(true, print, budget)) return *id;
  if (advice && !std::holds_alternative<Advice::AskTheSolver>(advice->move))
    return follow_advice(position, *advice, guide);
  first_ = lemmas_.next_id();
  prove_all_won({position}, budget);
  return lemmas_.find(true, print, budget).value();
}

std::size_t CertificateBuilder::follow_advice(const Position& position, const Advice& advice,
                                              const Guide& guide) {
  Watch::poll();
  const auto hint_at = [&](Branch branch) -> std::optional<Hint> {
    if (settled(branch.position)) return std::nullopt;
    return Hint{prove_won(branch.position, advice.budget, guide), std::move(branch.class_of)};
  };
  const auto lemma = [&] {
    return Lemma{lemmas_.add(true, fingerprint(position), advice.budget), position, advice.budget};
  };

  if (const auto* placement = std::get_if<Placement>(&advice.move)) {
    Hints hints;
    for (const Outcome outcome : position.instrument.outcomes())
      hints.push_back(hint_at(split(position, *placement, outcome)));
    const Lemma won = lemma();
    sink_.won_by_weighing(won, *placement, hints);
    return won.id;
  }
  const auto& focus = std::get<Focus>(advice.move);
  const std::optional<Hint> first = hint_at(in_focus(position, focus));
  std::vector<Sorted> rest;
  for (Remainder& one : focus.sorts() ? remainders(position, focus) : std::vector<Remainder>{})
    if (auto hint = hint_at(std::move(one.branch)))
      rest.push_back({std::move(one.found), std::move(*hint)});
  const Lemma won = lemma();
  sink_.won_by_focus(won, focus, first, rest);
  return won.id;
}

void CertificateBuilder::prove_all_won(std::vector<Position> positions, Budget budget) {
  std::vector<WonStep> batch;
  for (Position& position : positions) {
    const Fingerprint print = fingerprint(position);
    if (lemmas_.find(true, print, budget) ||
        std::ranges::count(batch, print, &WonStep::print) > 0) {
      continue;
    }
    batch.push_back({std::move(position), print});
    if (batch.size() == kWonPerBatch) prove_batch_won(batch, budget);
  }
  if (!batch.empty()) prove_batch_won(batch, budget);
}

void CertificateBuilder::prove_batch_won(std::vector<WonStep>& batch, Budget budget) {
  forget_when_due();
  in_parallel(solver_, batch.size(), [&](std::size_t i) { work_out(batch[i], budget); });
  const std::size_t needed_above = needed_.size();
  std::vector<Position> next;
  for (WonStep& step : batch) {
    for (std::optional<WonStep::Open>& open : step.open) {
      if (!open) continue;
      next.push_back(std::move(open->branch.position));
      needed_.push_back(open->print);
    }
  }
  prove_all_won(std::move(next), budget - 1);
  for (const WonStep& step : batch) write(step, budget);
  needed_.resize(needed_above);
  batch.clear();
}

// A position that recurs after that is proved again.
void CertificateBuilder::forget_when_due() {
  if (terms_held_ <= solver_.search().settings.terms_held) return;
  sink_.forget(first_, lemmas_.forget(first_, needed_));
  terms_held_ = 0;
}

void CertificateBuilder::work_out(WonStep& step, Budget budget) {
  Watch::poll();
  step.win = how_to_win(solver_.search(), step.position, budget);
  const auto* placement = std::get_if<Placement>(&step.win);
  if (placement == nullptr) return;
  for (const Outcome outcome : step.position.instrument.outcomes()) {
    Branch branch = split(step.position, *placement, outcome);
    if (settled(branch.position)) continue;
    const Fingerprint print = fingerprint(branch.position);
    step.open[index(outcome)] = {std::move(branch), print};
  }
}

void CertificateBuilder::write(const WonStep& step, Budget budget) {
  Watch::poll();
  if (lemmas_.find(true, step.print, budget)) return;  // meanwhile proved with a smaller budget
  Hints hints(step.open.size());
  for (std::size_t i = 0; i < hints.size(); ++i) {
    if (const auto& open = step.open[i]) {
      hints[i] = {lemmas_.find(true, open->print, budget - 1).value(), open->branch.class_of};
    }
  }
  terms_held_ += tuning::kTermsOfALemma + step.position.patterns.term_count();
  const Lemma lemma{lemmas_.add(true, step.print, budget), step.position, budget};
  if (const auto* tree = std::get_if<CoinTree>(&step.win)) return sink_.won_by_tree(lemma, *tree);
  sink_.won_by_weighing(lemma, std::get<Placement>(step.win), hints);
}

std::size_t CertificateBuilder::prove_lost(const Position& position, Budget budget) {
  Watch::poll();
  const Fingerprint print = fingerprint(position);
  if (const auto id = lemmas_.find(false, print, budget)) return *id;

  // Counting refutes each last weighing, so the checker needs no help with those.
  const bool on_sight = lost_on_sight(position, budget, kDefaultSettings).lost();
  const bool needs_hints = budget > 1 && !on_sight;
  std::vector<Refutation> refutations;
  if (const auto thirds =
          needs_hints ? lost_thirds(solver_.search(), position, budget) : std::nullopt) {
    for (const Partial& third : *thirds) refutations.push_back(refutation_of(third, budget));
  } else if (std::optional<Core> part =
                 on_sight ? std::nullopt : lost_core(solver_.search(), position, budget)) {
    const Hint hint{prove_lost(part->branch.position, budget), part->branch.class_of};
    const std::size_t id = lemmas_.add(false, print, budget);
    // The format keeps a coin of each class. That of a class which is gone counts as ballast.
    for (Coins& kept : part->kept) kept = std::max<Coins>(kept, 1);
    sink_.lost_by_part({id, position, budget}, part->kept, hint);
    return id;
  } else if (needs_hints) {
    refutations = refute_all(position, budget);
  }
  const std::size_t id = lemmas_.add(false, print, budget);
  sink_.lost_by_refutations({id, position, budget}, refutations);
  return id;
}

Refutation CertificateBuilder::refutation_of(const Partial& partial, Budget budget) {
  const auto& [placed, outcome, branch] = partial;
  return {placed, outcome, {prove_lost(branch.position, budget - 1), branch.class_of}};
}

std::vector<Refutation> CertificateBuilder::refute_all(const Position& position, Budget budget) {
  std::vector<Refutation> refutations;
  std::vector<Placement> batch;
  std::optional<LastWeighingBound> last;  // which the checker knows too
  if (budget == 2) last.emplace(position);
  const auto gather = [&](const Placement& placement) {
    if (last && last->refutes(placement)) return true;
    batch.push_back(placement);
    if (batch.size() == kPlacementsPerBatch)
      refute(position, budget, std::exchange(batch, {}), refutations);
    return true;
  };
  const auto is_lost = [&](const Partial& partial) {
    const Position& branch = partial.branch.position;
    if (exceeds_bound(branch, budget - 1)) return true;
    if (!try_to_win(solver_.search(), branch, budget - 1, 0).lost()) return false;
    refutations.push_back(refutation_of(partial, budget));
    return true;
  };
  PartialWeighings partial(position, is_lost);
  BoxTest refuted;
  if (refutes_partial_weighings(position, budget, solver_.search().settings))
    refuted = [&](const Box& box) { return partial.refute(box); };
  enumerate(position, budget, whole_box(position), gather, kNoStepLimit, kDefaultSettings, refuted);
  refute(position, budget, batch, refutations);
  return refutations;
}

// Adds a refutation for each placement that the checker cannot dismiss by itself.
void CertificateBuilder::refute(const Position& position, Budget budget,
                                std::span<const Placement> placements,
                                std::vector<Refutation>& refutations) {
  std::vector<std::optional<std::pair<Outcome, Branch>>> replies(placements.size());
  in_parallel(solver_, placements.size(), [&](std::size_t i) {
    Watch::poll();
    Branches branches(position, placements[i], budget);
    if (branches.idle() || branches.too_large()) return;
    const auto proved = std::ranges::find_if(branches.outcomes(), [&](Outcome outcome) {
      return lemmas_.find(false, fingerprint(branches[outcome].position), budget - 1).has_value();
    });
    const Outcome reply =
        proved != branches.outcomes().end() ? *proved : lost_outcome(solver_.search(), branches);
    replies[i] = {reply, std::move(branches[reply])};
  });
  for (std::size_t i = 0; i < replies.size(); ++i) {
    if (!replies[i]) continue;
    auto& [outcome, branch] = *replies[i];
    const std::size_t id = prove_lost(branch.position, budget - 1);
    refutations.push_back({placements[i], outcome, {id, std::move(branch.class_of)}});
  }
}

}  // namespace assay
