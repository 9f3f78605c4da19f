// One puzzle with its verdict and strategy, and the ways to show it to a person.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "assay/strategy.hpp"
#include "engine/model/knowledge.hpp"
#include "engine/rules/instrument.hpp"
#include "tools/formats/named/place.hpp"
#include "tools/formats/wording/recipe_words.hpp"

namespace assay::formats {

struct Stage;

// The texts may come from a user's file: every writer escapes them.
struct Presentation {
  std::string puzzle{};        // the rules, in a sentence
  std::string verdict{};       // in a sentence
  std::string notes{};         // any lines more: a reason, the average, what the records prove
  Coins coins = 0;             // the suspects
  Coins reference = 0;         // the genuine coins numbered after them
  std::optional<Node> root{};  // nothing when there is no strategy to show
  std::optional<Plan> plan{};  // when `root` follows a fixed plan
  std::string lesson{};        // on the method, or why there is none; pictures have no room for it
  // Otherwise a large strategy is cut to its first weighings. With it, as for a file, every writer
  // gives all of the strategy or throws BadInput.
  bool whole = false;

  // A strategy that goes by name has these in place of `root` and `plan`.
  std::optional<Idiom> idiom{};
  PlacePtr place{};
  bool named_plan = false;

  // Of `root`, if it has one of at most so many situations.
  std::function<std::optional<ToldRecipe>(std::size_t)> recipe{};

  // A wrong tree as it was written, in place of `root`.
  std::shared_ptr<const std::vector<Stage>> marked{};
  bool blank = false;  // a worksheet: a tree has only its shape, and a plan no answers

  bool has_strategy() const { return root || place; }

  Instrument instrument() const {
    return root ? game_of(root->knowledge()).instrument : Instrument{};
  }
};

// The texts as # comments, then the tree, or the plan with its words and decoding table. All of it
// reads back through `assay verify`.
void write_text(std::ostream& out, const Presentation& presentation);

// The same with the recipe in place of a tree. Throws BadInput if that is too large.
void write_recipe(std::ostream& out, const Presentation& presentation);

// The tree as a picture.
void write_dot(std::ostream& out, const Presentation& presentation);
void write_svg(std::ostream& out, const Presentation& presentation);
void write_latex(std::ostream& out, const Presentation& presentation);

// A page that plays the strategy. Throws BadInput, before it writes, on one too large for a page.
void write_html(std::ostream& out, const Presentation& presentation);

}  // namespace assay::formats
