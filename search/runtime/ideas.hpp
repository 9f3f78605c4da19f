// Every way in which the search saves work, with the features for which it is sound. With none of
// them, what is left tries every weighing, and is right for every rule of the model.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "engine/model/features.hpp"

namespace assay {

enum class Idea : std::uint8_t {
  inseparable,
  counting,
  reach,
  cores,
  three_sets,
  box_filter,
  label_walk,
  plain_walk,
  partial_weighings,
  swapped_pans,
  idle_weighings,
  table,
  halving,
  listing,
  climbing,
  simple_weighings,
  blocks,
  forgetting,
  piles,
  products,
  parity,
  one_fake_words,
  capped_counts,
  greedy_plans,
  symmetric_plans,
  repeated_plans,
  narrow_strategies,
  adaptive_refutation,
  plan_order,
  huffman,
};

struct IdeaRow {
  Idea idea;
  std::string_view name;
  Features supports;
};

// A new feature belongs in none of these sets, and is added idea by idea.
namespace feature_sets {
inline constexpr Features kNamedFakes{AnswerForm::whole_case, AnswerForm::fake_coins};
inline constexpr Features kOneAnswerACase{kNamedFakes, AnswerForm::label};
inline constexpr Features kFourForms{kOneAnswerACase, AnswerForm::genuine_coins};
inline constexpr Features kLiesAndLimit{Feature::lies, Feature::pan_limit};
}  // namespace feature_sets

inline constexpr auto kIdeas = [] {
  using namespace feature_sets;
  return std::to_array<IdeaRow>({
      // Bounds, which refute.
      {Idea::inseparable, "inseparable", {kFourForms, kLiesAndLimit}},
      {Idea::counting, "counting", {kOneAnswerACase, kLiesAndLimit}},
      {Idea::reach, "reach", {kNamedFakes, kLiesAndLimit}},
      {Idea::cores, "cores", {kOneAnswerACase, kLiesAndLimit}},
      {Idea::three_sets, "three-sets", {AnswerForm::genuine_coins, kLiesAndLimit}},
      // Reductions, which skip work that cannot change the verdict.
      {Idea::box_filter, "box-filter", {kFourForms, kLiesAndLimit}},
      {Idea::label_walk, "label-walk", {AnswerForm::label, kLiesAndLimit}},
      {Idea::plain_walk, "plain-walk", {kFourForms, kLiesAndLimit}},
      {Idea::partial_weighings, "partial-weighings", {AnswerForm::label, kLiesAndLimit}},
      {Idea::swapped_pans, "swapped-pans", {kFourForms, kLiesAndLimit}},
      {Idea::idle_weighings, "idle-weighings", {kFourForms, kLiesAndLimit}},
      {Idea::table, "table", {kFourForms, kLiesAndLimit}},
      // Accelerators, which can only win.
      {Idea::halving, "halving", {AnswerForm::label, kLiesAndLimit}},
      {Idea::listing, "listing", kOneAnswerACase},
      {Idea::climbing, "climbing", {kFourForms, kLiesAndLimit}},
      {Idea::simple_weighings, "simple-weighings", {kFourForms, kLiesAndLimit}},
      {Idea::blocks, "blocks", {kFourForms, kLiesAndLimit}},
      {Idea::forgetting,
       "forgetting",
       {AnswerForm::label, AnswerForm::genuine_coins, kLiesAndLimit}},
      {Idea::piles, "piles", {AnswerForm::label, kLiesAndLimit}},
      {Idea::products, "products", {kFourForms, Feature::pan_limit}},
      // For fixed plans.
      {Idea::parity, "parity", {kNamedFakes, Feature::pan_limit}},
      {Idea::one_fake_words, "one-fake-words", {kNamedFakes, Feature::pan_limit}},
      {Idea::capped_counts,
       "capped-counts",
       {AnswerForm::label, AnswerForm::genuine_coins, kLiesAndLimit}},
      {Idea::greedy_plans, "greedy-plans", {kFourForms, kLiesAndLimit}},
      {Idea::symmetric_plans, "symmetric-plans", {kNamedFakes, kLiesAndLimit}},
      {Idea::repeated_plans, "repeated-plans", {kFourForms, kLiesAndLimit}},
      {Idea::narrow_strategies,
       "narrow-strategies",
       {AnswerForm::label, AnswerForm::genuine_coins, Feature::pan_limit}},
      {Idea::adaptive_refutation, "adaptive-refutation", {kFourForms, kLiesAndLimit}},
      {Idea::plan_order, "plan-order", {kFourForms, kLiesAndLimit}},
      // For averages.
      {Idea::huffman, "huffman", {kOneAnswerACase, Feature::pan_limit}},
  });
}();

constexpr const IdeaRow& row_of(Idea idea) { return kIdeas[static_cast<std::size_t>(idea)]; }

static_assert(std::ranges::all_of(kIdeas, [](auto& row) { return &row_of(row.idea) == &row; }),
              "the rows must be in the order of the enumerators");

inline bool supports(Idea idea, const Position& position) {
  return row_of(idea).supports.cover(features_of(position));
}

}  // namespace assay
