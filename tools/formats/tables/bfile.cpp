#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "tools/formats/strings/quote.hpp"
#include "tools/formats/tables/sequence.hpp"

namespace assay::formats {

void write_bfile(std::ostream& out, const Sequence& sequence) {
  const auto open = std::ranges::find_if_not(sequence.values, &SequenceValue::proved);
  const std::ranges::subrange proved(sequence.values.begin(), open);
  for (const SequenceValue& value : proved) {
    out << fmt::format("{} {}\n", value.index, value.never ? -1 : value.at_least);
  }
  if (std::ranges::any_of(proved, &SequenceValue::never)) {
    report("note: the b-file has -1 where no number of weighings suffices");
  }
  const auto gap = std::ranges::adjacent_find(
      proved, [](auto& one, auto& next) { return one.index + 1 != next.index; });
  if (gap != proved.end()) {
    report(fmt::format("note: the b-file has no line for {}, and OEIS takes none with a gap",
                       gap->index + 1));
  }
  if (open != sequence.values.end()) {
    report(fmt::format("note: the b-file ends before {}, whose value is not proved", open->index));
  }
}

}  // namespace assay::formats
