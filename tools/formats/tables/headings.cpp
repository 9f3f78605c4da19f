#include "tools/formats/tables/headings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/formats/wording/wording.hpp"

namespace assay::formats {

std::string caption_of(const Puzzles& puzzles) {
  const bool one_count =
      !puzzles.rules.groups.empty() && !puzzles.on_n.fakes.grows() && !puzzles.on_n.k.grows();
  return one_count ? describe(puzzles.rules) : describe_family(puzzles.rules, puzzles.on_n);
}

std::string references_heading(const Puzzles& puzzles, Amount column) {
  const auto none = [](const AmountRange& amounts) { return amounts == AmountRange{}; };
  return std::ranges::all_of(puzzles.references, none) ? "" : counted(column, "reference");
}

std::string cut_short_line() {
  return fmt::format("Some values are open: {}.", to_text(Reason::stopped));
}

std::string number_or(std::optional<Coins> number, const char* missing) {
  return number ? std::to_string(*number) : missing;
}

std::string with_detail(const std::string& first, const std::string& second) {
  return second.empty() ? first : first + ", " + second;
}

}  // namespace assay::formats
