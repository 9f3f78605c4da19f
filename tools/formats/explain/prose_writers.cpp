#include "tools/formats/explain/prose_writers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/joined.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kProseWidth = 80;
constexpr std::size_t kWidestLatexCell = 30;  // that stays on one line

// A line never breaks inside "4 v 4". No text in UTF-8 has the byte that holds it together.
std::string for_a_terminal(std::string text) {
  constexpr char kTie = '\xff';
  for (const std::string_view sign : {" v ", " x "}) {
    for (std::size_t at = 0; (at = text.find(sign, at)) != std::string::npos;)
      text[at] = text[at + 2] = kTie;
  }
  std::string lines;
  for (const std::string_view line : cut_into_lines(text, kProseWidth)) {
    std::string untied(line);
    std::ranges::replace(untied, kTie, ' ');
    lines += printable(untied) + '\n';
  }
  return lines;
}

std::vector<std::size_t> widths_of(const std::vector<TextRow>& rows) {
  std::vector<std::size_t> widths;
  for (const TextRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  return widths;
}

std::string aligned(const std::vector<TextRow>& rows) {
  const std::vector<std::size_t> widths = widths_of(rows);
  std::string text;
  for (const TextRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      text += fmt::format("  {:{}}", row[i], i + 1 < row.size() ? widths[i] + 1 : 1);
    text += '\n';
  }
  return text;
}

template <class Item, class Write>
std::string each_of(const std::vector<Item>& items, std::string_view separator,
                    const Write& write) {
  std::vector<std::string> texts(items.size());
  std::ranges::transform(items, texts.begin(), write);
  return joined(texts, separator);
}

}  // namespace

std::string to_text(const Prose& prose) {
  return each_of(prose.blocks, "\n", [](const Prose::Block& block) {
    return block.rows.empty() ? for_a_terminal(block.text) : aligned(block.rows);
  });
}

std::string to_markdown(const Prose& prose) {
  return each_of(prose.blocks, "\n", [](const Prose::Block& block) {
    if (block.rows.empty()) return markdown_escaped(block.text) + '\n';
    const std::size_t width = widths_of(block.rows).size();
    std::vector<std::string> lines;
    if (!block.headed) lines.push_back(joined(TextRow(width, " "), " | "));
    for (const TextRow& row : block.rows) lines.push_back(each_of(row, " | ", markdown_escaped));
    lines.insert(lines.begin() + 1, joined(TextRow(width, "---"), " | "));
    return fmt::format("| {} |\n", joined(lines, " |\n| "));
  });
}

std::string to_latex(const Prose& prose, bool has_names) {
  const auto escaped = has_names ? latex_verbatim : latex_escaped;
  return each_of(prose.blocks, "\n", [&](const Prose::Block& block) {
    if (block.rows.empty())
      return fmt::format("\\noindent {}\\par\\smallskip\n", escaped(block.text));
    const std::vector<std::size_t> widths = widths_of(block.rows);
    const auto wide =
        std::ranges::count_if(widths, [](std::size_t width) { return width > kWidestLatexCell; });
    const std::string layout = each_of(widths, "", [&](std::size_t width) {
      return width > kWidestLatexCell
                 ? fmt::format("p{{.{}\\linewidth}}", wide == 1 ? 45 : 70 / wide)
                 : "l";
    });
    std::string text = "\\noindent{\\small\\begin{tabular}{" + layout + "}\n\\hline\n";
    for (const TextRow& row : block.rows)
      text += fmt::format("{} \\\\{}\n", each_of(row, " & ", escaped),
                          block.headed && &row == block.rows.data() ? " \\hline" : "");
    return text + "\\hline\n\\end{tabular}}\\par\\medskip\n";
  });
}

std::string json_members(const Prose& prose) {
  const auto list = [](const TextRow& row) { return '[' + each_of(row, ",", json_string) + ']'; };
  const std::string text = each_of(prose.blocks, ",\n    ", [&](const Prose::Block& block) {
    return block.rows.empty() ? json_string(block.text)
                              : '[' + each_of(block.rows, ",", list) + ']';
  });
  return fmt::format(",\n  \"lemmas\": [{}{}],\n  \"text\": [\n    {}]",
                     prose.lemmas.empty() ? "" : "\n    ", joined(prose.lemmas, ",\n    "), text);
}

}  // namespace assay::formats
