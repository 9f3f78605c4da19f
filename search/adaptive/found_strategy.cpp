#include "search/adaptive/found_strategy.hpp"

#include <utility>

#include "search/adaptive/simplest_win.hpp"
#include "search/bounds/counting.hpp"

namespace assay {
namespace {

// A tree of more cases than this is for programs to read, and need not be tidy.
constexpr Count kMostTidyCases = 1000;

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
  SolverStrategy(Solver& solver, Budget budget, bool tidy, const Stop& stop)
      : solver_(solver), budget_(budget), tidy_(tidy), stop_(stop) {}

  Step step(const Knowledge& knowledge) const override {
    const Position& position = knowledge.position();
    const Budget budget = shortened(position);
    const auto tidiest = tidy_ ? simplest_win(solver_, knowledge, budget, stop_) : std::nullopt;
    Win win = tidiest ? Win(*tidiest) : solver_.how_to_win(position, budget, stop_);

    if (const auto* placement = std::get_if<Placement>(&win)) {
      const auto rest = std::make_shared<SolverStrategy>(solver_, budget - 1, tidy_, stop_);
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
    if (!tidy_) return budget_;
    for (Budget budget = least_by_counting(position); budget < budget_; ++budget)
      if (solver_.try_to_win(position, budget, 0, stop_).value_or(false)) return budget;
    return budget_;
  }

  Solver& solver_;
  Budget budget_;
  bool tidy_;
  const Stop& stop_;
};

}  // namespace

StrategyPtr found_strategy(Solver& solver, const Position& position, Budget budget,
                           const Stop& stop) {
  const bool tidy = position.cases() <= kMostTidyCases || budget <= 4;
  return std::make_shared<SolverStrategy>(solver, budget, tidy, stop);
}

}  // namespace assay
