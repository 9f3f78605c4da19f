#include "search/adaptive/found_strategy.hpp"

#include <utility>

#include "search/adaptive/simplest_win.hpp"
#include "search/bounds/counting.hpp"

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
    Step step{knowledge.evened({numbered(fork.left), numbered(fork.right)}), {}};
    for (std::size_t i = 0; i < fork.next.size(); ++i)
      if (fork.next[i] != CoinTree::kLeaf)
        step.next[i] = std::make_shared<TreeStrategy>(whole_, fork.next[i]);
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
  SolverStrategy(Solver& solver, Budget budget, bool for_people, std::shared_ptr<const Stop> stop)
      : solver_(solver), budget_(budget), for_people_(for_people), stop_(std::move(stop)) {}

  Step step(const Knowledge& knowledge) const override {
    const Position& position = knowledge.position();
    const Budget budget = shortened(position);
    const auto simplest =
        for_people_ ? simplest_win(solver_, knowledge, budget, *stop_) : std::nullopt;
    Win win = simplest ? Win(*simplest) : solver_.how_to_win(position, budget, *stop_);

    if (const auto* placement = std::get_if<Placement>(&win)) {
      const auto rest = std::make_shared<SolverStrategy>(solver_, budget - 1, for_people_, stop_);
      return {knowledge.weighing_of(*placement), {rest, rest, rest}};
    }
    NumberedTree whole{std::get<CoinTree>(std::move(win)), {}};
    for (std::size_t cls = 0; cls < position.sizes.size(); ++cls)
      for (const Coins coin : knowledge.members(cls).list()) whole.numbers.push_back(coin);
    return TreeStrategy(std::make_shared<NumberedTree>(std::move(whole)), 0).step(knowledge);
  }

 private:
  // Nobody wants to follow needless weighings, so a generous budget is cut where that is easy.
  Budget shortened(const Position& position) const {
    if (!for_people_) return budget_;
    for (Budget budget = least_by_counting(position); budget < budget_; ++budget)
      if (solver_.try_to_win(position, budget, 0, *stop_).value_or(false)) return budget;
    return budget_;
  }

  Solver& solver_;
  Budget budget_;
  bool for_people_;
  std::shared_ptr<const Stop> stop_;
};

}  // namespace

StrategyPtr found_strategy(Solver& solver, Budget budget, bool for_people, const Stop& stop) {
  return std::make_shared<SolverStrategy>(solver, budget, for_people,
                                          std::make_shared<const Stop>(stop));
}

}  // namespace assay
