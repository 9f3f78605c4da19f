// A proved value is a dot, an open one a bar between rings, and the counting bound a line.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "tools/formats/render/axis.hpp"
#include "tools/formats/render/canvas.hpp"
#include "tools/formats/tables/sequence.hpp"

namespace assay::formats {
namespace {

constexpr int kPlotWidth = 720;
constexpr int kPanelHeight = 300;
constexpr int kInset = 14;     // between the frame and the outermost values
constexpr int kHeadroom = 34;  // above them, for what has no upper end
constexpr std::string_view kGridColour = "#e4e7eb";
constexpr Paint kProvedPaint{kBluePaint.stroke, "none"};
constexpr Paint kOpenPaint{kWhitePaint.fill, kRedPaint.stroke};

// Of some values a limit has left nothing to show.
bool begun(const SequenceValue& value) {
  return value.never || value.at_least > 0 || value.at_most || value.counting_bound;
}

void paint_dot(Canvas& canvas, Point at, int radius, const Paint& paint) {
  canvas.box({at.x - radius, at.y - radius}, {2 * radius, 2 * radius}, radius, paint);
}

void paint_never(Canvas& canvas, Point at) {
  canvas.stroke(at, "m-3 -3l6 6m0 -6l-6 6", kInkColour, 1.5);
}

// Without an upper end, it is an arrow.
void paint_interval(Canvas& canvas, Point low, int high, bool bounded, int radius) {
  canvas.stroke(low, fmt::format("V{}{}", high, bounded ? "" : "m-3 5l3 -5l3 5"), kOpenPaint.stroke,
                1.5);
  paint_dot(canvas, low, radius, kOpenPaint);
  if (bounded) paint_dot(canvas, {low.x, high}, radius, kOpenPaint);
}

void paint_bound_line(Canvas& canvas, Point start, std::string_view path) {
  canvas.stroke(start, path, "#e0a526", 2);
}

// Of the indices and of the values, over all panels.
std::pair<Range, Range> extent_of(const Plot& plot) {
  std::optional<Range> indices;
  std::optional<Range> values;
  const auto widen = [](std::optional<Range>& range, std::optional<Coins> by) {
    if (by)
      range =
          range ? Range{std::min(range->low, *by), std::max(range->high, *by)} : Range{*by, *by};
  };
  for (const Sequence& sequence : plot.sequences) {
    for (const SequenceValue& value : sequence.values) {
      widen(indices, value.index);
      widen(values, value.counting_bound);
      widen(values, value.at_most);
      if (!value.never && begun(value)) widen(values, value.at_least);
    }
  }
  return {indices.value_or(Range{}), values.value_or(Range{})};
}

class Panel {
 public:
  Panel(Canvas& canvas, const Plot& plot, Range indices, Range values, int top)
      : canvas_(canvas),
        plot_(plot),
        top_(top),
        y_(values, bottom() - kInset, top + kHeadroom),
        left_(kCanvasMargin + 8 +
              text_width(y_.logarithmic() ? "10000" : y_.label(values.high), 12)),
        x_(indices, left_ + kInset, kRight - kInset),
        index_room_(x_.logarithmic() ? 50 : 16 + text_width(x_.label(indices.high), 12)) {}

  int bottom() const { return top_ + kPanelHeight; }

  void paint(const Sequence& sequence) {
    paint_axes(sequence.name);
    paint_bound(sequence);
    const int radius = sequence.values.size() > 90 ? 2 : 4;
    std::pair last{-1, -1};
    for (const SequenceValue& value : sequence.values) {
      if (!begun(value)) continue;
      const Point at{x_.pixel(value.index), value.never ? top_ + 10 : y_.pixel(value.at_least)};
      const std::pair mark{at.x, value.proved() ? at.y : -at.y};
      if (std::exchange(last, mark) == mark) continue;  // it would only cover the last one
      if (value.never) {
        paint_never(canvas_, at);
      } else if (value.proved()) {
        paint_dot(canvas_, at, radius, kProvedPaint);
      } else {
        paint_interval(canvas_, at, value.at_most ? y_.pixel(*value.at_most) : top_ + 6,
                       value.at_most.has_value(), radius);
      }
    }
  }

 private:
  static constexpr int kRight = kCanvasMargin + kPlotWidth;

