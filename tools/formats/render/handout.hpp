// A fixed plan on one page: its weighings, and the table that decodes their outcomes.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "tools/formats/render/presentation.hpp"

namespace assay::formats {

struct Handout {
  struct Row {
    std::string outcomes;
    std::string answer;
  };

  std::vector<Row> rows{};  // none when they are too many
  std::string key{};        // how to use them, or where to find them
};

// Whether it is of a plan with some weighing or test.
bool is_a_plan(const Presentation& presentation);

// "Weighing 1: 1 v 2", a line for each.
std::string plan_lines(const Presentation& presentation, bool to_read_back);

// Nothing unless it is a plan.
std::optional<Handout> handout_of(const Presentation& presentation, std::size_t most_rows);

// How the key begins when there are no rows.
inline constexpr std::string_view kDecodingLeftOut = "The decoding table is too long to list";

// What a page has room for.
inline constexpr std::size_t kMostHandoutRows = 243;

void write_handout_svg(std::ostream& out, const Presentation& presentation, const Handout& handout);
void write_handout_latex(std::ostream& out, const Presentation& presentation,
                         const Handout& handout);

}  // namespace assay::formats
