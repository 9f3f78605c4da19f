#include "tools/formats/render/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "tools/formats/strings/escape.hpp"

namespace assay::formats {

int text_width(std::string_view text, int size) {
  const auto narrow = std::ranges::count_if(
      text, [](char c) { return std::string_view(" .,:;ilft").find(c) != std::string_view::npos; });
  return static_cast<int>((62 * std::ssize(text) - 30 * narrow) * size / 100);
}

void Canvas::text(Point at, std::string_view text, const Lettering& lettering) {
  body_ += fmt::format(
               R"(<text x="{}" y="{}" font-size="{}" text-anchor="{}" fill="{}"{}>{}</text>)", at.x,
               at.y + (lettering.size + 2) / 3, lettering.size, lettering.anchor, lettering.colour,
               lettering.bold ? R"( font-weight="bold")" : "", xml_escaped(text)) +
           '\n';
}

int Canvas::paragraph(int top, int width, std::string_view text, const Lettering& lettering) {
  const int line_height = lettering.size * 3 / 2;
  const int letters = width * 100 / ((lettering.bold ? 58 : 52) * lettering.size);
  for (const std::string& line : wrapped(text, letters)) {
    this->text({kCanvasMargin, top + line_height / 2}, line, lettering);
    top += line_height;
  }
  return top;
}

void Canvas::box(Point corner, Point size, int radius, const Paint& paint, bool dashed) {
  body_ +=
      fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{}" stroke="{}"{}/>)",
                  corner.x, corner.y, size.x, size.y, radius, paint.fill, paint.stroke,
                  dashed ? R"( stroke-dasharray="4 3")" : "") +
      '\n';
}

void Canvas::stroke(Point start, std::string_view path, std::string_view colour, double thickness) {
  body_ += fmt::format(R"(<path d="M{} {}{}" fill="none" stroke="{}" stroke-width="{}"/>)", start.x,
                       start.y, path, colour, thickness) +
           '\n';
}

void Canvas::write(std::ostream& out, Point size, std::string_view title) const {
  out << fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img"
 font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" xml:space="preserve"
 stroke-linecap="round" stroke-linejoin="round">
<title>{2}</title>
<rect width="{0}" height="{1}" fill="#ffffff"/>
)",
      size.x, size.y, xml_escaped(title));
  out << body_ << "</svg>\n";
}

}  // namespace assay::formats
