#include "engine/base/count.hpp"

#include <algorithm>
#include <array>

namespace assay {
namespace {

constexpr auto kPascal = [] {
  std::array<std::array<Count, 32>, 256> rows{{{1}}};
  for (std::size_t n = 1; n < rows.size(); ++n)
    for (std::size_t k = 0; k < rows[n].size(); ++k)
      rows[n][k] = add(rows[n - 1][k], k == 0 ? 0 : rows[n - 1][k - 1]);
  return rows;
}();

}  // namespace

Count binomial(Coins n, int k) {
  if (k > n) return 0;
  const Coins steps = std::min<Coins>(k, n - k);
  if (n < std::ssize(kPascal) && steps < std::ssize(kPascal[0])) return kPascal[n][steps];
  if (k == 2 && n < Coins{1} << 31) return static_cast<Count>(n * (n - 1) / 2);
  // Up to n / 2 the partial results only grow, so the first huge one settles it.
  Count result = 1;
  for (Coins i = 1; i <= steps; ++i) {
    const __uint128_t product = static_cast<__uint128_t>(result) * static_cast<Count>(n - i + 1);
    const __uint128_t next = product >> 64 == 0 ? static_cast<Count>(product) / i : product / i;
    if (next >= kHuge) return kHuge;
    result = static_cast<Count>(next);
  }
  return result;
}

Count sequences_within(Budget budget, int lies) {
  Count sequences = 0;
  for (int told = 0; told <= lies; ++told)
    sequences = add(sequences, multiply(binomial(budget, told), Count{1} << told));
  return sequences;
}

}  // namespace assay