  void paint_axes(const std::string& name) {
    const Lettering tick{.size = 12, .anchor = "middle", .colour = kFaintColour};
    for (const Coins value : y_.ticks(22)) {
      canvas_.stroke({left_, y_.pixel(value)}, fmt::format("H{}", kRight), kGridColour, 1);
      canvas_.text({left_ - 8, y_.pixel(value)}, y_.label(value),
                   {.size = 12, .anchor = "end", .colour = kFaintColour});
    }
    for (const Coins index : x_.ticks(index_room_)) {
      canvas_.stroke({x_.pixel(index), bottom()}, "v4", kRuleColour, 1);
      canvas_.text({x_.pixel(index), bottom() + 14}, x_.label(index), tick);
    }
    canvas_.stroke({left_, top_}, fmt::format("V{}H{}", bottom(), kRight), kRuleColour, 1);
    const auto scaled = [](const std::string& label, const Axis& axis) {
      return axis.logarithmic() ? label + " (log scale)" : label;
    };
    canvas_.text({kCanvasMargin, top_ - 14},
                 scaled(plot_.value_label + (name.empty() ? "" : ", " + name), y_));
    canvas_.text({(left_ + kRight) / 2, bottom() + 34}, scaled(plot_.index_label, x_),
                 {.anchor = "middle"});
  }

  // It steps halfway between neighbouring indices, and is broken where there is no bound.
  void paint_bound(const Sequence& sequence) {
    std::optional<Point> start;
    Point last;
    std::string path;
    const auto finish = [&] {
      if (start)
        paint_bound_line(canvas_, {start->x - 6, start->y}, fmt::format("{}H{}", path, last.x + 6));
      start.reset();
      path.clear();
    };
    for (const SequenceValue& value : sequence.values) {
      if (!value.counting_bound) {
        finish();
        continue;
      }
      const Point at{x_.pixel(value.index), y_.pixel(*value.counting_bound)};
      if (start && at.y != last.y) path += fmt::format("H{}V{}", (last.x + at.x) / 2, at.y);
      start = start.value_or(at);
      last = at;
    }
    finish();
  }

  Canvas& canvas_;
  const Plot& plot_;
  int top_;
  Axis y_;
  int left_;
  Axis x_;
  int index_room_;
};

// Only of the marks that occur.
void paint_key(Canvas& canvas, const Plot& plot, int level) {
  int left = kCanvasMargin;
  const auto item = [&](std::string_view meaning, bool (*occurs)(const SequenceValue&),
                        const auto& paint) {
    const auto has_it = [&](const Sequence& one) {
      return std::ranges::any_of(one.values, occurs);
    };
    if (std::ranges::none_of(plot.sequences, has_it)) return;
    paint(Point{left + 8, level});
    canvas.text({left + 24, level}, meaning);
    left += text_width(meaning) + 40;
  };
  item(
      "proved", [](const SequenceValue& value) { return value.proved() && !value.never; },
      [&](Point at) { paint_dot(canvas, at, 4, kProvedPaint); });
  item(
      "open, within the interval", [](const SequenceValue& value) { return !value.proved(); },
      [&](Point at) {
        paint_interval(canvas, {at.x, at.y + 7}, at.y - 7, true, 3);
      });
  item(
      "no number suffices", [](const SequenceValue& value) { return value.never; },
      [&](Point at) { paint_never(canvas, at); });
  item(
      "counting bound", [](const SequenceValue& value) { return value.counting_bound.has_value(); },
      [&](Point at) {
        paint_bound_line(canvas, {at.x - 9, at.y}, "h18");
      });
}

}  // namespace

void write_plot(std::ostream& out, const Plot& plot) {
  const auto [indices, values] = extent_of(plot);
  Canvas canvas;
  int top = canvas.paragraph(kCanvasMargin - 4, kPlotWidth, plot.title, {.size = 15, .bold = true});
  for (const Sequence& sequence : plot.sequences) {
    Panel panel(canvas, plot, indices, values, top + 38);
    panel.paint(sequence);
    top = panel.bottom() + 44;
  }
  paint_key(canvas, plot, top + 18);
  top = canvas.paragraph(top + 34, kPlotWidth, plot.footnote, {.colour = kFaintColour});
  canvas.write(out, {kPlotWidth + 2 * kCanvasMargin, top + kCanvasMargin / 2}, plot.title);
}

}  // namespace assay::formats
