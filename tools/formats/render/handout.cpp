#include "tools/formats/render/handout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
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
  for (const auto& [left, right] : presentation.plan.value_or(Plan{})) {
    if (!presentation.whole ||
        std::max(pan_label(left).size(), pan_label(right).size()) <= kLongestHandoutPan)
      continue;
    throw BadInput(presentation.verdict +
                   " But a file gets the whole plan, and its pans are too long for a sheet: use "
                   "--format text or json");
  }
}

// The two pans of each weighing, or the name of each test.
std::vector<std::vector<std::string>> boxes_of(const Presentation& presentation) {
  std::vector<std::vector<std::string>> boxes;
  for (const auto& [left, right] : presentation.plan.value_or(Plan{}))
    boxes.push_back({handout_pan(left), handout_pan(right)});
  if (presentation.place)
    for (std::string& test : presentation.place->plan(Voice::plain))
      boxes.push_back({std::move(test)});
  return boxes;
}

bool decode_by_name(const Place& root, Handout& handout, std::size_t most_rows) {
  handout.key = "The outcomes, and what they tell.";
  return root.fewest_leaves() <= most_rows &&
         decode(root, [&](std::span<const std::string> outcomes, const Place& leaf) {
           std::vector<std::string> names;
           for (const std::string& name : outcomes)
             names.push_back(name.find(',') == name.npos ? name : '"' + name + '"');
           handout.rows.push_back(
               {joined(names, ", "), leaf.won() ? "won" : leaf.answer(Voice::plain)});
           return handout.rows.size() <= most_rows;
         });
}

bool decode_weighings(const Presentation& presentation, Handout& handout, std::size_t most_rows) {
  handout.key =
      "The outcomes, and what they tell: " + key_to_the_signs(presentation.instrument()) + '.';
  return decode(
      *presentation.plan, presentation.root->knowledge(),
      [&](std::span<const Outcome> outcomes, const Answer& answer) {
        handout.rows.push_back({signs_text(outcomes, presentation.instrument()), to_text(answer)});
        return handout.rows.size() <= most_rows;
      });
}

std::size_t rows_in_a_column(std::size_t rows, std::size_t columns) {
  return (rows + columns - 1) / columns;
}

// Returns where it ends.
int paint_step(Canvas& canvas, int top, std::size_t number, std::span<const std::string> boxes,
               int size) {
  constexpr int kLabel = 28;
  const int width =
      boxes.size() == 1 ? kHandoutSize.x - kLabel : (kHandoutSize.x - kLabel - 30) / 2;
  std::vector<std::vector<std::string>> lines;
  int height = 0;
  for (const std::string& text : boxes) {
    lines.push_back(wrapped(text, (width - 12) * 100 / (52 * size)));
    height = std::max(height, static_cast<int>(lines.back().size()) * (size + 3) + size);
  }
  canvas.text({kCanvasMargin, top + height / 2}, fmt::format("{}.", number),
              {.size = size, .bold = true});
  if (boxes.size() == 2) {
    canvas.text({kCanvasMargin + kLabel + width + 15, top + height / 2}, "v",
                {.size = size, .anchor = "middle"});
  }
  for (int side = 0; side < std::ssize(lines); ++side) {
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

bool is_a_plan(const Presentation& presentation) {
  if (presentation.place) return presentation.named_plan && presentation.place->has_test();
  return presentation.root && presentation.plan && !presentation.plan->empty();
}

std::string plan_lines(const Presentation& presentation, bool to_read_back) {
  std::string text;
  int number = 0;
  if (presentation.place) {
    for (const std::string& test :
         presentation.place->plan(to_read_back ? Voice::typed : Voice::plain))
      text += fmt::format("{} {}: {}\n", presentation.idiom->heading, ++number, test);
  }
  for (const Weighing& weighing : presentation.plan.value_or(Plan{}))
    text += fmt::format("Weighing {}: {}\n", ++number, to_text(weighing));
  return text;
}

std::optional<Handout> handout_of(const Presentation& presentation, std::size_t most_rows) {
  if (!is_a_plan(presentation)) return std::nullopt;
  if (Handout handout; presentation.place ? decode_by_name(*presentation.place, handout, most_rows)
                                          : decode_weighings(presentation, handout, most_rows)) {
    for (Handout::Row& row : handout.rows)
      if (presentation.blank) row.answer = kBlank;
    return handout;
  }
  return Handout{
      .key = fmt::format("{}: see --format json, or let assay play decode.", kDecodingLeftOut)};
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
    top =
        canvas.paragraph(top + 8, kHandoutSize.x,
                         presentation.idiom
                             ? fmt::format("Make these {}s, and note each outcome. {}",
                                           presentation.idiom->noun, presentation.idiom->key)
                             : "Make these weighings, left pan v right pan, and note each outcome.",
                         {.colour = kFaintColour}) +
        6;
    std::size_t number = 0;
    for (const auto& boxes : boxes_of(presentation))
      top = paint_step(canvas, top, ++number, boxes, size);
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
  const auto escaped = presentation.idiom ? latex_verbatim : latex_escaped;
  out << (presentation.idiom
              ? "\\noindent\\begin{tabular}{rp{.82\\linewidth}}\n\\hline\n & " +
                    std::string(presentation.idiom->noun)
              : "\\noindent\\begin{tabular}{rp{.41\\linewidth}p{.41\\linewidth}}\n\\hline\n & left "
                "pan & right pan")
      << " \\\\\n\\hline\n";
  for (std::size_t number = 0; const auto& boxes : boxes_of(presentation)) {
    out << ++number;
    for (const std::string& text : boxes) out << " & " << escaped(text);
    out << " \\\\\n";
  }
  out << "\\hline\n\\end{tabular}\\par\\medskip\n";
  write_latex_comment(out, handout.key);
  if (handout.rows.empty()) return;
  const std::size_t columns = handout.rows.size() > 81 ? 6 : 3;
  const std::size_t length = rows_in_a_column(handout.rows.size(), columns);
  std::string rows;
  for (std::size_t row = 0; row < length; ++row) {
    for (std::size_t at = row; at < handout.rows.size(); at += length) {
      rows += fmt::format("{}{} & {}", at == row ? "" : " & ", escaped(handout.rows[at].outcomes),
                          escaped(handout.rows[at].answer));
    }
    rows += " \\\\\n";
  }
  write_latex_box(out, fmt::format("{}\\begin{{tabular}}{{*{{{}}}{{l@{{\\enspace}}l}}}}\n\\hline\n{"
                                   "}\\hline\n\\end{{tabular}}",
                                   columns > 3 ? "\\tiny" : "\\small", columns, rows));
}

}  // namespace assay::formats
