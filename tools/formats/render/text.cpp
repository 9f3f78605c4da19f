#include <ostream>

#include <fmt/format.h>
#include "engine/base/joined.hpp"
#include "tools/formats/render/handout.hpp"
#include "tools/formats/render/listing.hpp"
#include "tools/formats/render/outline.hpp"
#include "tools/formats/render/plan_text.hpp"
#include "tools/formats/render/presentation.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/game_words.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

// Enough for every tree of six weighings.
constexpr OutlineLimits kTextLimits{.stages = 1100};
constexpr std::size_t kMostTextStages = 100'000;
constexpr std::size_t kEasySituations = 300;
constexpr std::size_t kMostSituations = 50'000;
constexpr std::size_t kWidestOutcomes = 100;  // on one line

ListedLine named_line(const Stage& stage, const Idiom& idiom) {
  const std::string lead =
      stage.depth > 0 ? branch_lead(stage.depth, plain_or_quoted(stage.sign) + ':') : "";
  if (stage.won) return {lead + "won"};
  if (!stage.asks) return {lead + "answer " + stage.typed};
  return {lead + (stage.folded ? "..." : std::string(idiom.verb) + ' ' + stage.typed),
          printable(stage.possible)};
}

void write_recipe_text(std::ostream& out, const ToldRecipe& recipe) {
  write_comment(out, recipe.key);
  out << '\n';
  if (!recipe.start.empty()) out << recipe.start << '\n';
  for (const auto& [name, what, cases, outcomes] : recipe.situations) {
    out << name << ": " << what << (cases.empty() ? "" : "  # ") << cases << '\n';
    const std::string all = joined(outcomes, ";   ");
    out << "  " << (all.size() <= kWidestOutcomes ? all : joined(outcomes, "\n  ")) << '\n';
  }
}

void write_head(std::ostream& out, const Presentation& presentation) {
  for (const std::string& text : {presentation.puzzle, presentation.verdict, presentation.notes})
    write_comment(out, text);
  if (!presentation.blank) write_comment(out, presentation.lesson);
}

void write_tree_text(std::ostream& out, const Presentation& presentation) {
  const auto shown = outline_or_recipe(presentation, kTextLimits, kMostTextStages,
                                       presentation.whole ? kMostSituations : kEasySituations);
  if (const auto* recipe = std::get_if<ToldRecipe>(&shown)) return write_recipe_text(out, *recipe);
  const auto& outline = std::get<Outline>(shown);
  Listing listing;
  for (const Stage& stage : outline) {
    if (presentation.blank) {
      listing.push_back(
          {(stage.depth > 0 ? branch_lead(stage.depth, printable(stage.sign)) : "") + stage.label});
      continue;
    }
    if (stage.name) {
      listing.push_back(named_line(stage, *presentation.idiom));
      continue;
    }
    const std::string lead = stage.depth > 0 ? branch_lead(stage.depth, stage.sign)
                             : stage.asks    ? ""
                                             : "answer: ";
    if (stage.asks) {
      listing.push_back({lead + (stage.folded ? "..." : to_text(*stage.weighing)), stage.possible});
    } else {
      listing.push_back({lead + to_text(stage.answer)});
    }
  }
  if (presentation.root && !presentation.root->leaf())
    write_comment(out, key_to_the_signs(presentation.instrument()) + '.');
  if (has_folds(outline)) {
    write_comment(out,
                  std::string("The tree is too large to read, so this is a summary of its first ") +
                      std::string(presentation.idiom ? presentation.idiom->noun : "weighing") +
                      "s.\n--output writes all of it, in JSON up to 5,000,000 leaves, and assay "
                      "play follows it.");
  }
  out << '\n';
  write_listing(out, listing);
}

}  // namespace

void write_recipe(std::ostream& out, const Presentation& presentation) {
  if (!presentation.recipe) {
    Presentation whole = presentation;
    whole.whole = true;
    return write_text(out, whole);
  }
  const std::optional<ToldRecipe> recipe = presentation.recipe(kMostSituations);
  if (!recipe) {
    throw BadInput(
        fmt::format("{} But its recipe is too large: it may have {} situations, with few patterns "
                    "of fakes in each. "
                    "--format text gives a summary",
                    presentation.verdict, kMostSituations));
  }
  write_head(out, presentation);
  write_recipe_text(out, *recipe);
}

void write_text(std::ostream& out, const Presentation& presentation) {
  write_head(out, presentation);
  if (!presentation.has_strategy()) return;
  if (presentation.place && presentation.place->has_test())
    write_comment(out, presentation.idiom->key);
  if (is_a_plan(presentation)) {
    out << '\n';
    write_plan_text(out, presentation);
  } else {
    write_tree_text(out, presentation);
  }
}

}  // namespace assay::formats
