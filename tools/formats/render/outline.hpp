// As much of a lazy tree as can be shown, unfolded into a list.
#pragma once

#include <cstddef>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <vector>

#include <variant>
#include "tools/formats/render/presentation.hpp"

namespace assay::formats {

inline constexpr int kNoStage = -1;

// One node of the tree.
struct Stage {
  Budget depth = 0;
  std::string sign{};  // of the outcome that leads here; none at the root
  bool asks = false;   // it has a weighing or a test
  std::optional<Weighing> weighing{};
  Answer answer{};          // of a leaf
  bool folded = false;      // its branches are left out
  bool in_summary = false;  // some stage of the outline is folded
  bool missing = false;     // a gap in an incomplete strategy, with neither weighing nor answer
  Count cases = 0;
  CoinSet may_be_heavy{};
  CoinSet may_be_light{};
  std::string possible{};   // the same in words
  std::vector<int> lies{};  // of a leaf: the weighings, from 1, whose outcome was false
  std::vector<int> next{};  // of a weighing, by outcome: its branch, or kNoStage

  std::string label{};  // if a picture is to have this in place of its weighing or answer
  bool faulty = false;

  // Where it goes by name, in place of all that speaks of coins.
  std::optional<std::string> name{};  // of the test or the answer
  std::string typed{};                // the same in other styles
  std::string spoken{};
  bool won = false;                  // by an outcome
  std::vector<std::string> shows{};  // the outcomes of `next`
};

// Each stage comes before its branches, so the root is first.
using Outline = std::vector<Stage>;

// The branches of a stage that are shown.
inline auto branches_of(const Stage& stage) {
  return std::views::filter(stage.next, [](int next) { return next != kNoStage; });
}

// What is known once `way` has led from `start` to `knowledge`. It has no weighing.
Stage stage_of(const Knowledge& knowledge, std::span<const Record> way, const Knowledge& start);

// Only the stages that `outcomes` lead through, as far as they can occur. Each outcome that can
// occur points to the next place in the list.
Outline outline_along(const Node& root, std::span<const Outcome> outcomes);
Outline outline_along(PlacePtr root, std::span<const Outcome> places_in_next);

struct OutlineLimits {
  std::size_t stages = 0;
  Budget depth = kMaxBudget;
};

// The whole tree, or nothing when it is past the limits.
std::optional<Outline> whole_outline(const Node& root, OutlineLimits limits);
std::optional<Outline> whole_outline(const Presentation& presentation, OutlineLimits limits);

// The whole tree if it is easy to take in, and else its first weighings. Where the whole is
// wanted, it may have `most_stages`; past that, throws BadInput. Empty without a strategy.
Outline outline_of(const Presentation& presentation, OutlineLimits easy, std::size_t most_stages);

// The same, but the recipe of a tree that is too large, if that has at most `most_situations`.
std::variant<Outline, ToldRecipe> outline_or_recipe(const Presentation& presentation,
                                                    OutlineLimits easy, std::size_t most_stages,
                                                    std::size_t most_situations);

// What stands in a worksheet for a weighing or an answer.
inline constexpr std::string_view kBlank = "______________";

bool has_folds(const Outline& outline);

// What a screen or a sheet of paper has room for, and what a viewer of SVG or DOT still opens.
inline constexpr OutlineLimits kPictureLimits{.stages = 130, .depth = 6};
inline constexpr std::size_t kMostPictureStages = 10'000;

// "1, 2, 5..9".
std::string pan_label(const CoinSet& coins);

// The words for a stage in a picture. Only a summary cuts them short.
std::string picture_label(const Stage& stage);

// How to read the picture, in a line or two.
std::string picture_key(const Presentation& presentation, const Outline& outline);

}  // namespace assay::formats
