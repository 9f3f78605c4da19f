#include "search/fixed/by_word/code.hpp"

#include <algorithm>

namespace assay::fixed {

Plan plan_of(const Knowledge& start, Code code) {
  std::sort(code.begin(), code.end());
  Plan suspects(code.front().word.size());
  std::vector<Coins> numbered(start.position().sizes.size());
  for (const auto& [cls, word, count] : code) {
    const CoinSet coins = start.members(cls).slice(numbered[cls], count);
    numbered[cls] += count;
    for (std::size_t at = 0; at < word.size(); ++at) {
      if (word[at] == Side::left) suspects[at].left |= coins;
      if (word[at] == Side::right) suspects[at].right |= coins;
    }
  }
  Plan plan;
  for (const Weighing& weighing : suspects) {
    if (weighing != Weighing{}) plan.push_back(start.evened(weighing));
  }
  return plan;
}

}  // namespace assay::fixed
