#include "search/adaptive/found_strategy.hpp"

#include <utility>

#include "search/adaptive/simplest_win.hpp"
#include "search/bounds/counting.hpp"
#include "search/driver/round.hpp"
#include "search/listed/coin_tree.hpp"

namespace assay {
namespace {

// A CoinTree, with the number that each of its suspects bears.
struct NumberedTree {
  CoinTree tree;
  std::vector<Coins> numbers;
};

class TreeStrategy : public Strategy {
 public:
  TreeStrategy(std::shared_ptr<const NumberedTree> whole, int fork)
      : whole_(std::move(whole)), fork_(fork) {}

  Step step(const Knowledge& knowledge) const override {
    const CoinTree::Fork& fork = whole_->tree.forks[fork_];
    Step step{evened(knowledge, {numbered(fork.left), numbered(fork.right)}), {}};
    for (const int next : fork.next)
      step.next.push_back(next == CoinTree::kLeaf ? nullptr
                                                  : std::make_shared<TreeStrategy>(whole_, next));
    return step;
  }

 private:
  CoinSet numbered(const std::vector<std::uint16_t>& suspects) const {
    CoinSet coins;
    for (const std::uint16_t suspect : suspects) coins.insert(whole_->numbers[suspect]);
    return coins;
  }

  std::shared_ptr<const NumberedTree> whole_;
  int fork_;
};

class SolverStrategy : public Strategy {
 public:
  SolverStrategy(Search& search, Budget budget, bool for_people)
      : search_(search), budget_(budget), for_people_(for_people) {}

  Step step(const Knowledge& knowledge) const override {
    const Position& position = knowledge.position();
    const Budget budget = shortened(position);
    const auto simplest = for_people_ ? simplest_win(search_, knowledge, budget) : std::nullopt;
    WayToWin win = simplest ? WayToWin(*simplest) : how_to_win(search_, position, budget);

    if (const auto* placement = std::get_if<Placement>(&win)) {
      const auto rest = std::make_shared<SolverStrategy>(search_, budget - 1, for_people_);
      return {weighing_of(knowledge, *placement), {rest}};
    }
    NumberedTree whole{std::get<CoinTree>(std::move(win)), {}};
    for (std::size_t cls = 0; cls < position.sizes.size(); ++cls)
      for (const Coins coin : knowledge.classes()[cls].list()) whole.numbers.push_back(coin);
    return TreeStrategy(std::make_shared<NumberedTree>(std::move(whole)), 0).step(knowledge);
  }

 private:
  // Nobody wants to follow needless weighings, so a generous budget is cut where that is easy.
  Budget shortened(const Position& position) const {
    if (!for_people_) return budget_;
    for (Budget budget = least_by_counting(position); budget < budget_; ++budget)
      if (try_to_win(search_, position, budget, 0).won()) return budget;
    return budget_;
  }

  Search& search_;
  Budget budget_;
  bool for_people_;
};

}  // namespace

StrategyPtr found_strategy(Search& search, Budget budget, bool for_people) {
  return std::make_shared<SolverStrategy>(search, budget, for_people);
}

}  // namespace assay
