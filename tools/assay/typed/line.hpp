// The parts of one typed line:  [margin] [label] [outcomes] [label] [weighing or leaf] [comment]
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/weighing.hpp"
#include "tools/assay/typed/pans.hpp"

namespace assay::cli {

struct TypedLine {
  int number = 0;
  std::string margin{};  // spaces and tabs; bullets and tree drawing count as spaces
  std::vector<Outcome> outcomes{};
  std::optional<Pans> pans{};
  std::vector<Token> rest{};  // what follows the outcomes, when that is no weighing

  bool blank() const { return outcomes.empty() && !pans && rest.empty(); }
};

// Throws BadInput, without naming the line.
TypedLine read_line(int number, std::string_view text);

}  // namespace assay::cli
