#pragma once

#include <optional>
#include <string_view>

#include "assay/draft.hpp"

namespace assay::formats {

struct JsonDraft {
  Draft draft{};
  bool has_puzzle = false;
  std::optional<Budget> budget{};
};

// The strategy or plan of a result document. Throws BadInput, naming the line.
JsonDraft read_json_draft(std::string_view text);

// An answer does not say which goal it is for. This gives it the meaning that it has under `goal`.
void read_answers_for(Goal goal, Draft& draft);

}  // namespace assay::formats
