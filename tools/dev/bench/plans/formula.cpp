#include "tools/dev/bench/plans/formula.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>

namespace plan_cnf {

void Formula::clause(const Literals& literals) { clauses_.push_back(literals); }

// A sequential counter: `seen` follows from any literal so far.
void Formula::at_most_one(const Literals& literals) {
  Literal seen = 0;
  for (const Literal literal : literals) {
    const Literal seen_now = variable();
    clause({-literal, seen_now});
    if (seen != 0) {
      clause({-seen, seen_now});
      clause({-seen, -literal});
    }
    seen = seen_now;
  }
}

Literals Formula::count(std::span<const Literal> literals, std::size_t most) {
  if (literals.size() <= 1) return {literals.begin(), literals.end()};
  const Literals a = count(literals.first(literals.size() / 2), most);
  const Literals b = count(literals.subspan(literals.size() / 2), most);
  Literals sum(std::min(a.size() + b.size(), most));
  std::ranges::generate(sum, [&] { return variable(); });
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size() && i + j <= most + 1; ++j) {
      Literals at_least;
      if (i > 0) at_least.push_back(-a[i - 1]);
      if (j > 0) at_least.push_back(-b[j - 1]);
      if (i + j > 0 && i + j <= most) at_least.push_back(sum[i + j - 1]);
      if (i + j > 0) clause(at_least);

      if (i + j >= sum.size()) continue;
      Literals at_most{-sum[i + j]};
      if (i < a.size()) at_most.push_back(a[i]);
      if (j < b.size()) at_most.push_back(b[j]);
      clause(at_most);
    }
  }
  return sum;
}

void Formula::at_least_as_great(const Literals& greater, const Literals& lesser) {
  Literal equal_so_far = variable();
  clause({equal_so_far});
  for (std::size_t at = 0; at < greater.size(); ++at) {
    const Literal still_equal = variable();
    clause({-equal_so_far, greater[at], -lesser[at]});
    clause({-equal_so_far, greater[at], still_equal});
    clause({-equal_so_far, -lesser[at], still_equal});
    equal_so_far = still_equal;
  }
}

std::string Formula::dimacs() const {
  std::string text = fmt::format("p cnf {} {}\n", variables_, clauses_.size());
  for (const Literals& literals : clauses_) text += fmt::format("{} 0\n", fmt::join(literals, " "));
  return text;
}

}  // namespace plan_cnf
