// A user of the whole library, with folders named engine/ and search/ first on the include path.
#include <assay/assay.hpp>
#include <sstream>

#ifdef OWN_HEADER_INCLUDED
#error "the library included a header of the user"
#endif
#include "search/solve.hpp"
#ifndef OWN_HEADER_INCLUDED
#error "the user's headers do not come first, so this proves nothing"
#endif

int main() {
  assay::Solver solver;
  const assay::Rules rules{.coins = 13};
  std::ostringstream proof;
  assay::write_certificate(proof, solver, rules, assay::solve(solver, rules, 3), true);
  if (proof.str().empty() || assay::least_average(solver, rules, {}).total != 80) return 1;
  try {
    assay::solve(solver, {.coins = 0}, 3);
  } catch (const assay::BadInput&) {
    return 0;
  }
  return 1;
}
