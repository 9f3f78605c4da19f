// The tree grows from left to right, a column for each weighing and a row for each leaf.
#include <fmt/core.h>

#include <algorithm>

#include "tools/formats/render/canvas.hpp"
#include "tools/formats/render/handout.hpp"
#include "tools/formats/render/presentation.hpp"
#include "tools/formats/wording/sentences.hpp"

namespace assay::formats {
namespace {

constexpr int kRowPitch = 28;
constexpr int kBoxHeight = 22;
constexpr int kBoxPadding = 10;
constexpr int kColumnGap = 62;
constexpr int kSignSize = 18;
constexpr int kLeastTreeWidth = 560;

// The left edge of each column, and that of one more.
std::vector<int> column_edges(const Outline& outline) {
  std::vector<int> widths;
  for (const Stage& stage : outline) {
    if (stage.depth == std::ssize(widths)) widths.push_back(0);
    widths[stage.depth] = std::max(widths[stage.depth], text_width(picture_label(stage)));
  }
  std::vector<int> edges{kCanvasMargin};
  for (const int width : widths)
    edges.push_back(edges.back() + width + 2 * kBoxPadding + kColumnGap);
  return edges;
}

class TreePainter {
 public:
  TreePainter(const Outline& outline, Canvas& canvas)
      : outline_(outline), edges_(column_edges(outline)), canvas_(canvas) {}

  int width() const { return edges_.back() - kColumnGap - kCanvasMargin; }

  // Paints the stage and its branches from `top` down, moves `top` past them, and returns the
  // height at which the stage stands.
  int paint(const Stage& stage, int& top) {
    std::vector<std::pair<std::string_view, int>> branches;
    for (const int next : branches_of(stage))
      branches.emplace_back(outline_[next].sign, paint(outline_[next], top));
    const std::size_t count = branches.size();
    const int level = branches.empty()
                          ? top + kRowPitch / 2
                          : (branches[(count - 1) / 2].second + branches[count / 2].second) / 2;
    // A weighing leaves a gap under its rows, which sets its branches off from the next.
    top += branches.empty() ? kRowPitch : branches.size() == 1 ? 14 : 6;
    for (const auto& [sign, to] : branches) paint_branch(stage.depth, sign, level, to);
    paint_box(stage, level);
    return level;
  }

 private:
  void paint_branch(Budget depth, std::string_view sign, int from, int to) {
    const int start = edges_[depth + 1] - kColumnGap;
    canvas_.stroke({start, from}, fmt::format("h16v{}h{}", to - from, kColumnGap - 16), kRuleColour,
                   1.25);
    const int middle = start + 39;
    const int width = std::max(kSignSize, text_width(sign) + kSignSize / 2);
    canvas_.box({middle - width / 2, to - kSignSize / 2}, {width, kSignSize}, kSignSize / 2,
                {kWhitePaint.fill, kRuleColour});
    canvas_.text({middle, to}, sign, {.anchor = "middle", .bold = true});
  }

  void paint_box(const Stage& stage, int level) {
    const int left = edges_[stage.depth];
    const int width = edges_[stage.depth + 1] - kColumnGap - left;
    canvas_.box({left, level - kBoxHeight / 2}, {width, kBoxHeight},
                stage.weighing ? 3 : kBoxHeight / 2, paint_of(stage), stage.folded);
    canvas_.text({left + width / 2, level}, picture_label(stage), {.anchor = "middle"});
    if (!stage.weighing || stage.folded) return;
    canvas_.text({left + width / 2, level + kBoxHeight - 2}, counted_cases(stage.cases),
                 {.size = 10, .anchor = "middle", .colour = kFaintColour});
  }

  const Outline& outline_;
  std::vector<int> edges_;
  Canvas& canvas_;
};

}  // namespace

void write_svg(std::ostream& out, const Presentation& presentation) {
  if (const auto handout = handout_of(presentation, kMostHandoutRows))
    return write_handout_svg(out, presentation, *handout);
  const Outline outline = outline_of(presentation, kPictureLimits, kMostPictureStages);
  Canvas canvas;
  TreePainter painter(outline, canvas);
  const int width = std::max(painter.width(), kLeastTreeWidth);
  int top =
      canvas.paragraph(kCanvasMargin - 4, width, presentation.puzzle, {.size = 15, .bold = true});
  top = canvas.paragraph(top + 2, width, presentation.verdict, {});
  top = canvas.paragraph(top, width, presentation.notes, {});
  top = canvas.paragraph(top, width, picture_key(presentation, outline), {.colour = kFaintColour});
  if (!outline.empty()) painter.paint(outline.front(), top += 12);
  canvas.write(out, {width + 2 * kCanvasMargin, top + kCanvasMargin / 2}, presentation.puzzle);
}

}  // namespace assay::formats
