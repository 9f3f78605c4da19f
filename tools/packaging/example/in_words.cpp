#include <assay/assay.hpp>
#include <iostream>

int main() {
  assay::Solver solver;
  const assay::Rules rules = assay::parse_rules("--coins 3 --kind light");
  const assay::Solution solution = assay::solve(solver, rules, 1);
  assay::write_result(std::cout, assay::Format::text, solver, rules, solution, true);
}
