// What the player in a page is told, as JSON. types.d.ts has the shapes.
#pragma once

#include <span>
#include <string>

#include "engine/rules/instrument.hpp"
#include "tools/formats/render/handout.hpp"
#include "tools/formats/render/outline.hpp"
#include "tools/formats/render/presentation.hpp"

namespace assay::formats {

struct PagePuzzle {
  Presentation presentation{};  // its root only gives the instrument
  Outline outline{};            // empty when there is nothing to play
  Handout handout{};            // of a plan
  Budget budget = 0;            // in a table
  std::string_view verdict{};   // in a table: feasible, impossible or unknown
};

std::string runs_data(const CoinSet& coins);
std::string pans_data(const Weighing& weighing);
std::string outcomes_data(const Instrument& instrument);
std::string stage_data(const Stage& stage);
std::string puzzle_data(const PagePuzzle& puzzle);
std::string page_data(std::span<const PagePuzzle> puzzles, const std::string& table_title);

}  // namespace assay::formats
