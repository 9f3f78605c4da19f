#include "search/proof/builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "search/adaptive/adversary.hpp"
#include "search/adaptive/in_parallel.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/reach.hpp"
#include "search/moves/enumerate.hpp"
#include "search/proof/notation.hpp"

namespace assay {
namespace {

constexpr std::size_t kWonPerBatch = 32;
constexpr std::size_t kPlacementsPerBatch = 128;

}  // namespace

struct CertificateBuilder::WonStep {
  // An outcome that is not settled.
  struct Hint {
    Branch branch;
    Fingerprint print;
  };

  Position position;
  Fingerprint print;
  std::string tree{};  // when empty, the placement wins
  Placement placement{};
  std::array<std::optional<Hint>, 3> hints{};
};

std::size_t CertificateBuilder::prove_won(const Position& position, Budget budget) {
  const Fingerprint print = fingerprint(position);
  if (settled(position)) return lemmas_.add(true, print, 0, notation::position_members(position));
  prove_all_won({position}, budget);
  return lemmas_.find(true, print, budget).value();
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
  in_parallel(solver_, batch.size(), [&](std::size_t i) { work_out(batch[i], budget); });
  std::vector<Position> next;
  for (WonStep& step : batch) {
    for (std::optional<WonStep::Hint>& hint : step.hints) {
      if (hint) next.push_back(std::move(hint->branch.position));
    }
  }
  prove_all_won(std::move(next), budget - 1);
  for (const WonStep& step : batch) write(step, budget);
  batch.clear();
}

void CertificateBuilder::work_out(WonStep& step, Budget budget) {
  stop_.check();
  Win win = solver_.how_to_win(step.position, budget, stop_);
  if (const auto* tree = std::get_if<CoinTree>(&win)) {
    step.tree = notation::tree_line(*tree);
    return;
  }
  step.placement = std::get<Placement>(std::move(win));
  for (const Outcome outcome : kOutcomes) {
    Branch branch = split(step.position, step.placement, outcome, stop_.poll());
    if (settled(branch.position)) continue;
    const Fingerprint print = fingerprint(branch.position);
    step.hints[index(outcome)] = {std::move(branch), print};
  }
}

void CertificateBuilder::write(const WonStep& step, Budget budget) {
  stop_.check();
  if (lemmas_.find(true, step.print, budget)) return;  // meanwhile proved with a smaller budget
  const std::string position = notation::position_members(step.position);
  if (!step.tree.empty()) {
    lemmas_.add(true, step.print, budget, position + R"(,"tree":true)");
    lemmas_.write_line(step.tree);
    return;
  }
  std::array<std::string, 3> then{"null", "null", "null"};
  for (std::size_t i = 0; i < then.size(); ++i) {
    if (const auto& hint = step.hints[i]) {
      const std::size_t id = lemmas_.find(true, hint->print, budget - 1).value();
      then[i] = fmt::format("{{{}}}", notation::hint_members(id, hint->branch.class_of));
    }
  }
  lemmas_.add(true, step.print, budget,
              fmt::format(R"({},{},"then":[{}])", position,
                          notation::placement_member(step.placement), fmt::join(then, ",")));
}

std::size_t CertificateBuilder::prove_lost(const Position& position, Budget budget) {
  stop_.check();
  const Fingerprint print = fingerprint(position);
  if (const auto id = lemmas_.find(false, print, budget)) return *id;

  if (const std::optional<Thinned> part = lost_part(solver_, position, budget, stop_)) {
    const std::size_t id = prove_lost(part->branch.position, budget);
    return lemmas_.add(
        false, print, budget,
        fmt::format(R"({},"keep":[{}],{})", notation::position_members(position),
                    fmt::join(part->kept, ","), notation::hint_members(id, part->branch.class_of)));
  }

  std::vector<std::string> hints;
  if (!exceeds_bound(position, budget) && !out_of_reach(position, budget)) {
    std::vector<Placement> batch;
    enumerate(position, budget, whole_box(position), stop_.poll(), [&](const Placement& placement) {
      batch.push_back(placement);
      if (batch.size() == kPlacementsPerBatch) {
        refute(position, budget, std::exchange(batch, {}), hints);
      }
      return true;
    });
    refute(position, budget, batch, hints);
  }
  const std::size_t id = lemmas_.add(
      false, print, budget,
      fmt::format(R"({},"hints":{})", notation::position_members(position), hints.size()));
  for (const std::string& hint : hints) lemmas_.write_line(hint);
  return id;
}

// Adds a hint for each placement that the checker cannot dismiss by itself.
void CertificateBuilder::refute(const Position& position, Budget budget,
                                std::span<const Placement> placements,
                                std::vector<std::string>& hints) {
  std::vector<std::optional<std::pair<Outcome, Branch>>> replies(placements.size());
  in_parallel(solver_, placements.size(), [&](std::size_t i) {
    stop_.check();
    Branches branches(position, placements[i], budget, stop_.poll());
    if (branches.idle() || branches.too_large()) return;
    const auto* proved = std::ranges::find_if(kOutcomes, [&](Outcome outcome) {
      return lemmas_.find(false, fingerprint(branches[outcome].position), budget - 1).has_value();
    });
    const Outcome reply =
        proved != kOutcomes.end() ? *proved : lost_outcome(solver_, branches, stop_);
    replies[i] = {reply, std::move(branches[reply])};
  });
  for (std::size_t i = 0; i < replies.size(); ++i) {
    if (!replies[i]) continue;
    const auto& [outcome, branch] = *replies[i];
    const std::size_t id = prove_lost(branch.position, budget - 1);
    hints.push_back(fmt::format(R"({{{},"outcome":"{}",{}}})",
                                notation::placement_member(placements[i]), symbol(outcome),
                                notation::hint_members(id, branch.class_of)));
  }
}

}  // namespace assay
