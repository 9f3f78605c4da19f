#include "search/adaptive/slack_search.hpp"

#include <algorithm>
#include <cmath>

#include "assay/errors.hpp"
#include "search/adaptive/blocks.hpp"
#include "search/adaptive/forgetting.hpp"
#include "search/adaptive/simplicity.hpp"
#include "search/bounds/counting.hpp"
#include "search/driver/round.hpp"
#include "search/moves/branches.hpp"
#include "search/moves/descent.hpp"
#include "search/moves/forcing.hpp"
#include "search/moves/simple_weighings.hpp"

namespace assay {
namespace {

// The most weighings that a win takes; nothing when none was found.
using Cost = std::optional<Budget>;

using Rank = std::pair<double, double>;  // the least is the best

class SlackSearch {
 public:
  SlackSearch(const Tactic& tactic, StepMeter& meter, const Context& context)
      : tactic_(tactic), meter_(meter), context_(context) {}

  Guide& guide() { return guide_; }

  Cost win(const Position& position, Budget budget) {
    if (settled(position)) return 0;
    if (lost_on_sight(position, budget, context_.settings()).lost()) return std::nullopt;
    meter_.spend(1 + position.patterns.term_count());
    if (const Advice* known = guide_.find(position); known && known->budget <= budget)
      return known->budget;
    Budget& failed =
        failed_.try_emplace(tactic_.heap > 0 ? Key(position, 0).bytes : gist_of(position), -1)
            .first->second;
    if (budget <= failed) return std::nullopt;

    ++context_.search().counters.positions;
    std::optional<Advice> advice = advise(position, budget);
    if (!advice) {
      failed = std::max(failed, budget);
      return std::nullopt;
    }
    // The position may have come up again below itself, and been won there in fewer.
    if (const Advice* known = guide_.find(position); known && known->budget <= advice->budget)
      return known->budget;
    const Budget cost = advice->budget;
    guide_.record(position, std::move(*advice));
    return cost;
  }

 private:
  bool uses(Idea idea, const Position& position) const {
    return context_.settings().uses(idea, position);
  }

  bool is_narrow() const { return tactic_.classes == 2; }

  // Whether there is time to weigh each suspect against a genuine coin.
  static bool goes_one_by_one(const Position& position, Budget budget) {
    return position.ballast > 0 && budget >= position.suspects();
  }

  std::optional<Advice> advise(const Position& position, Budget budget) {
    const bool first = first_patterns_ == 0;
    if (first)
      first_patterns_ = std::max<std::size_t>(position.patterns.size(), 1 + position.most_fakes());
    if (!first && is_small(position, budget)) return ask_the_solver(position, budget);
    if (tactic_.moves == Tactic::Moves::piles) return weigh_piles(position, budget, first);
    if (tactic_.moves == Tactic::Moves::heaps)
      return first_that_wins(position, weighings_of_heaps(position, tactic_.heap, meter_), budget);
    if (tactic_.moves == Tactic::Moves::bisection) return bisect(position, budget);
    if (tactic_.moves == Tactic::Moves::forcing) {
      const std::optional<Placement> forcing = forcing_weighing(position);
      return forcing ? first_that_wins(position, {*forcing}, budget) : std::nullopt;
    }
    if (tactic_.moves != Tactic::Moves::greedy)
      if (auto advice = sort_by_blocks(position, budget)) return advice;
    if (uses(Idea::forgetting, position)) {
      if (std::optional<Focus> focus = class_with_few_fakes(position))
        if (auto advice = win_in_focus(position, std::move(*focus), budget)) return advice;
      for (Focus& focus : classes_with_an_answer(position, meter_))
        if (auto advice = win_in_focus(position, std::move(focus), budget)) return advice;
      if (std::optional<Focus> focus = is_narrow() ? coins_to_count(position) : std::nullopt)
        return win_in_focus(position, std::move(*focus), budget);
    }
    if (tactic_.moves == Tactic::Moves::none) return std::nullopt;
    if (tactic_.moves == Tactic::Moves::halves)
      return first_that_wins(position, weighings_of_halves(position), budget);
    return weigh_simply(position, budget);
  }

  // Whether the first round of the complete search is quick, and likely to win if anything does.
  bool is_small(const Position& position, Budget budget) const {
    if (position.form() == AnswerForm::label)
      return budget == 1 && position.most_fakes() <= tuning::kMostFakesOfAQuickLastWeighing;
    if (tactic_.moves == Tactic::Moves::forcing) return false;
    const bool has_blocks =
        tactic_.moves != Tactic::Moves::greedy && tactic_.moves != Tactic::Moves::bisection;
    if (has_blocks && goes_one_by_one(position, budget) && uses(Idea::blocks, position))
      return false;
    return names_fakes(position.goal) && position.instrument.pan_limit >= position.suspects() &&
           position.cases() <=
               (context_.settings().always_use_slack ? 4 : tuning::kCasesLeftToTheSolver);
  }

