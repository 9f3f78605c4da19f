#include "tools/assay/page/page.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "engine/base/errors.hpp"
#include "engine/base/joined.hpp"
#include "page_source.hpp"
#include "tools/assay/strings/escape.hpp"
#include "tools/assay/wording/sentences.hpp"

namespace assay::cli {
namespace {

using PageData = nlohmann::ordered_json;

std::string page_text(std::string_view text) {
  return joined(wrapped(text, std::string::npos), "\n");
}

PageData runs_data(const CoinSet& coins) {
  PageData runs = PageData::array();
  for (const Range& run : coins.runs()) runs.push_back({run.low, run.high});
  return runs;
}

PageData pans_data(const Weighing& weighing) {
  return {{"left", runs_data(weighing.left)}, {"right", runs_data(weighing.right)}};
}

PageData stage_data(const Stage& stage) {
  PageData data = stage.weighing ? pans_data(*stage.weighing) : PageData::object();
  data["heavy"] = runs_data(stage.may_be_heavy);
  data["light"] = runs_data(stage.may_be_light);
  if (stage.weighing) {
    data["possible"] = stage.possible;
    data["next"] = stage.next;
  } else {
    data["answer"] = to_sentence(stage.answer);
    data["fakes"] = runs_data(stage.answer.heavy | stage.answer.light | stage.answer.fakes);
  }
  return data;
}

PageData puzzle_data(const PagePuzzle& puzzle) {
  const Presentation& presentation = puzzle.presentation;
  PageData data{{"coins", presentation.coins},
                {"reference", presentation.reference},
                {"budget", puzzle.budget},
                {"verdict", puzzle.verdict},
                {"rules", page_text(presentation.puzzle)},
                {"summary", page_text(presentation.verdict)},
                {"notes", page_text(presentation.notes)},
                {"plan", PageData::array()},
                {"stages", PageData::array()}};
  for (const Weighing& weighing : presentation.plan.value_or(Plan{}))
    data["plan"].push_back(pans_data(weighing));
  for (const Stage& stage : puzzle.outline) data["stages"].push_back(stage_data(stage));
  return data;
}

// With no "<" in it, nothing in the data can end its script element.
void write_data(std::ostream& out, const PageData& data) {
  for (const char c : data.dump(-1, ' ', true)) c == '<' ? out << "\\u003c" : out << c;
}

}  // namespace

void write_page(std::ostream& out, std::span<const PagePuzzle> puzzles,
                const std::string& table_title) {
  PageData data{{"table", page_text(table_title)}, {"puzzles", PageData::array()}};
  for (const PagePuzzle& puzzle : puzzles) data["puzzles"].push_back(puzzle_data(puzzle));
  out << kPageBeforeData;
  write_data(out, data);
  out << kPageAfterData;
}

void write_html(std::ostream& out, const Presentation& presentation, const Poll& poll) {
  PagePuzzle puzzle{.presentation = presentation};
  if (presentation.root) {
    std::optional<Outline> outline =
        whole_outline(*presentation.root, {.stages = kMaxPageStages}, poll);
    if (!outline) {
      throw BadInput(
          fmt::format("a page holds a strategy of at most {} nodes; assay play follows "
                      "one of any size, and --no-strategy leaves it out",
                      kMaxPageStages));
    }
    puzzle.outline = std::move(*outline);
  }
  write_page(out, {&puzzle, 1});
}

}  // namespace assay::cli
