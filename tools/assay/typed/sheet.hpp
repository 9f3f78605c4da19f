// The cells of a spreadsheet of L, R and blanks, before it is known which way the coins run.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/placement.hpp"

namespace assay::cli {

struct Sheet {
  struct Row {
    int line = 0;
    std::string label{};
    std::vector<Side> marks{};  // a short row ends in blanks
  };

  std::vector<int> title_lines{};
  int header_line = 0;
  std::vector<std::string> header{};  // over the marks; empty when there is none
  bool labelled = false;              // the rows start with a label
  int first_column = 1;               // of the marks
  std::vector<Row> rows{};
};

// Nothing unless commas, semicolons or tabs part the lines into cells with both L and R among
// them. Throws BadInput on a cell that is no mark.
std::optional<Sheet> read_sheet(std::span<const std::string_view> lines);

}  // namespace assay::cli
