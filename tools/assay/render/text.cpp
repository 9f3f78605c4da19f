#include <ostream>

#include "tools/assay/render/listing.hpp"
#include "tools/assay/render/outline.hpp"
#include "tools/assay/render/plan_text.hpp"
#include "tools/assay/render/presentation.hpp"
#include "tools/assay/wording/wording.hpp"

namespace assay::cli {
namespace {

// Enough for every tree of six weighings.
constexpr OutlineLimits kTextLimits{.stages = 1100};
constexpr std::size_t kMostTextStages = 100'000;

void write_tree_text(std::ostream& out, const Presentation& presentation, const Poll& poll) {
  const Outline outline = outline_of(presentation, kTextLimits, kMostTextStages, poll);
  Listing listing;
  for (const Stage& stage : outline) {
    const std::string lead = stage.depth > 0  ? branch_lead(stage.depth, stage.outcome)
                             : stage.weighing ? ""
                                              : "answer: ";
    if (stage.weighing) {
      listing.push_back({lead + (stage.folded ? "..." : to_text(*stage.weighing)), stage.possible});
    } else {
      listing.push_back({lead + to_text(stage.answer)});
    }
  }
  if (!presentation.root->leaf())
    write_comment(out, "< is left lighter, = is balanced, > is left heavier.");
  if (has_folds(outline)) {
    write_comment(
        out,
        "The tree is too large to read, so this is a summary of its first weighings.\n"
        "--output writes all of it, in JSON up to 5,000,000 leaves, and assay play follows it.");
  }
  out << '\n';
  write_listing(out, listing);
}

}  // namespace

void write_text(std::ostream& out, const Presentation& presentation, const Poll& poll) {
  write_comment(out, presentation.puzzle);
  write_comment(out, presentation.verdict);
  write_comment(out, presentation.notes);
  write_comment(out, presentation.lesson);
  if (!presentation.root) return;
  if (presentation.plan && !presentation.plan->empty()) {
    out << '\n';
    write_plan_text(out, presentation, poll);
  } else {
    write_tree_text(out, presentation, poll);
  }
}

}  // namespace assay::cli
