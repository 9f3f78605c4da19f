// Text from a user's file stays text, wherever it is written.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace assay::formats {

// Printable, and safe in the content and the quoted attributes of SVG and HTML.
std::string xml_escaped(std::string_view text);

// Printable, and safe between the quotes of a DOT label.
std::string dot_escaped(std::string_view text);

// Printable, and safe in a paragraph or a cell of Markdown.
std::string markdown_escaped(std::string_view text);

// Printable, and a cell of CSV that no spreadsheet takes for a formula.
std::string csv_cell(std::string_view text);

// ASCII text, safe in the body of a LaTeX document.
std::string latex_escaped(std::string_view text);

// The same for a user's names, in which no two signs may merge into one. UTF-8 stays as it is.
std::string latex_verbatim(std::string_view text);

// Valid UTF-8 as a JSON string, in ASCII; and back, where anything else stays as it is.
std::string json_string(std::string_view text);
std::string from_json_string(std::string_view quoted);

// Printable lines, broken between words to fit `width` where they can. Line breaks are kept, and
// so is the spacing of a line that fits.
std::vector<std::string> wrapped(std::string_view text, std::size_t width);
std::vector<std::string_view> cut_into_lines(std::string_view text, std::size_t width);  // as it is

}  // namespace assay::formats
