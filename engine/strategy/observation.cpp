#include "engine/strategy/observation.hpp"
#include "engine/strategy/conclusion.hpp"

namespace assay {

std::map<std::size_t, std::optional<Knowledge>> false_observations(
    const Rules& rules, const Draft& draft, std::span<const Observation> observations) {
  std::map<int, Conclusion> listed;
  for (const auto& [told, narrows, at] : observations)
    listed[at].add(narrows ? told : Conclusion{});
  std::map<int, std::vector<Knowledge>> ways;
  const auto walk = [&](const auto& self, int at, const Knowledge& known) -> void {
    if (listed.contains(at)) ways[at].push_back(known);
    const DraftEntry& entry = draft.entries[at];
    for (const Outcome outcome : known.outcomes()) {
      const int next = entry.after(outcome);
      if (next == kNoEntry) continue;
      if (const auto after = known.after(*entry.weighing, outcome)) self(self, next, *after);
    }
  };
  walk(walk, 0, Knowledge(rules));

  std::map<std::size_t, std::optional<Knowledge>> refuted;
  for (std::size_t number = 0; number < observations.size(); ++number) {
    const auto& [told, narrows, at] = observations[number];
    Conclusion possible;
    for (const Knowledge& known : ways[at]) {
      possible.add({known.may_be_heavy(), known.may_be_light()});
      if (!narrows && counterexample(told, known, rules)) refuted.emplace(number, known);
    }
    const Conclusion& all = listed[at];
    const CoinSet astray =
        ((possible.heavy - all.heavy) | (possible.light - all.light)) - all.fakes;
    if (narrows && (all.named() != possible.named() || !astray.empty()))
      refuted.emplace(number, ways[at].empty() ? std::nullopt : std::optional(ways[at][0]));
  }
  return refuted;
}

}  // namespace assay
