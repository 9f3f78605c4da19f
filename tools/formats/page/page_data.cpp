#include "tools/formats/page/page_data.hpp"

#include <fmt/format.h>

#include "engine/base/joined.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/sentences.hpp"

namespace assay::formats {
namespace {

// With no "<" in it, nothing in the data can end its script element.
std::string text_data(std::string_view text) {
  std::string data;
  for (const char c : json_string(text)) c == '<' ? data += "\\u003c" : data += c;
  return data;
}

std::string lines_data(std::string_view text) {
  return text_data(joined(wrapped(text, std::string::npos), "\n"));
}

template <typename Items, typename Write>
std::string list_data(const Items& items, const Write& write) {
  std::string data = "[";
  for (const auto& item : items) data.append(data.size() > 1 ? "," : "").append(write(item));
  return data + ']';
}

std::string pans_members(const Weighing& weighing) {
  return fmt::format(R"("left":{},"right":{})", runs_data(weighing.left),
                     runs_data(weighing.right));
}

std::string named_stage_data(const Stage& stage) {
  if (stage.asks) {
    return fmt::format(R"({{"test":{},"task":{},"shows":{},"possible":{},"next":[{}]}})",
                       text_data(*stage.name), text_data(stage.spoken),
                       list_data(stage.shows, text_data), text_data(stage.possible),
                       joined(stage.next, ","));
  }
  return fmt::format(
      R"({{"answer":{}}})",
      text_data(stage.missing ? "The strategy has a gap here, with " + stage.possible + "."
                              : stage.spoken));
}

std::string plan_data(const Presentation& shown) {
  if (!shown.named_plan || !shown.place) return list_data(shown.plan.value_or(Plan{}), pans_data);
  return list_data(shown.place->plan(Voice::plain), [](const std::string& test) {
    return fmt::format(R"({{"test":{}}})", text_data(test));
  });
}

std::string idiom_members(const std::optional<Idiom>& idiom) {
  if (!idiom) return "";
  return fmt::format(R"("listed":true,"noun":{},"key":{},)", text_data(idiom->heading),
                     text_data(idiom->key));
}

}  // namespace

std::string runs_data(const CoinSet& coins) {
  return list_data(coins.runs(),
                   [](Range run) { return fmt::format("[{},{}]", run.low, run.high); });
}

std::string pans_data(const Weighing& weighing) { return '{' + pans_members(weighing) + '}'; }

std::string outcomes_data(const Instrument& instrument) {
  return list_data(instrument.outcomes(), [&](Outcome outcome) {
    const OutcomeNames names = instrument.names_of(outcome);
    return fmt::format(R"({{"sign":{},"words":{}}})", text_data(names.sign),
                       text_data(names.words));
  });
}

std::string stage_data(const Stage& stage) {
  if (stage.name) return named_stage_data(stage);
  const std::string suspects = fmt::format(
      R"("heavy":{},"light":{})", runs_data(stage.may_be_heavy), runs_data(stage.may_be_light));
  if (stage.weighing) {
    return fmt::format(R"({{{},{},"possible":{},"next":[{}]}})", pans_members(*stage.weighing),
                       suspects, text_data(stage.possible), joined(stage.next, ","));
  }
  return fmt::format(
      R"({{{},"answer":{},"named":{},"lies":[{}]}})", suspects,
      text_data(stage.missing ? "The strategy has a gap here, with " + stage.possible + "."
                              : to_sentence(stage.answer)),
      runs_data(stage.answer.heavy | stage.answer.light | stage.answer.fakes |
                stage.answer.genuine | stage.answer.piles.left | stage.answer.piles.right),
      joined(stage.lies, ","));
}

std::string puzzle_data(const PagePuzzle& puzzle) {
  const Presentation& shown = puzzle.presentation;
  return fmt::format(
      R"({{{}"coins":{},"reference":{},"budget":{},"verdict":{},"rules":{},)"
      R"("summary":{},"notes":{},"lesson":{},"plan":{},"decoding":{},"outcomes":{},"stages":{}}})",
      idiom_members(shown.idiom), shown.coins, shown.reference, puzzle.budget,
      text_data(puzzle.verdict), lines_data(shown.puzzle), lines_data(shown.verdict),
      lines_data(shown.notes), lines_data(shown.lesson), plan_data(shown),
      list_data(
          puzzle.handout.rows,
          [](const Handout::Row& row) { return text_data(row.outcomes + "  " + row.answer); }),
      outcomes_data(shown.instrument()), list_data(puzzle.outline, stage_data));
}

std::string page_data(std::span<const PagePuzzle> puzzles, const std::string& table_title) {
  return fmt::format(R"({{"table":{},"letters":{},"first":{},"puzzles":{}}})",
                     lines_data(table_title), text_data(coin_names().letters), coin_names().first,
                     list_data(puzzles, puzzle_data));
}

}  // namespace assay::formats
