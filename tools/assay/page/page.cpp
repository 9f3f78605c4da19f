#include "tools/assay/page/page.hpp"

#include <fmt/core.h>

#include <ostream>

#include "engine/base/errors.hpp"
#include "page_source.hpp"

namespace assay::cli {

void write_page(std::ostream& out, std::span<const PagePuzzle> puzzles,
                const std::string& table_title) {
  out << kPageBeforeData << page_data(puzzles, table_title) << kPageAfterData;
}

void write_html(std::ostream& out, const Presentation& presentation, const Poll& poll) {
  PagePuzzle puzzle{.presentation = presentation};
  if (presentation.root) {
    std::optional<Outline> outline =
        whole_outline(*presentation.root, {.stages = kMaxPageStages}, poll);
    if (!outline) {
      throw BadInput(
          fmt::format("a page holds a strategy of at most {} nodes; assay play follows "
                      "one of any size, and --no-strategy leaves it out",
                      kMaxPageStages));
    }
    puzzle.outline = std::move(*outline);
    puzzle.handout = handout_of(presentation, kMostHandoutRows, poll).value_or(Handout{});
  }
  write_page(out, {&puzzle, 1});
}

}  // namespace assay::cli
