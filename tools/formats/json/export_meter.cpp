#include "tools/formats/json/export_meter.hpp"

#include <fmt/format.h>

#include "assay/errors.hpp"
#include "search/bounds/counting.hpp"

namespace assay::formats {

void keep_export_within(Count amount, Count limit, std::string_view things) {
  if (amount <= limit) return;
  throw BadInput(
      fmt::format("the puzzle is feasible, but its strategy is past the export limit of {} {}: use "
                  "--no-strategy "
                  "for the verdict alone, --certificate for a proof, or assay play",
                  limit, things));
}

ExportMeter::ExportMeter(const Knowledge& start) {
  const Position& first = start.factors().front().position();  // a product has no lies
  if (first.instrument.truth) return;                          // which has one leaf
  const Count leaves_an_answer = sequences_within(
      least_by_counting(first), one_answer_a_case(first.goal) ? first.most_lies() : 0);
  keep_export_within(multiply(count_answers(start), leaves_an_answer), kMaxExportLeaves, "leaves");
}

void ExportMeter::count(const Weighing& weighing) {
  count(weighing.left);
  count(weighing.right);
}

void ExportMeter::count(const Answer& answer) {
  keep_export_within(++leaves_, kMaxExportLeaves, "leaves");
  for (const CoinSet* coins : {&answer.heavy, &answer.light, &answer.fakes, &answer.genuine,
                               &answer.piles.left, &answer.piles.right}) {
    if (!coins->empty()) count(*coins);
  }
}

void ExportMeter::count(const CoinSet& coins) {
  const auto size = static_cast<Count>(coins.size());
  keep_export_within(size, kMaxExportList, "coins in one list");
  keep_export_within(coins_ += size, kMaxExportCoins, "coin numbers");
}

}  // namespace assay::formats
