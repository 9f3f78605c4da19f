// Every way in which the search saves work, with what it needs of the rules. With none of them,
// what is left tries every weighing, and is right for every rule of the model.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/model/position.hpp"

namespace assay {

enum class Idea : std::uint8_t {
  inseparable,
  dead_ends,
  counting,
  reach,
  leaves,
  cores,
  thirds,
  three_sets,
  idle_weighings,
  parity,
  one_fake_words,
  adaptive_refutation,
  huffman,
  box_filter,
  label_walk,
  plain_walk,
  partial_weighings,
  swapped_pans,
  thrifty_ballast,
  table,
  plan_order,
  capped_counts,
  halving,
  listing,
  untouched,
  mirroring,
  climbing,
  simple_weighings,
  blocks,
  bisection,
  forcing,
  forgetting,
  piles,
  plain_piles,
  heaps,
  products,
  annealing,
  greedy_plans,
  symmetric_plans,
  repeated_plans,
  narrow_strategies,
  symmetries,
  kept_together,
  volumes,
  vectors,
  embedding,
  menus,
  fans,
  words,
};

// Why something is lost.
enum class Ground : std::uint8_t {
  // By a bound.
  no_weighing,  // is left
  inseparable,
  dead_end,
  counting,
  reach,
  leaves,
  core,
  thirds,
  three_sets,
  idle,
  parity,
  overload,
  fans,
  no_strategy,  // and so no plan
  // By a finished enumeration.
  every_weighing,
  every_plan,
  every_shape,  // of a plan, by its capped counts
  // By one of those, in an earlier run. A store does not say which.
  stored,
};

struct IdeaRow {
  Idea idea;
  std::string_view name;
  Needs needs;                     // for its argument to hold
  std::optional<Ground> ground{};  // if it may refute
};

inline constexpr auto kIdeas = [] {
  using namespace needs;
  return std::to_array<IdeaRow>({
      // Bounds, which refute.
      {Idea::inseparable, "inseparable", {kClassicForms, kPlain}, Ground::inseparable},
      {Idea::dead_ends, "dead-ends", {kAllForms, {kModel, two_pans}}, Ground::dead_end},
      {Idea::counting,
       "counting",
       {{kOneAnswerACase, some_fakes}, {three_outcomes, fakes_decide, adversary}},
       Ground::counting},
      {Idea::reach,
       "reach",
       {kOneAnswerACase, {two_pans, three_outcomes, fakes_decide, adversary}},
       Ground::reach},
      {Idea::leaves,
       "leaves",
       {genuine_coins, {kBalance, ties_balance, adversary}},
       Ground::leaves},
      {Idea::cores,
       "cores",
       {{kOneAnswerACase, some_fakes}, {fakes_decide, untagged, adversary}},
       Ground::core},
      {Idea::thirds,
       "thirds",
       {{label, some_fakes}, {two_pans, fakes_decide, adversary}},
       Ground::thirds},
      {Idea::three_sets, "three-sets", {genuine_coins, kPlain}, Ground::three_sets},
      {Idea::idle_weighings, "idle-weighings", {kAllForms, memoryless}, Ground::idle},
      {Idea::parity, "parity", {kNamedFakes, {kPlain, honest}}, Ground::parity},
      {Idea::one_fake_words, "one-fake-words", {kNamedFakes, {kPlain, honest}}, Ground::overload},
      {Idea::adaptive_refutation, "adaptive-refutation", {kAllForms, {}}, Ground::no_strategy},
      {Idea::huffman, "huffman", {kOneAnswerACase, {kTiltsByCount, honest}}},
      // Reductions, which skip work that cannot change the verdict.
      {Idea::box_filter, "box-filter", {kAllForms, fakes_decide}},
      {Idea::label_walk, "label-walk", {label, {kBalance, adversary}}},
      {Idea::plain_walk, "plain-walk", {kAllForms, {two_pans, untagged}}},
      {Idea::partial_weighings, "partial-weighings", {label, fakes_decide}},
      {Idea::swapped_pans, "swapped-pans", {kAllForms, two_pans}},
      {Idea::thrifty_ballast, "thrifty-ballast", {kAllForms, {two_pans, fakes_decide}}},
      {Idea::table, "table", {kAllForms, {}}},
      {Idea::plan_order, "plan-order", {kAllForms, {two_pans, memoryless}}},
      {Idea::capped_counts, "capped-counts", {{label, genuine_coins}, kPlain}},
      // Shortcuts, which can only win.
      {Idea::halving, "halving", {label, two_pans}},
      {Idea::listing, "listing", {kOneAnswerACase, kAllPremises}},
      {Idea::untouched, "untouched", {kNamedFakes, kAllPremises}},
      {Idea::mirroring, "mirroring", {kNamedFakes, kPlain}},
      {Idea::climbing, "climbing", {kAllForms, kBalance}},
      {Idea::simple_weighings, "simple-weighings", {kAllForms, two_pans}},
      {Idea::blocks, "blocks", {kAllForms, kPlain}},
      {Idea::bisection, "bisection", {kAllForms, kAllPremises}},
      {Idea::forcing, "forcing", {kAllForms, two_pans}},
      {Idea::forgetting, "forgetting", {kUnnamedFakes, kPlain}},
      {Idea::piles, "piles", {label, {two_pans, untagged}}},
      {Idea::plain_piles, "plain-piles", {piles, kPlain}},
      {Idea::heaps, "heaps", {{label, genuine_coins, any_coin, piles}, {two_pans, untagged}}},
      {Idea::products, "products", {kClassicForms, {kPlain, honest}}},
      {Idea::annealing, "annealing", {kAllForms, {two_pans, three_outcomes}}},
      {Idea::greedy_plans, "greedy-plans", {kClassicForms, kPlain}},
      {Idea::symmetric_plans, "symmetric-plans", {kNamedFakes, kPlain}},
      {Idea::repeated_plans, "repeated-plans", {kClassicForms, kPlain}},
      {Idea::narrow_strategies,
       "narrow-strategies",
       {kUnnamedFakes, {memoryless, honest, reusable, adversary}}},
      // For listed games alone. Those also obey the switches of the ideas above that they share.
      {Idea::symmetries, "symmetries", {{}, kAllPremises}},
      {Idea::kept_together, "kept-together", {{}, kAllPremises}},
      {Idea::volumes, "volumes", {{}, kAllPremises}},
      {Idea::vectors, "vectors", {{}, kAllPremises}},
      // The same for other scales.
      {Idea::embedding, "embedding", {{}, kAllPremises}},
      {Idea::menus, "menus", {{}, kAllPremises}},
      {Idea::fans, "fans", {{}, kAllPremises}, Ground::fans},
      {Idea::words, "words", {{}, kAllPremises}},
  });
}();

constexpr const IdeaRow& row_of(Idea idea) { return kIdeas[static_cast<std::size_t>(idea)]; }

static_assert(std::ranges::all_of(kIdeas, [](auto& row) { return &row_of(row.idea) == &row; }),
              "the rows must be in the order of the enumerators");

inline bool supports(Idea idea, const Position& position) {
  return meets(position, row_of(idea).needs);
}

}  // namespace assay
