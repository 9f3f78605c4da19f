#include "tools/assay/typed/nesting.hpp"

#include <fmt/core.h>

#include <vector>

#include "tools/assay/typed/places.hpp"

namespace assay::cli {
namespace {

std::size_t margin_width(const TypedLine& line, std::size_t tab) {
  std::size_t width = 0;
  for (const char c : line.margin) width += c == '\t' ? tab - width % tab : 1;
  return width;
}

// Whether `line` is indented more than `above`, however wide a tab is.
bool indented_under(const TypedLine& line, const TypedLine& above) {
  const bool narrow = margin_width(line, 4) > margin_width(above, 4);
  if (narrow != (margin_width(line, 8) > margin_width(above, 8))) {
    refuse_line(line.number, fmt::format("tabs and spaces are mixed, so this may or may not be "
                                         "under line {}; indent with one or the other",
                                         above.number));
  }
  return narrow;
}

struct OpenLine {
  const TypedLine* line;
  int entry;
};

}  // namespace

std::deque<DraftEntry> nest(std::span<const TypedLine> lines,
                            const std::function<DraftEntry(const TypedLine&)>& entry_of) {
  std::deque<DraftEntry> entries{entry_of(lines.front())};
  std::vector<OpenLine> open{{&lines.front(), 0}};  // from the root to the latest line
  for (const TypedLine& line : lines.subspan(1)) {
    DraftEntry entry = entry_of(line);
    if (line.outcomes.empty()) {
      // An outcome alone on its line goes on in the next.
      const TypedLine& latest = *open.back().line;
      const DraftEntry& held = entries[open.back().entry];
      if (!latest.rest.empty() || held.weighing || held.conclusion) {
        refuse_line(line.number, "in a tree, each line after the first starts with <, = or >");
      }
      entries[open.back().entry] = std::move(entry);
      continue;
    }
    if (line.outcomes.size() > 1) refuse_line(line.number, "a branch starts with just one outcome");

    while (open.size() > 1 && !indented_under(line, *open.back().line)) open.pop_back();
    DraftEntry& parent = entries[open.back().entry];
    if (!parent.weighing) {
      refuse_line(line.number,
                  fmt::format("it is under line {}, which is no weighing", parent.line));
    }
    if (std::ssize(open) > kMaxBudget) {
      refuse_line(line.number, fmt::format("a tree is at most {} weighings deep", kMaxBudget));
    }
    int& branch = parent.next[index(line.outcomes.front())];
    if (branch != kNoEntry) {
      refuse_line(
          line.number,
          fmt::format("line {} has its branch {} already, on line {}; check the indentation",
                      parent.line, symbol(line.outcomes.front()), entries[branch].line));
    }
    branch = static_cast<int>(entries.size());
    entries.push_back(std::move(entry));
    open.push_back({&line, branch});
  }
  return entries;
}

}  // namespace assay::cli
