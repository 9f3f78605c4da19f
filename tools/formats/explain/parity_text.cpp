#include "tools/formats/explain/parity_text.hpp"

#include <fmt/format.h>

#include "engine/base/joined.hpp"
#include "search/bounds/parity.hpp"
#include "search/driver/round.hpp"
#include "search/moves/branches.hpp"
#include "tools/formats/explain/prose_writers.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::string_view kWordsOfAPlan =
    "Give each coin a word with one letter a weighing: left, right or off.";

// `third` is 3^(budget - 1): the outcomes that are left after the opening.
Prose first_weighing_parity(const Position& position, Budget budget, Count third) {
  const Count fewest_left = position.cases() - 2 * (third - 1);
  return paragraph(fmt::format(
      "Parity, for the first weighing. When k coins against k tilt, 2k cases are left, each with "
      "an answer of "
      "its own, and the remaining {}. As 2k is even and {} is odd, 2k is at most {}. The two tilts "
      "thus take at most {} of the {} cases, and a balance leaves at least {} - {} = {}, which is "
      "too many{}.",
      supply_text(position, budget - 1), third, third - 1, 2 * (third - 1), position.cases(),
      position.cases(), 2 * (third - 1), fewest_left,
      position.goal == Goal::identify ? " even if one mirror pair shares an outcome" : ""));
}

Prose every_pair_parity(const Position& position, const ParityRow& row) {
  const bool one_unweighed = static_cast<Count>(position.sizes[0]) > row.mirror_pairs;
  return paragraph(fmt::format(
      "Parity, for fixed plans. {} A heavy coin makes the outcomes spell its word, and a light one "
      "the mirror word, with left and right swapped. So each coin needs a mirror pair of words to "
      "itself{}. There {} only {}, so all are in use. That puts {} on the pans in every weighing, "
      "an odd number, so the pans cannot be equal.",
      kWordsOfAPlan, one_unweighed ? ", but for one coin that is never weighed" : "",
      row.mirror_pairs == 1 ? "is" : "are", so_many(row.mirror_pairs, "pair"),
      so_many(row.on_pans, "coin")));
}

Prose all_but_one_parity(const Position& position, const ParityRow& row) {
  return paragraph(fmt::format(
      "Parity, for fixed plans. {} The fake makes the outcomes spell its word, so the coins need "
      "different words, and \"always off\" must stay free to mean that there is no fake. The other "
      "{} words together would put {} on each pan in every weighing. With {}, just one word is "
      "unused, so some weighing has {} coins on the pans, an odd number.",
      kWordsOfAPlan, row.words - 1, so_many(row.on_pans, "coin"),
      counted(position.sizes[0], "coin"), 2 * row.on_pans - 1));
}

// Claims only what the search confirms: a pan limit may spoil it.
Prose mended_parity(Solver& solver, Position position, const ParityRow& row) {
  position.ballast = std::max<Coins>(position.ballast, 1);
  const auto right = static_cast<Coins>(row.on_pans / 2);
  const Placement opening{{right + 1, right}};
  if (!legal(position, opening)) return {};
  const Branches branches(position, opening, row.budget);
  for (const Outcome outcome : kOutcomes) {
    if (!try_to_win(solver.search(), branches[outcome].position, row.budget - 1).won()) return {};
  }
  return paragraph(fmt::format(
      "One reference coin mends the parity, as it lets an odd number of suspects go on the pans: "
      "{} "
      "against {} and the reference, {} in all. That opening leaves {} cases, and works.",
      right + 1, right, row.on_pans, slashed(branches.cases())));
}

}  // namespace

Prose parity_text(Solver& solver, const Position& position, Budget budget, bool fixed) {
  const WordUse use = word_use(position, budget);
  if (use == WordUse::other) return {};
  const ParityRow row = parity_row(budget);
  if (use == WordUse::all_but_one) {
    if (!fixed || position.ballast > 0) return {};
    return all_but_one_parity(position, row) +
           paragraph("One reference coin could stand in for the unused word, and even the pans.");
  }
  const Prose mended = mended_parity(solver, position, row);
  if (position.ballast > 0) {
    if (mended.blocks.empty()) return {};
    return paragraph(fmt::format("Parity. The opening must have exactly {} on the pans, an odd "
                                 "number: one more leaves too many cases when it tilts, and one "
                                 "fewer too many when it balances.",
                                 so_many(row.on_pans, "suspect"))) +
           mended;
  }
  return every_pair_parity(position, row) + mended;
}

Prose opening_parity_text(const Position& position, Budget budget) {
  const WordUse use = word_use(position, budget);
  if (use == WordUse::other || use == WordUse::all_but_one || position.ballast > 0) return {};
  return first_weighing_parity(position, budget, parity_row(budget).on_pans);
}

std::string parity_table(Range budgets, Format format) {
  std::vector<TextRow> rows{
      format == Format::csv
          ? TextRow{"weighings", "words", "mirror_pairs", "on_pans", "parity"}
          : TextRow{"weighings", "words", "mirror pairs", "coins on the pans", "parity"}};
  if (format == Format::markdown) rows.emplace_back(rows[0].size(), "---:");
  for (Coins budget = budgets.low; budget <= budgets.high; ++budget) {
    const ParityRow row = parity_row(static_cast<Budget>(budget));
    rows.push_back({std::to_string(row.budget), std::to_string(row.words),
                    std::to_string(row.mirror_pairs), std::to_string(row.on_pans),
                    row.on_pans % 2 == 1 ? "odd" : "even"});
  }
  if (format == Format::text) {
    return to_text(columns(rows)) + '\n' +
           "With one coin for each mirror pair of words, a fixed plan has so many coins on\n"
           "the pans in every weighing. Only a reference coin lets an odd number balance.\n";
  }
  std::string text;
  for (const TextRow& row : rows) {
    text += format == Format::csv ? fmt::format("{}\n", joined(row, ","))
                                  : fmt::format("| {} |\n", joined(row, " | "));
  }
  return text;
}

}  // namespace assay::formats
