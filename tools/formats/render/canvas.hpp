// The few parts of SVG that the pictures use. Lengths are in pixels.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

#include "tools/formats/render/palette.hpp"

namespace assay::formats {

inline constexpr int kCanvasMargin = 24;

struct Point {
  int x = 0;
  int y = 0;
};

struct Lettering {
  int size = 13;
  std::string_view anchor = "start";
  std::string_view colour = kInkColour;
  bool bold = false;
};

// An estimate that is wide enough for the usual sans-serif fonts.
int text_width(std::string_view text, int size = Lettering{}.size);

class Canvas {
 public:
  // `at` is level with the middle of the letters.
  void text(Point at, std::string_view text, const Lettering& lettering = {});

  // Wraps the text to `width`, from `top` down, and returns where it ends.
  int paragraph(int top, int width, std::string_view text, const Lettering& lettering);

  void box(Point corner, Point size, int radius, const Paint& paint, bool dashed = false);

  // `path` is SVG path data, relative to `start`.
  void stroke(Point start, std::string_view path, std::string_view colour, double thickness);

  // The whole document, on white so that it shows in a dark theme too.
  void write(std::ostream& out, Point size, std::string_view title) const;

 private:
  std::string body_;
};

}  // namespace assay::formats
