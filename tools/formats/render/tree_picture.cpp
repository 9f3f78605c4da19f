// The tree grows from left to right, a column for each weighing and a row for each leaf.
#include <fmt/format.h>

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

int sign_width(std::string_view sign) {
  return std::max(kSignSize, text_width(sign) * 9 / 8 + kSignSize / 2);
}

struct Column {
  int left = kCanvasMargin;
  int width = 0;
  int gap = kColumnGap;  // before it, which holds the outcomes

  int right() const { return left + width; }
};

std::vector<Column> columns_of(const Outline& outline) {
  std::vector<Column> columns;
  for (const Stage& stage : outline) {
    if (stage.depth == std::ssize(columns)) columns.emplace_back();
    Column& column = columns[stage.depth];
    column.width = std::max(column.width, text_width(picture_label(stage)) + 2 * kBoxPadding);
    column.gap = std::max(column.gap, sign_width(stage.sign) + kColumnGap - kSignSize);
  }
  for (std::size_t at = 1; at < columns.size(); ++at)
    columns[at].left = columns[at - 1].right() + columns[at].gap;
  return columns;
}

class TreePainter {
 public:
  TreePainter(const Outline& outline, Canvas& canvas)
      : outline_(outline), columns_(columns_of(outline)), canvas_(canvas) {}

  int width() const { return columns_.empty() ? 0 : columns_.back().right() - kCanvasMargin; }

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
    const int start = columns_[depth].right();
    const int gap = columns_[depth + 1].gap;
    canvas_.stroke({start, from}, fmt::format("h16v{}h{}", to - from, gap - 16), kRuleColour, 1.25);
    const int middle = start + gap / 2 + 8;
    const int width = sign_width(sign);
    canvas_.box({middle - width / 2, to - kSignSize / 2}, {width, kSignSize}, kSignSize / 2,
                {kWhitePaint.fill, kRuleColour});
    canvas_.text({middle, to}, sign, {.anchor = "middle", .bold = true});
  }

  void paint_box(const Stage& stage, int level) {
    const auto [left, width, gap] = columns_[stage.depth];
    canvas_.box({left, level - kBoxHeight / 2}, {width, kBoxHeight},
                stage.asks ? 3 : kBoxHeight / 2, paint_of(stage), stage.folded);
    canvas_.text({left + width / 2, level}, picture_label(stage), {.anchor = "middle"});
    if (!stage.asks || stage.folded || stage.label.ends_with(kBlank)) return;
    canvas_.text({left + width / 2, level + kBoxHeight - 2}, counted_cases(stage.cases),
                 {.size = 10, .anchor = "middle", .colour = kFaintColour});
  }

  const Outline& outline_;
  std::vector<Column> columns_;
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
