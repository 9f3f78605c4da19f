#include "tools/formats/strings/escape.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "tools/formats/strings/quote.hpp"

namespace assay::formats {
namespace {

using Replacement = std::pair<std::string_view, std::string_view>;

std::string replaced(std::string_view text, std::initializer_list<Replacement> replacements) {
  std::string result;
  while (!text.empty()) {
    Replacement step{text.substr(0, 1), text.substr(0, 1)};
    for (const Replacement& known : replacements) {
      if (text.starts_with(known.first)) step = known;
    }
    result += step.second;
    text.remove_prefix(step.first.size());
  }
  return result;
}

// XML forbids these two characters, even as references.
constexpr Replacement kNotCharacterE{"\xEF\xBF\xBE", "\uFFFD"};
constexpr Replacement kNotCharacterF{"\xEF\xBF\xBF", "\uFFFD"};

}  // namespace

std::string xml_escaped(std::string_view text) {
  return replaced(printable(text), {{"&", "&amp;"},
                                    {"<", "&lt;"},
                                    {">", "&gt;"},
                                    {"\"", "&quot;"},
                                    {"'", "&#39;"},
                                    kNotCharacterE,
                                    kNotCharacterF});
}

// Graphviz reads entities in labels, and backslashes too.
std::string dot_escaped(std::string_view text) {
  return replaced(printable(text),
                  {{"&", "&amp;"}, {"\\", "\\\\"}, {"\"", "\\\""}, kNotCharacterE, kNotCharacterF});
}

std::string csv_cell(std::string_view text) {
  std::string cell = replaced(printable(text), {{"\"", "\"\""}});
  if (const std::size_t first = cell.find_first_not_of(' ');
      first != std::string::npos && first == cell.find_first_of("=+-@"))
    cell.insert(0, "'");
  return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

std::string markdown_escaped(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    if (std::string_view("\\`*_[]<>|#&$~").find(c) != std::string_view::npos) safe += '\\';
    safe += c;
  }
  return safe;
}

std::string latex_escaped(std::string_view text) {
  return replaced(text, {{"\\", "\\textbackslash{}"},
                         {"^", "\\^{}"},
                         {"~", "\\~{}"},
                         {"{", "\\{"},
                         {"}", "\\}"},
                         {"$", "\\$"},
                         {"&", "\\&"},
                         {"#", "\\#"},
                         {"%", "\\%"},
                         {"_", "\\_"},
                         {"<", "$<$"},
                         {">", "$>$"},
                         {"\"", "''"},
                         {" \"", " ``"},
                         {"\n\"", "\n``"},
                         {" x ", " $\\times$ "},
                         {"..", "--"},
                         {"...", "\\dots{}"}});
}

std::string latex_verbatim(std::string_view text) {
  std::string safe;
  for (const char c : printable(text)) {
    const bool merges = std::string_view("-'`![]*?,").find(c) != std::string_view::npos;
    safe += c == '|'   ? "\\textbar{}"
            : c == '"' ? "\\texttt{\\char34}"
            : merges   ? std::string{'{', c, '}'}
                       : latex_escaped({&c, 1});
  }
  return safe;
}

std::vector<std::string_view> cut_into_lines(std::string_view text, std::size_t width) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = std::min(text.find('\n'), text.size());
    if (end > width) end = std::min({text.rfind(' ', width), text.find(' ', width), end});
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string> lines;
  for (const std::string_view line : cut_into_lines(text, width)) lines.push_back(printable(line));
  return lines;
}

}  // namespace assay::formats
