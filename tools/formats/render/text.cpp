#include <ostream>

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

ListedLine named_line(const Stage& stage, const Idiom& idiom) {
  const std::string lead =
      stage.depth > 0 ? branch_lead(stage.depth, plain_or_quoted(stage.sign) + ':') : "";
  if (stage.won) return {lead + "won"};
  if (!stage.asks) return {lead + "answer " + stage.typed};
  return {lead + (stage.folded ? "..." : std::string(idiom.verb) + ' ' + stage.typed),
          printable(stage.possible)};
}

void write_tree_text(std::ostream& out, const Presentation& presentation) {
  const Outline outline = outline_of(presentation, kTextLimits, kMostTextStages);
  Listing listing;
  for (const Stage& stage : outline) {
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

void write_text(std::ostream& out, const Presentation& presentation) {
  write_comment(out, presentation.puzzle);
  write_comment(out, presentation.verdict);
  write_comment(out, presentation.notes);
  write_comment(out, presentation.lesson);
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
