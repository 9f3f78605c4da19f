// LaTeX to \input in a paper. None of it needs a package.
#pragma once

#include <iosfwd>
#include <string_view>

namespace assay::formats {

// Any text, a line at a time, as comments.
void write_latex_comment(std::ostream& out, std::string_view text);

// One box, which shrinks to the width of the line where the document has loaded graphicx.
void write_latex_box(std::ostream& out, std::string_view contents);

}  // namespace assay::formats
