#include "search/scales/fans.hpp"

#include <algorithm>
#include <functional>

#include "search/scales/lemma.hpp"

namespace assay::scales {

constexpr Count kMostFans = 4096;

Fans::Fans(const Setup& setup)
    : remainders_(setup.shows_numbers && setup.scales == 1 && !setup.rules.shuffled &&
                          !setup.rules.truth && !setup.rules.fixed
                      ? 1 + setup.rules.bags * (setup.two_pans ? 2 : 1)
                      : 0) {}

Count Fans::leaves(Count readings, Budget budget, Count fans) {
  if (budget == 0 || fans == 0) return std::min<Count>(fans, 1);
  std::vector<Count>& known = leaves_[{readings, budget}];
  if (known.size() <= fans) known.resize(fans + 1);
  if (known[fans] > 0) return known[fans];
  const auto shared_by = [&](Count ways) {
    return add(multiply(fans % ways, leaves(readings, budget - 1, (fans + ways - 1) / ways)),
               multiply(ways - fans % ways, leaves(readings, budget - 1, fans / ways)));
  };
  const Count fuller = readings % remainders_;
  return known[fans] = add(multiply(fuller, shared_by(readings / remainders_ + 1)),
                           multiply(remainders_ - fuller, shared_by(readings / remainders_)));
}

// A row is cut into fans along its largest class with a single fake.
bool Fans::refute(const Position& position, const Counting& counting, Budget budget) {
  if (remainders_ == 0 || counting.outcomes() <= remainders_ || budget == kNoBudget) return false;
  sizes_.clear();
  for (std::size_t row = 0; row < position.rows(); ++row) {
    const Terms terms = position.terms(row);
    Count size = 1;
    for (const Term& term : terms) {
      if (term.count == 1 && std::ranges::count(terms, term.cls, &Term::cls) == 1)
        size = std::max<Count>(size, position.classes[term.cls].size);
    }
    if (counting.counts(row)) sizes_.emplace_back(size, position.cases(row));
  }
  std::ranges::sort(sizes_, std::greater{});
  Count fans = 0;
  Count all = 0;
  for (const auto& [size, cases] : sizes_) {
    fans += cases / size;
    all = add(all, cases);
    if (fans > kMostFans || all == kHuge) return false;
    if (all > leaves(counting.outcomes(), budget, fans)) return true;
  }
  return false;
}

}  // namespace assay::scales
