#include "tools/formats/render/handout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>

#include "assay/errors.hpp"
#include "engine/strategy/walk_plan.hpp"
#include "tools/formats/render/canvas.hpp"
#include "tools/formats/render/latex.hpp"
#include "tools/formats/render/outline.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

// A4 and US Letter both hold this, at 96 pixels an inch.
constexpr Point kHandoutSize{680, 960};
constexpr std::size_t kLongestHandoutPan = 600;

std::string handout_pan(const CoinSet& coins) {
  return elided(pan_label(coins), kLongestHandoutPan);
}

// A plan is a whole strategy without its decoding table, but not without a part of a pan.
void require_room_for_the_pans(const Presentation& presentation) {
  for (const auto& [left, right] : *presentation.plan) {
    if (!presentation.whole ||
        std::max(pan_label(left).size(), pan_label(right).size()) <= kLongestHandoutPan)
      continue;
    throw BadInput(presentation.verdict +
                   " But a file gets the whole plan, and its pans are too long for a sheet: use "
                   "--format text or json");
  }
}

std::size_t rows_in_a_column(std::size_t rows, std::size_t columns) {
  return (rows + columns - 1) / columns;
}

// Returns where it ends.
int paint_weighing(Canvas& canvas, int top, std::size_t number, const Weighing& weighing,
                   int size) {
  constexpr int kLabel = 28;
  const int width = (kHandoutSize.x - kLabel - 30) / 2;
  std::array<std::vector<std::string>, 2> lines;
  for (const int side : {0, 1}) {
    lines[side] = wrapped(handout_pan(side == 0 ? weighing.left : weighing.right),
                          (width - 12) * 100 / (52 * size));
  }
  const int height =
      static_cast<int>(std::max(lines[0].size(), lines[1].size())) * (size + 3) + size;
  canvas.text({kCanvasMargin, top + height / 2}, fmt::format("{}.", number),
              {.size = size, .bold = true});
  canvas.text({kCanvasMargin + kLabel + width + 15, top + height / 2}, "v",
              {.size = size, .anchor = "middle"});
  for (const int side : {0, 1}) {
    const int left = kCanvasMargin + kLabel + side * (width + 30);
    canvas.box({left, top}, {width, height}, 4, kGreyPaint);
    int level = top + size + 1;
    for (const std::string& line : lines[side]) {
      canvas.text({left + width / 2, std::exchange(level, level + size + 3)}, line,
                  {.size = size, .anchor = "middle"});
    }
  }
  return top + height + size / 2;
}

int paint_decoding(Canvas& canvas, int top, const Handout& handout, int size) {
  int signs = 0;
  int answers = 0;
  for (const auto& [outcomes, answer] : handout.rows) {
    signs = std::max(signs, text_width(outcomes, size) + 2 * size);
    answers = std::max(answers, text_width(answer, size) + 2 * size);
  }
  const int columns = std::clamp(kHandoutSize.x / std::max(1, signs + answers), 1,
                                 handout.rows.size() > 81 ? 6 : 3);
  const std::size_t length = rows_in_a_column(handout.rows.size(), columns);
  const int width = kHandoutSize.x / columns;
  const int pitch = size * 3 / 2 + (size > 11 ? 3 : -2);
  for (std::size_t at = 0; at < handout.rows.size(); ++at) {
    const Point corner{kCanvasMargin + static_cast<int>(at / length) * width,
                       top + static_cast<int>(at % length) * pitch};
    if (at % length % 2 == 0) canvas.box(corner, {width - 10, pitch}, 0, {kGreyPaint.fill, "none"});
    canvas.text({corner.x + 6, corner.y + pitch / 2}, handout.rows[at].outcomes,
                {.size = size, .bold = true});
    canvas.text({corner.x + 6 + signs, corner.y + pitch / 2}, handout.rows[at].answer,
                {.size = size});
  }
  return top + static_cast<int>(length) * pitch;
}

}  // namespace

std::optional<Handout> handout_of(const Presentation& presentation, std::size_t most_rows) {
  if (!presentation.plan || presentation.plan->empty() || !presentation.root) return std::nullopt;
  Handout handout{.key = "The outcomes, and what they tell: " +
                         key_to_the_signs(presentation.instrument()) + '.'};
  const auto add_row = [&](std::span<const Outcome> outcomes, const Answer& answer) {
    handout.rows.push_back({signs_text(outcomes, presentation.instrument()), to_text(answer)});
    return handout.rows.size() <= most_rows;
  };
  if (decode(*presentation.plan, presentation.root->knowledge(), add_row)) return handout;
  return Handout{
      .key =
          "The decoding table is too long to list: see --format json, or let assay play decode."};
}

void write_handout_svg(std::ostream& out, const Presentation& presentation,
                       const Handout& handout) {
  require_room_for_the_pans(presentation);
  for (int size = 15;; --size) {
    Canvas canvas;
    int top = canvas.paragraph(kCanvasMargin - 4, kHandoutSize.x, presentation.puzzle,
                               {.size = 15, .bold = true});
    top = canvas.paragraph(top + 2, kHandoutSize.x,
                           presentation.verdict + '\n' + presentation.notes, {});
    top = canvas.paragraph(top + 8, kHandoutSize.x,
                           "Make these weighings, left pan v right pan, and note each outcome.",
                           {.colour = kFaintColour}) +
          6;
    std::size_t number = 0;
    for (const Weighing& weighing : *presentation.plan)
      top = paint_weighing(canvas, top, ++number, weighing, size);
    top = canvas.paragraph(top + 8, kHandoutSize.x, handout.key, {.colour = kFaintColour});
    top = paint_decoding(canvas, top + 6, handout, size);
    if (top > kHandoutSize.y && size > 7) continue;
    return canvas.write(out, {kHandoutSize.x + 2 * kCanvasMargin, top + kCanvasMargin},
                        presentation.puzzle);
  }
}

void write_handout_latex(std::ostream& out, const Presentation& presentation,
                         const Handout& handout) {
  require_room_for_the_pans(presentation);
  std::string weighings;
  std::size_t number = 0;
  for (const auto& [left, right] : *presentation.plan) {
    weighings += fmt::format("{} & {} & {} \\\\\n", ++number, latex_escaped(handout_pan(left)),
                             latex_escaped(handout_pan(right)));
  }
  out << "\\noindent\\begin{tabular}{rp{.41\\linewidth}p{.41\\linewidth}}\n\\hline\n & left pan & "
         "right pan \\\\\n\\hline\n"
      << weighings << "\\hline\n\\end{tabular}\\par\\medskip\n";
  write_latex_comment(out, handout.key);
  if (handout.rows.empty()) return;
  const std::size_t columns = handout.rows.size() > 81 ? 6 : 3;
  const std::size_t length = rows_in_a_column(handout.rows.size(), columns);
  std::string rows;
  for (std::size_t row = 0; row < length; ++row) {
    for (std::size_t at = row; at < handout.rows.size(); at += length) {
      rows +=
          fmt::format("{}{} & {}", at == row ? "" : " & ", latex_escaped(handout.rows[at].outcomes),
                      latex_escaped(handout.rows[at].answer));
    }
    rows += " \\\\\n";
  }
  write_latex_box(out, fmt::format("{}\\begin{{tabular}}{{*{{{}}}{{l@{{\\enspace}}l}}}}\n\\hline\n{"
                                   "}\\hline\n\\end{{tabular}}",
                                   columns > 3 ? "\\tiny" : "\\small", columns, rows));
}

}  // namespace assay::formats