  std::optional<Advice> ask_the_solver(const Position& position, Budget budget) {
    const Budget least = least_by_counting(position);
    const Budget most = std::min(budget, least + tuning::kBudgetsPastCounting);
    // Where counting is loose the lower budgets fail, and slowly.
    const bool hasty =
        tactic_.moves == Tactic::Moves::greedy && !keeps(position, needs::kTiltsByCount);
    // The upper end goes by the clock, and mostly finds the leaves in the table.
    const bool pays_for_leaves = names_fakes(position.goal) && !context_.aside();
    for (Budget tried = hasty ? most : least; tried <= most; ++tried) {
      meter_.spend(tuning::steps_to_split(position.patterns.term_count()) *
                       (tactic_.heap > 0 ? tuning::kSplitsOfALastWeighing : 1) +
                   (pays_for_leaves ? multiply(position.cases(), tuning::kStepsPerLeaf) : 0));
      if (decide(position, tried, 0, context_).won()) return Advice{tried};
    }
    return std::nullopt;
  }

  // A strategy that tells every coin serves every goal, if the goal can be met in each case at all.
  std::optional<Advice> sort_by_blocks(const Position& position, Budget budget) {
    if (!uses(Idea::blocks, position)) return std::nullopt;
    if (position.form() != AnswerForm::whole_case) {
      if (!each_case_has_an_answer(position)) return std::nullopt;
      if (position.ballast == 0 || rough_cases(position) > std::pow(3.0, budget))
        return std::nullopt;
      if (is_narrow() && position.form() == AnswerForm::label && !goes_one_by_one(position, budget))
        return std::nullopt;
      return win_in_focus(position, {position.sizes}, budget);
    }
    std::optional<Advice> advice;
    any_block(position, budget, meter_, [&](const Block& block) {
      const Cost first = win_block(block);
      const Cost rest = first ? win_all(block.remainders, budget - *first) : std::nullopt;
      if (rest) advice = {*first + *rest, block.focus};
      return rest.has_value();
    });
    return advice;
  }

  // A class with a known number of fakes is a puzzle of its own. To solve it apart wastes less than
  // a weighing, and its cases then no longer multiply those of the others. To tell every coin
  // serves any goal.
  std::optional<Advice> bisect(const Position& position, Budget budget) {
    const std::vector<Coins>& sizes = position.sizes;
    if (position.goal != Goal::full) {
      if (!each_case_has_an_answer(position)) return std::nullopt;
      return win_in_focus(position, {sizes}, budget);
    }
    const std::vector<bool> undecided = undecided_classes(position);
    if (const std::size_t cls = std::ranges::find(undecided, false) - undecided.begin();
        cls < sizes.size() && sizes.size() > 1) {
      Focus focus{std::vector<Coins>(sizes.size())};
      focus.kept[cls] = sizes[cls];
      const Cost first = win(in_focus(position, focus).position, budget);
      const Cost rest =
          first ? win(remainders(position, focus).front().branch.position, budget - *first)
                : std::nullopt;
      if (rest) return Advice{*first + *rest, std::move(focus)};
    }
    const std::size_t largest = std::ranges::max_element(sizes) - sizes.begin();
    Placement halves(sizes.size());
    halves[largest] = {(sizes[largest] + std::min<Coins>(position.ballast, 1)) / 2,
                       sizes[largest] / 2};
    if (!legal(position, halves)) return std::nullopt;
    return first_that_wins(position, {halves}, budget);
  }

  // A block is where the budget is spent thriftily, so it is for the complete search if it can be.
  Cost win_block(const Block& block) {
    if (settled(block.first) || block.first.instrument.pan_limit < block.first.suspects())
      return win(block.first, block.budget);
    if (const Advice* known = guide_.find(block.first); known && known->budget <= block.budget)
      return known->budget;
    if (block.first.cases() > tuning::kMostCasesOfABlock) return std::nullopt;
    const std::optional<Advice> advice = ask_the_solver(block.first, block.budget);
    if (!advice) return std::nullopt;
    guide_.record(block.first, *advice);
    return advice->budget;
  }

  std::optional<Advice> win_in_focus(const Position& position, Focus focus, Budget budget) {
    meter_.spend(tuning::steps_to_split(position.patterns.term_count()));
    const Cost cost = win(in_focus(position, focus).position, budget);
    return cost ? std::optional(Advice{*cost, std::move(focus)}) : std::nullopt;
  }

  std::optional<Advice> weigh_simply(const Position& position, Budget budget) {
    const auto too_wide = [&](const Position& branch) {
      return std::ranges::count(undecided_classes(branch), true) > tactic_.classes ||
             branch.patterns.size() > tactic_.classes * first_patterns_;
    };
    for (const Placement& placement : ranked_weighings(position)) {
      const auto branches = branches_of(position, placement, budget);
      if (!branches || (tactic_.classes > 0 && std::ranges::any_of(*branches, too_wide))) continue;
      if (const Cost cost = win_all(*branches, budget - 1)) return Advice{1 + *cost, placement};
      if (tactic_.classes == 0) break;
    }
    return std::nullopt;
  }

