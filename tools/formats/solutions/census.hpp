// What `assay solutions` finds and writes.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "tools/formats/solve/find.hpp"

namespace assay::formats {

struct Census {
  struct Step {
    std::string text;
    std::string json;
  };

  Verdict verdict = Verdict::unknown;  // of the search
  std::optional<Budget> budget{};      // none if no budget suffices, or the least was not found
  std::optional<StopCause> stop_cause{};
  std::vector<Step> openings{};
  std::optional<std::string> strategies{};
  std::vector<std::vector<Step>> plans{};
};

// Without a budget, within the least. Throws BadInput.
Census census_of(const Subject& subject, std::optional<Budget> budget, Solver& solver);

void write_census_text(std::ostream& out, const Subject& subject, const Census& census);
void write_census_json(std::ostream& out, const Subject& subject, const Census& census);

}  // namespace assay::formats
