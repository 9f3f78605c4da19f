#include "tools/formats/page/page.hpp"

#include <fmt/format.h>

#include <ostream>

#include "assay/errors.hpp"
#include "page_source.hpp"

namespace assay::formats {

void write_page(std::ostream& out, std::span<const PagePuzzle> puzzles,
                const std::string& table_title) {
  out << kPageBeforeData << page_data(puzzles, table_title) << kPageAfterData;
}

void write_html(std::ostream& out, const Presentation& presentation) {
  PagePuzzle puzzle{.presentation = presentation};
  if (presentation.has_strategy()) {
    std::optional<Outline> outline = whole_outline(presentation, {.stages = kMaxPageStages});
    if (!outline) {
      throw BadInput(
          fmt::format("a page holds a strategy of at most {} nodes; assay play follows "
                      "one of any size, and --no-strategy leaves it out",
                      kMaxPageStages));
    }
    puzzle.outline = std::move(*outline);
    puzzle.handout = handout_of(presentation, kMostHandoutRows).value_or(Handout{});
  }
  write_page(out, {&puzzle, 1});
}

}  // namespace assay::formats
