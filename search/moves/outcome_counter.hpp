// Counts the cases of each outcome of a balance without listing them. It goes by the signs of their
// tilts, so what it says is only a guess unless the position keeps needs::kTiltsByCount.
//
// A term's *spread* says in how many ways its fakes tilt the balance by each amount. Multiplied as
// polynomials, the spreads of a pattern's terms give the pattern's own. One light fake in a class
// that is cut 2 v 1 with 4 off, and one heavy fake in a class that is cut 0 v 3 with 1 off:
//
//   tilt             -2  -1   0   1
//   first term            2   4   1
//   second term           3   1
//   their product     6  14   7   1     so 20 cases are left lighter, 7 balance, 1 is left heavier
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/model/shares.hpp"

namespace assay {

// Weighted cases by true outcome. Exact when all the cases weigh less than kHuge. Past that the
// sums wrap, and all that holds is that a load without any case is 0.
using OutcomeCounts = std::array<Count, kOutcomes.size()>;

class OutcomeCounter {
 public:
  // `weights` is by lies left; without it each case weighs 1. At first no coin is placed.
  OutcomeCounter(const Position& position, std::span<const Count> weights = {});

  void place(std::size_t cls, const Parts& parts);
  void place(const Placement& placement);

  OutcomeCounts loads();
  OutcomeCounts loads(std::size_t row);  // of one pattern

  // Prepares loads_if() for one class, given the present loads. It holds until another is placed.
  void focus(std::size_t cls, const OutcomeCounts& now);
  OutcomeCounts loads_if(const Parts& parts);

 private:
  // Coefficients for the tilts `low` to `high`, with tilt 0 at index `zero` of their array.
  struct Spread {
    int low = 0;
    int high = -1;
    std::size_t zero = 0;
  };

  // One of the different terms of the position.
  struct Factor {
    Term term;
    Spread spread{};
    std::uint32_t first_row = 0;  // in `rows_`
    std::uint32_t row_count = 0;
  };

  void spread_out(const Term& term, const Parts& parts, Spread& spread, Count* array);
  Spread product(std::size_t row, std::uint32_t without);
  OutcomeCounts loads_of_product(const Spread& spread, int shift) const;
  std::span<Factor> factors_of(std::size_t cls);

  const Position& position_;

  std::vector<Count> weights_;               // by row
  std::vector<Factor> factors_;              // by class
  std::vector<std::uint32_t> first_factor_;  // by class
  std::vector<std::uint32_t> row_factors_;   // row after row
  std::vector<std::uint32_t> first_of_row_;
  std::vector<std::uint32_t> rows_;  // factor after factor
  std::vector<Parts> placed_;
  std::vector<std::uint8_t> moved_;  // by class: whether it was placed since loads()
  std::vector<std::optional<OutcomeCounts>> row_loads_;  // as of then
  std::vector<Count> coefficients_;                      // of the factors
  std::vector<Count> scratch_;                           // two products
  int most_fakes_ = 0;

  std::size_t focus_ = 0;
  std::vector<OutcomeCounts>
      effects_;                // what a unit of each coefficient of the focus adds to the loads
  OutcomeCounts elsewhere_{};  // the loads of the patterns without the focus
};

}  // namespace assay
