#include "search/plans/by_word/code.hpp"

#include <algorithm>

namespace assay::plans {

namespace {

// As in a dictionary, weighing by weighing, with left before right before off.
bool listed_before(const Lot& a, const Lot& b) {
  if (a.cls != b.cls) return a.cls < b.cls;
  const auto [in_a, in_b] = std::ranges::mismatch(a.word, b.word);
  if (in_a == a.word.end() || in_b == b.word.end()) return in_a != a.word.end();
  return in_a->weighing != in_b->weighing ? in_a->weighing < in_b->weighing : in_a->left;
}

}  // namespace

Plan plan_of(const Knowledge& start, Code code) {
  std::ranges::sort(code, [&](const Lot& a, const Lot& b) {
    Watch::count(kWorkOfAWord);
    return listed_before(a, b);
  });
  Plan suspects(kMaxBudget);
  std::vector<Coins> numbered(start.position().sizes.size());
  for (const auto& [cls, word, count] : code) {
    const CoinSet coins = start.classes()[cls].slice(numbered[cls], count);
    Watch::count(kWorkOfAWord);
    numbered[cls] += count;
    for (const auto [weighing, left] : word)
      (left ? suspects[weighing].left : suspects[weighing].right) |= coins;
  }
  Plan plan;
  for (const Weighing& weighing : suspects) {
    if (weighing != Weighing{}) plan.push_back(evened(start, weighing));
  }
  return plan;
}

}  // namespace assay::plans
