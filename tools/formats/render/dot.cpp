#include <fmt/format.h>

#include <ostream>

#include "tools/formats/render/handout.hpp"
#include "tools/formats/render/outline.hpp"
#include "tools/formats/render/palette.hpp"
#include "tools/formats/render/presentation.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kDotCaptionWidth = 80;

std::string dot_caption(const Presentation& presentation, const Outline& outline) {
  std::string caption;
  for (const std::string& line :
       wrapped(presentation.puzzle + '\n' + presentation.verdict + '\n' + presentation.notes +
                   (presentation.notes.empty() ? "" : "\n") + picture_key(presentation, outline),
               kDotCaptionWidth)) {
    caption += dot_escaped(line) + "\\l";
  }
  return caption + " \\l";
}

// One box, since there is no graph to draw.
std::string dot_handout(const Presentation& presentation, const Handout& handout) {
  std::string text = plan_lines(presentation, false) + '\n' + handout.key + '\n';
  std::size_t number = 0;
  for (const auto& [outcomes, answer] : handout.rows) {
    const bool ends_a_line = presentation.idiom || ++number % 3 == 0;
    text += fmt::format("{}  {:12}{}", outcomes, answer, ends_a_line ? "\n" : "  ");
  }
  std::string label;
  for (const std::string& line : wrapped(text, kDotCaptionWidth + 10))
    label += dot_escaped(line) + "\\l";
  return fmt::format("  plan [label=\"{}\", fontname=Courier, fontsize=9];\n", label);
}

}  // namespace

void write_dot(std::ostream& out, const Presentation& presentation) {
  const std::optional<Handout> handout = handout_of(presentation, kMostHandoutRows);
  const Outline outline =
      handout ? Outline{} : outline_of(presentation, kPictureLimits, kMostPictureStages);
  out << fmt::format(
      "digraph strategy {{\n"
      "  graph [label=\"{}\", labelloc=t, labeljust=l, fontname=Helvetica, fontsize=12,\n"
      "         rankdir=LR, ordering=out, nodesep=0.08, ranksep=0.9, pad=0.25];\n"
      "  node [shape=box, fontname=Helvetica, fontsize=12, height=0.3];\n"
      "  edge [fontname=Helvetica, fontsize=12, arrowhead=none, color=\"{}\",\n"
      "        tailport=e, headport=w, labeldistance=1, labelangle=-35];\n",
      dot_caption(presentation, outline), kRuleColour);
  for (std::size_t at = 0; at < outline.size(); ++at) {
    const Stage& stage = outline[at];
    const Paint paint = paint_of(stage);
    const std::string_view style = stage.folded ? "dashed" : stage.asks ? "solid" : "rounded";
    out << fmt::format(
        "  n{} [label=\"{}\", style=\"filled,{}\", fillcolor=\"{}\", color=\"{}\"];\n", at,
        dot_escaped(picture_label(stage)), style, paint.fill, paint.stroke);
    for (const int next : branches_of(stage)) {
      // Graphviz makes no room for a label at the head.
      out << fmt::format("  n{} -> n{} [{}=\"{}\"];\n", at, next,
                         presentation.idiom ? "label" : "headlabel",
                         dot_escaped(outline[next].sign));
    }
  }
  if (handout) out << dot_handout(presentation, *handout);
  out << "}\n";
}

}  // namespace assay::formats