  std::vector<Placement> ranked_weighings(const Position& position) {
    std::vector<std::pair<Rank, Placement>> ranks;
    // Thirds and halves are dear to split, and leave too much undecided for the narrowest search.
    for (Placement& placement : simple_weighings(position, !is_narrow())) {
      meter_.spend(position.patterns.term_count());
      ranks.emplace_back(Rank{rough_refinements(position, placement), 0}, std::move(placement));
    }
    std::ranges::sort(ranks);
    const double most =
        std::max(tuning::kMostRefinements, ranks.empty() ? 0 : 2 * ranks.front().first.first);
    std::erase_if(ranks, [&](const auto& one) { return one.first.first > most; });
    // Small pans are best filled from several classes, which no simple weighing does.
    if (tactic_.moves == Tactic::Moves::greedy && !keeps(position, Premise::any_pans) &&
        keeps(position, needs::kPlain))
      if (std::optional<Placement> even = descend(position, kMaxBudget, 0))
        ranks.emplace_back(Rank{}, std::move(*even));
    if (tactic_.moves != Tactic::Moves::fewest_patterns) {
      for (auto& [rank, placement] : ranks) rank = worst_outcome(position, placement);
      std::ranges::sort(ranks);
    }
    std::vector<Placement> ranked;
    ranked.reserve(ranks.size());
    for (auto& [rank, placement] : ranks) ranked.push_back(std::move(placement));
    return ranked;
  }

  // What is left to do, and then the patterns.
  Rank worst_outcome(const Position& position, const Placement& placement) {
    const auto branches = branches_of(position, placement, kMaxBudget);
    if (!branches) return {HUGE_VAL, 0};
    Rank worst;
    for (const Position& branch : *branches) {
      const double left = tactic_.moves != Tactic::Moves::fewest_answers ? rough_cases(branch)
                          : branch.form() == AnswerForm::genuine_coins
                              ? static_cast<double>(branch.wanted)
                              : static_cast<double>(count_answers(branch));
      worst = std::max(worst, {left, static_cast<double>(branch.patterns.size())});
    }
    return worst;
  }

  std::optional<Advice> weigh_piles(const Position& position, Budget budget, bool first) {
    std::optional<Advice> advice;
    std::size_t seen = 0;
    const auto wins = [&](const Placement& placement) {
      if (first && seen++ % tuning::kSharesOfPiles != tactic_.share) return false;
      const auto branches = branches_of(position, placement, budget);
      if (const Cost cost = branches ? win_all(*branches, budget - 1) : std::nullopt)
        advice = {1 + *cost, placement};
      return advice.has_value();
    };
    any_weighing_of_piles(
        position, tactic_.classes, [&] { meter_.spend(); }, wins);
    return advice;
  }

  std::optional<Advice> first_that_wins(const Position& position,
                                        const std::vector<Placement>& placements, Budget budget) {
    for (const Placement& placement : placements) {
      const auto branches = branches_of(position, placement, budget);
      if (const Cost cost = branches ? win_all(*branches, budget - 1) : std::nullopt)
        return Advice{1 + *cost, placement};
    }
    return std::nullopt;
  }

  std::optional<std::vector<Position>> branches_of(const Position& position,
                                                   const Placement& placement, Budget budget) {
    meter_.spend(tuning::steps_to_split(
        static_cast<std::size_t>(std::min(1e9, rough_refinements(position, placement))) *
        position.sizes.size()));
    std::vector<Position> open;
    if (open_branches(position, placement, budget, context_.settings(), open).lost())
      return std::nullopt;
    return open;
  }

  Cost win_all(const std::vector<Position>& positions, Budget budget) {
    Budget most = 0;
    for (const Position& position : positions) {
      const Cost cost = win(position, budget);
      if (!cost) return std::nullopt;
      most = std::max(most, *cost);
    }
    return most;
  }

  Tactic tactic_;
  StepMeter& meter_;
  const Context& context_;
  Guide guide_;
  std::unordered_map<std::string, Budget> failed_;  // by gist: the greatest budget that did not do
  std::size_t first_patterns_ = 0;  // what counts as a small position, going by the first
};

}  // namespace

std::optional<Win> search_with_slack(const Position& position, Budget budget, const Tactic& tactic,
                                     StepMeter& meter, const Context& context) {
  SlackSearch search(tactic, meter, context);
  // With weighings to spare, a search of all weighings of heaps would lose itself in poor ones.
  const Cost cost = search.win(position, std::min(budget, tactic.depth));
  if (!cost) return std::nullopt;
  search.guide().weighings = *cost;
  return std::make_shared<const Guide>(std::move(search.guide()));
}

}  // namespace assay
