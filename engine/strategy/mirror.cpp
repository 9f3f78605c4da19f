#include "engine/strategy/mirror.hpp"

#include "assay/errors.hpp"

namespace assay {
namespace {

CoinSet exchanged(const CoinSet& coins, const Weighing& pans) {
  CoinSet image = coins - pans.left - pans.right;
  for (const auto& [from, to] : {pans, Weighing{pans.right, pans.left}}) {
    const CoinSet moved = coins & from;
    for (const Range& run : moved.runs())
      image |= to.slice((from & CoinSet::run(1, run.low)).size() - 1, run.size());
  }
  return image;
}

}  // namespace

bool are_mirror_images(const Knowledge& one, const Knowledge& other,
                       const std::optional<Weighing>& pans) {
  if (!pans)
    return one.may_be_heavy() == other.may_be_light() && one.may_be_light() == other.may_be_heavy();
  return pans->left.size() == pans->right.size() &&
         exchanged(one.may_be_heavy(), *pans) == other.may_be_heavy() &&
         exchanged(one.may_be_light(), *pans) == other.may_be_light();
}

int add_mirror_image(Draft& draft, int source, const std::optional<Weighing>& pans, int line) {
  constexpr std::size_t kMostEntries = 100'000;
  if (source == kNoEntry) return kNoEntry;
  if (draft.entries.size() > kMostEntries) throw BadInput("the symmetric branches are too many");
  const auto at = static_cast<int>(draft.entries.size());
  DraftEntry& entry = draft.entries.emplace_back(DraftEntry(draft.entries[source]));
  entry.line = entry.answer_line = line;
  const auto exchange = [&](auto&... coins) { ((coins = exchanged(coins, *pans)), ...); };
  if (entry.weighing && pans) exchange(entry.weighing->left, entry.weighing->right);
  if (std::optional<Conclusion>& leaf = entry.conclusion; leaf && pans) {
    exchange(leaf->heavy, leaf->light, leaf->fakes, leaf->genuine);
    if (leaf->piles) exchange(leaf->piles->left, leaf->piles->right);
  } else if (leaf) {
    std::swap(leaf->heavy, leaf->light);
    for (auto& [goal, label] : leaf->labels) label = goal == Goal::direction ? 2 - label : label;
  }
  if (!pans) std::swap(entry.next[0], entry.next[2]);
  for (int& next : entry.next) next = add_mirror_image(draft, next, pans, line);
  return at;
}

}  // namespace assay
