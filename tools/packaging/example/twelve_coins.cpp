#include <assay/assay.hpp>
#include <iostream>

int main() {
  assay::Solver solver;
  const assay::Rules rules{.coins = 12};

  const assay::Solution solution = assay::solve(solver, rules, std::nullopt);
  const assay::Node root = assay::strategy_of(solver, rules, solution);
  std::cout << name(solution.verdict) << " in " << *solution.budget << ", opening with "
            << root.weighing().left.size() << " coins a pan\n";

  std::cout << "4 weighings handle " << assay::find_capacity(solver, rules, 4).found << " coins\n";

  for (const assay::Cell& cell : assay::make_table(solver, rules, {13, 14}, {3}).cells) {
    std::cout << cell.coins << " coins in 3: " << name(cell.reason) << '\n';
  }

  const assay::Plan plan{{{1}, {2}}, {{1}, {3}}};
  const assay::StrategyCheck check = assay::check_strategy({.coins = 3}, assay::draft_of(plan));
  std::cout << "the plan for 3 coins is " << (check.valid() ? "valid" : "wrong") << '\n';
}
