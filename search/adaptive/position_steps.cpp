#include "search/adaptive/position_steps.hpp"

#include <algorithm>
#include <set>

#include "search/adaptive/trial.hpp"
#include "search/bounds/cores.hpp"
#include "search/bounds/three_sets/last_weighing.hpp"
#include "search/listed/listed_search.hpp"
#include "search/listed/short_list.hpp"
#include "search/moves/climb.hpp"
#include "search/moves/descent.hpp"
#include "search/moves/halving.hpp"
#include "search/moves/partial_weighings.hpp"
#include "search/moves/thirds.hpp"

namespace assay {

using tuning::scaled;

namespace {

bool has_tiny_pans(const Position& position) {
  const Coins limit = position.instrument.pan_limit;
  return limit <= tuning::kLargestTinyPan && limit < position.suspects();
}

// Under a label or a truth, or with tiny pans, a climb has little to go by, and few weighings pass
// the filters, so listing them all comes first.
bool exhausts_first(const Position& position) {
  return has_tiny_pans(position) || position.form() == AnswerForm::label ||
         position.instrument.truth;
}

// The first climb nearly always wins, so it runs alone. The others are retries.
std::optional<Win> climb_on_classes(Round& round) {
  const Position& position = round.position();
  const Budget too_short = exhausts_first(position) ? 2 : names_fakes(position.goal) ? 0 : 1;
  if (round.budget <= too_short) return std::nullopt;
  const auto climb = [&](std::size_t attempt) {
    if (!keeps(position, {Premise::untagged, Premise::ties_balance}))
      return descend(position, round.budget, round.seed + attempt);
    return Climb(position, round.budget).find(round.seed + attempt, attempt % 3 == 2);
  };
  std::set<Placement> tried;
  const std::size_t attempts =
      climbs_worth_making(position, scaled(tuning::kFirstRanks, round.effort));
  for (std::size_t done = 0; done < attempts && !round.over;) {
    std::vector<std::optional<Placement>> found(
        std::clamp<std::size_t>(done / 2, 1, tuning::kMostClimbsAtOnce));
    round.context.for_each(found.size(),
                           [&](std::size_t i, const Context&) { found[i] = climb(done + i); });
    done += found.size();
    std::vector<Placement> fresh;
    for (std::optional<Placement>& placement : found)
      if (placement && tried.insert(*placement).second) fresh.push_back(std::move(*placement));
    if (auto win = first_win(round, fresh, tried.size() - fresh.size())) return win;
  }
  return std::nullopt;
}

}  // namespace

Result refute_a_third(Round& round) {
  const auto is_lost = [&](const Partial& third) {
    return decide(third.branch.position, round.budget - 1, round.effort, round.context).lost();
  };
  return by_bound<Idea::thirds>(round.position(), round.settings(), [&] {
    return round.budget > 1 && lost_thirds(round.position(), is_lost).has_value();
  });
}

// Most first rounds win, and their cores would be searched for nothing, unless they are cheap.
Result refute_a_core(Round& round) {
  const Position& position = round.position();
  if (round.budget <= 1 || (round.effort == 0 && round.budget > 2 && !has_tiny_pans(position)))
    return {};
  return by_bound<Idea::cores>(position, round.settings(), [&] {
    const std::optional<Core> core = likely_core(position);
    return core && decide(core->branch.position, round.budget, round.effort, round.context).lost();
  });
}

// With few labels, most outcomes of a halving settle the position.
std::optional<Win> try_halving(Round& round) {
  if (round.budget <= 2 || count_answers(round.position()) > 3) return std::nullopt;
  return first_win(round, halving_weighings(round.position(), round.budget, round.context), 0);
}

// With slack, the position falls to a product: its list is sorted first, and ends in positions that
// hold little but the block, and so recur.
std::optional<Win> save_a_block_for_last(Round& round) {
  const Position& position = round.position();
  if (position.cases() > std::min(power_of_three(round.budget), kHuge - 1)) return std::nullopt;
  round.untouched = untouched_coins(position);
  if (round.untouched.empty()) return std::nullopt;
  for (const LastBlock& block : last_blocks(position, round.budget, round.untouched)) {
    const Position last = position_of(position, std::span(round.untouched).first(block.coins));
    if (!decide(last, block.budget, 0, round.context).won()) continue;
    if (auto placement = weigh_the_list(position, round.budget, round.untouched, block, round.seed))
      return first_win(round, {&*placement, 1}, 0);
  }
  return std::nullopt;
}

std::optional<Win> climb_on_listed_cases(Round& round) {
  round.listed = worth_listing(round.position(), round.budget);
  if (!round.listed) return std::nullopt;
  const ListedResult result =
      search_listed(round.position(), round.budget, round.effort, round.seed);
  round.context.search().counters.listed_positions += result.positions;
  return result.won ? std::optional<Win>(OnListedCases{}) : std::nullopt;
}

// A first round ends here: the other steps would pay for the whole position at every move.
std::optional<Win> climb_on_a_short_list(Round& round) {
  if (round.untouched.empty() || round.listed) return std::nullopt;
  std::set<Placement> tried;
  for (std::size_t attempt = 0; attempt < scaled(tuning::kFirstRanks, round.effort) && !round.over;
       ++attempt) {
    const std::optional<Placement> placement =
        weigh_the_list(round.position(), round.budget, round.untouched, {}, round.seed + attempt);
    if (!placement || !tried.insert(*placement).second) continue;
    if (auto win = first_win(round, {&*placement, 1}, tried.size() - 1)) return win;
  }
  round.over = round.over || round.effort == 0;
  return std::nullopt;
}

// With one fake, the positions below are few however it weighs.
std::optional<Win> climb_in_mirror(Round& round) {
  const Position& position = round.position();
  if (round.listed || exhausts_first(position) || position.most_fakes() <= 1 ||
      position.cases() <= tuning::kCasesWorthMirroring)
    return std::nullopt;
  const auto placement = Climb(position, round.budget).find_mirrored(round.seed);
  return placement ? first_win(round, {&*placement, 1}, 0) : std::nullopt;
}

std::optional<Win> climb_first(Round& round) {
  if (round.listed || exhausts_first(round.position())) return std::nullopt;
  return climb_on_classes(round);
}

std::optional<Win> climb_last(Round& round) {
  if (round.effort == 0 && !exhausts_first(round.position())) return std::nullopt;
  return climb_on_classes(round);
}

Result refute_the_last_weighing(Round& round) {
  return by_bound<Idea::three_sets>(round.position(), round.settings(), [&] {
    return round.budget == 1 && LastWeighingBound(round.position()).refutes_position();
  });
}

// It stands aside when this round cannot afford to list them all.
Result try_all_weighings(Round& round) {
  const Position& position = round.position();
  std::uint64_t first_limit = round.settings().first_enumeration;
  if (position.form() == AnswerForm::label) {
    first_limit *= tuning::kLabelEnumerations;
  } else if (has_tiny_pans(position)) {
    first_limit *= tuning::kTinyPanEnumerations;
  }
  const std::uint64_t more =
      round.effort == 0 ? 0 : tuning::kBoxesPerClimbStep * steps_of_a_climb(position);
  const EnumerationLimit limit{scaled(first_limit + more, round.effort),
                               scaled(first_limit, round.effort)};
  Glance glance;
  if (refutes_partial_weighings(position, round.budget, round.settings())) {
    glance = [&](const Position& branch, const Context& piece) {
      return decide(branch, round.budget - 1, 0, piece);
    };
  }
  round.candidates = find_candidates(position, round.budget, limit, round.context, glance);
  const auto& [placements, finished, win] = round.candidates;
  if (win || !finished) return win;
  Result result = try_each(round, placements, *finished);
  round.over = true;
  return result;
}

std::optional<Win> try_the_weighings_found(Round& round) {
  return first_win(round, round.candidates.placements, 1);
}

}  // namespace assay
