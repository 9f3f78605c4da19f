#include "tools/formats/verify/echo.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "tools/formats/render/listing.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMostEchoedLines = 5000;
constexpr std::size_t kMostEntriesOfAnEchoedRecipe = 40;

class Echo {
 public:
  Echo(const Draft& draft, const Rules& rules, std::span<const Doubt> doubts)
      : draft_(draft),
        rules_(rules),
        doubts_(doubts.first(std::min(doubts.size(), kMostEchoedLines))) {
    for (int at = 0; at < (draft.plan ? std::ssize(draft.entries) : 1); ++at)
      list_entry(at, draft.entries[at].weighing ? "" : "answer: ", 0);
    for (const DecodingRow& row : draft.decoding) {
      add(row.line,
          {fmt::format("  {}  {}", signs_text(row.outcomes), to_text(row.conclusion, rules)),
           fmt::format("line {}", row.line)});
    }
    for (const Doubt& doubt : doubts_) mark(doubt);
  }

  Listing listing;

 private:
  void add(int line, ListedLine listed) {
    if (listing.size() == kMostEchoedLines) return;
    listing.push_back(std::move(listed));
    lines_.push_back(line);
  }

  void list_entry(int at, const std::string& lead, std::size_t depth) {
    if (listing.size() == kMostEchoedLines) return;
    const DraftEntry& entry = draft_.entries[at];
    std::string body = entry.conclusion ? to_text(*entry.conclusion, rules_) : "";
    if (entry.weighing) body += (body.empty() ? "" : "; ") + to_text(*entry.weighing);
    add(entry.line, {lead + (body.empty() ? "..." : body), place_of(entry)});
    for (const Outcome outcome : kOutcomes) {
      const int branch = entry.next[index(outcome)];
      if (branch != kNoEntry)
        list_entry(branch, branch_lead(depth + 1, Instrument{}.names_of(outcome).sign), depth + 1);
    }
    for (const Doubt& doubt : doubts_) {
      if (doubt.under == at)
        list_entry(doubt.leads_to, std::string(2 * depth + 2, ' ') + "??? ", depth + 1);
    }
  }

  // On what was read of its line, or else on a line of its own after what was read last before it.
  void mark(const Doubt& doubt) {
    const auto nearness = [&](std::size_t at) {
      const bool gap =
          listing[at].text.find(doubt.under == kNoEntry ? "..." : "???") != std::string::npos;
      const bool own = lines_[at] == doubt.line;
      return std::tuple(lines_[at] <= doubt.line ? lines_[at] : -1, own && gap, own ? 0 : at);
    };
    std::size_t at = 0;
    for (std::size_t other = 1; other < listing.size(); ++other)
      at = nearness(other) > nearness(at) ? other : at;
    if (listing.empty() || lines_[at] != doubt.line) {
      const bool first = listing.empty() || lines_[at] > doubt.line;
      const std::string margin(first ? 0 : listing[at].text.find_first_not_of(' '), ' ');
      at = first ? 0 : at + 1;
      listing.insert(listing.begin() + static_cast<std::ptrdiff_t>(at), {margin + "???"});
      lines_.insert(lines_.begin() + static_cast<std::ptrdiff_t>(at), doubt.line);
    }
    auto& [text, comment] = listing[at];
    if (text.ends_with("...")) text.replace(text.size() - 3, 3, "???");
    if (text.find("???") == text.npos) text += " ???";
    if (comment.find(':') == comment.npos)
      comment = fmt::format("line {}: {}", doubt.line, doubt.cause);
  }

  const Draft& draft_;
  const Rules& rules_;
  std::span<const Doubt> doubts_;
  std::vector<int> lines_;  // of the text, for each of the listing
};

}  // namespace

std::string place_of(const DraftEntry& entry) {
  return entry.column > 0 ? fmt::format("column {}", entry.column)
                          : fmt::format("line {}", entry.line);
}

void write_draft(std::ostream& out, const Draft& draft, const Rules& rules,
                 std::span<const Doubt> doubts) {
  for (const std::string& note : draft.notes) write_comment(out, note);
  if (draft.by_groups) {
    write_comment(
        out,
        "Understood as a recipe. Each situation deals its coins in order, starting from coin 1.");
    if (draft.entries.size() > kMostEntriesOfAnEchoedRecipe) return;
  }
  write_comment(out, !doubts.empty()
                         ? "This much was understood. Mend the places marked ???, here or in your "
                           "text.\nTake out what is no part of the strategy, or put # before it."
                     : draft.plan      ? "Understood as this fixed plan:"
                     : draft.by_groups ? "That makes this tree:"
                                       : "Understood as this tree:");
  write_comment(out, "< is left lighter, = is balanced, > is left heavier.");
  const Listing listing = Echo(draft, rules, doubts).listing;
  write_listing(out << '\n', listing);
  if (listing.size() >= kMostEchoedLines) out << "???  # and so on\n";
}

}  // namespace assay::formats
