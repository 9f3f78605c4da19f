// What the player in a page is told, as JSON. types.d.ts has the shapes.
#pragma once

#include <span>
#include <string>

#include "tools/assay/render/handout.hpp"
#include "tools/assay/render/outline.hpp"
#include "tools/assay/render/presentation.hpp"

namespace assay::cli {

struct PagePuzzle {
  Presentation presentation{};  // its root is not used
  Outline outline{};            // empty when there is nothing to play
  Handout handout{};            // of a plan
  Budget budget = 0;            // in a table
  std::string_view verdict{};   // in a table: feasible, impossible or unknown
};

std::string runs_data(const CoinSet& coins);
std::string pans_data(const Weighing& weighing);
std::string stage_data(const Stage& stage);
std::string puzzle_data(const PagePuzzle& puzzle);
std::string page_data(std::span<const PagePuzzle> puzzles, const std::string& table_title);

}  // namespace assay::cli
