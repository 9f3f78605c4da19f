#include "search/adaptive/products.hpp"

#include <algorithm>
#include <map>

#include "assay/errors.hpp"
#include "engine/model/product.hpp"
#include "search/bounds/counting.hpp"
#include "search/bounds/inseparable.hpp"

namespace assay {
namespace {

Coins certainly_genuine(const Knowledge& factor) {
  return factor.position().suspects() - factor.position().most_fakes();
}

// Takes the cut into bundles that is cheapest if all goes well, and tries it. A bundle that fails
// is charged one more weighing, and the cut is chosen again.
class BundleSearch {
 public:
  BundleSearch(const Knowledge& product, const Context& context)
      : product_(product), context_(context), ballast_{product.ballast().size()} {
    std::ranges::copy_if(product.factors(), std::back_inserter(factors_),
                         [](const Knowledge& factor) { return factor.cases() > 1; });
    std::ranges::stable_partition(factors_, [](auto& one) { return certainly_genuine(one) > 0; });
    for (const Knowledge& factor : factors_)
      ballast_.push_back(ballast_.back() + certainly_genuine(factor));
  }

  std::shared_ptr<const Guide> win(Budget budget, Count most_cases) {
    for (;;) {
      const std::vector<Run> runs = cheapest_cut(budget, most_cases);
      if (runs.empty()) return nullptr;
      if (!std::ranges::all_of(runs, [&](Run run) { return try_to_win(run); })) continue;
      const auto guide = std::make_shared<Guide>();
      for (const Run& run : runs) {
        guide->weighings += trials_[run].bundle->guide->weighings;
        guide->bundles.push_back(*trials_[run].bundle);
      }
      return guide;
    }
  }

 private:
  using Run = std::pair<std::size_t, std::size_t>;  // of factors, without its end

  struct Trial {
    Budget budget = 0;  // the least that has not failed
    std::optional<Bundle> bundle{};
  };

  // Empty when every cut is past the budget. A factor alone may have any number of cases.
  std::vector<Run> cheapest_cut(Budget budget, Count most_cases) {
    Watch::poll();
    std::vector<std::pair<Budget, std::size_t>> best(factors_.size() + 1, {budget + 1, 0});
    best[0].first = 0;
    for (std::size_t end = 1; end < best.size(); ++end) {
      Count cases = 1;
      for (std::size_t begin = end; begin-- > 0;) {
        cases = multiply(cases, factors_[begin].cases());
        if (begin + 1 < end && cases > most_cases) break;
        const Trial& trial =
            trials_.try_emplace({begin, end}, Trial{budget_for(cases)}).first->second;
        if (const Budget sum = best[begin].first + trial.budget; sum < best[end].first)
          best[end] = {sum, begin};
      }
    }
    std::vector<Run> runs;
    for (std::size_t end = factors_.size(); end > 0 && best.back().first <= budget;
         end = best[end].second)
      runs.emplace(runs.begin(), best[end].second, end);
    return runs;
  }

  bool try_to_win(Run run) {
    Trial& trial = trials_[run];
    if (trial.bundle) return true;
    const auto factors = std::span(factors_).subspan(run.first, run.second - run.first);
    const Game sorting = factors.front().position().with_goal(Goal::full);
    Branch branch = multiply_out(factors, sorting, ballast_[run.first]);
    std::vector<CoinSet> classes = classes_of(factors);
    const Result result =
        decide(narrowed(product_, branch, classes),
               {Section::start, Section::slack, Section::strategy}, trial.budget, context_, 0);
    if (const auto* guide = result.won_by<std::shared_ptr<const Guide>>()) {
      trial.bundle = {std::move(branch), std::move(classes), *guide};
    } else if (inseparable(branch.position)) {
      trial.budget = kMaxBudget + 1;
    } else {
      ++trial.budget;
    }
    return trial.bundle.has_value();
  }

  const Knowledge& product_;
  const Context& context_;
  std::vector<Knowledge> factors_;  // that are not sorted; those that yield ballast come first
  std::vector<Coins> ballast_;      // before each
  std::map<Run, Trial> trials_;
};

}  // namespace

Knowledge start_of(const Rules& rules, const Settings& settings) {
  if (rules.fixed) return Knowledge(rules);
  Knowledge product = in_factors(rules);
  if (product.factors().size() == 1) return product.state().product ? Knowledge(rules) : product;
  const bool worth_it =
      patterns_of(product.factors()) > tuning::kPatternsWorthFactors || settings.always_use_slack;
  if (worth_it && settings.uses(Idea::products, product.factors().front().position()))
    return product;
  return Knowledge(rules);
}

Result count_the_factors(Round& round) {
  if (round.budget == 0) return out_of_weighings(*round.start, 0);
  return by_bound<Idea::counting>(round.start->factors().front().position(), kDefaultSettings,
                                  [&] { return least_by_answers(*round.start) > round.budget; });
}

// A strategy that tells every coin serves every goal that can be met in each case at all.
std::optional<Win> win_by_bundles(Round& round) {
  const Knowledge& product = *round.start;
  Coins genuine = product.state().coins;
  for (const Knowledge& factor : product.factors()) genuine -= factor.position().most_fakes();
  if (game_of(product).form() == AnswerForm::genuine_coins && genuine < game_of(product).wanted)
    return std::nullopt;
  BundleSearch search(product, round.context);
  for (const Count most_cases : tuning::kCasesOfABundle)
    if (auto guide = search.win(round.budget, most_cases)) return guide;
  return std::nullopt;
}

}  // namespace assay
