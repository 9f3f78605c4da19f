#include "tools/formats/explain/openings_text.hpp"

#include <fmt/format.h>

#include "engine/base/joined.hpp"
#include "engine/model/position.hpp"
#include "search/adaptive/adversary.hpp"
#include "search/explain/contenders.hpp"
#include "search/explain/openings.hpp"
#include "search/runtime/ideas.hpp"
#include "search/runtime/tuning.hpp"
#include "tools/formats/explain/lemmas_text.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr Coins kMostBallastListed = 2;
constexpr Coins kLongestUnfolded = 4;
constexpr int kMostReplies = 10;
constexpr std::size_t kMostContendersListed = 8;
constexpr std::uint64_t kStepsForContenders = 20'000;

TextRow opening_headings(const Instrument& instrument) {
  std::vector<std::string_view> signs;
  for (const Outcome outcome : instrument.outcomes())
    signs.push_back(instrument.names_of(outcome).sign);
  return {"opening", "cases " + joined(signs, "/"), "verdict"};
}

std::string_view branch_name(const Game& game, Outcome outcome) {
  const std::string_view words = game.instrument.names_of(outcome).words;
  return words == "balanced" ? "a balance" : words;
}

std::string judgement_text(const Judgement& judgement, const Branches& branches, Budget budget) {
  const Outcome outcome = judgement.outcome;
  const bool has_bound = supports(Idea::counting, branches[outcome].position);
  switch (judgement.verdict) {
    case WeighingVerdict::works:
      return "works";
    case WeighingVerdict::too_large:
      return fmt::format("fails: {} leaves {}", branch_name(branches[outcome].position, outcome),
                         demand_text(branches[outcome].position, budget - 1));
    case WeighingVerdict::refuted:
      return fmt::format("{}fails after {}", has_bound ? "passes the count, but " : "",
                         branch_name(branches[outcome].position, outcome));
    case WeighingVerdict::undecided:
      break;
  }
  return "not searched to the end";
}

// With `lost`, each row cites a lemma if it can.
Prose opening_table(Solver& solver, const Knowledge& start, Budget budget, LostSituations* lost) {
  const Position& position = start.position();
  std::vector<TextRow> rows{opening_headings(position.instrument)};
  const auto add_row = [&](const OpeningRange& range, Coins k) {
    const Branches branches(position, range.placement(k), budget);
    rows.push_back(
        {fmt::format("{} v {}{}", k + range.ballast, k,
                     range.ballast > 0 ? fmt::format(" + {} genuine", range.ballast) : ""),
         slashed(branches.cases()), judgement_text(range.judgement, branches, budget)});
    if (lost == nullptr || budget == 1 || branches.idle()) return;
    if (const std::optional<Reply> reply = lost->reply_to(start, range.placement(k), budget)) {
      const std::string_view outcome = branch_name(position, reply->outcome);
      rows.back().back() += reply->outcome == range.judgement.outcome
                                ? fmt::format(" ({})", citation_of(*reply))
                                : fmt::format(" ({} after {})", citation_of(*reply), outcome);
    }
  };
  for (Coins ballast = 0; ballast <= std::min(position.ballast, kMostBallastListed); ++ballast) {
    for (const OpeningRange& range :
         fold_openings(solver, position, budget, ballast, lost != nullptr)) {
      const auto [low, high] = range.right;
      if (range.right.size() <= kLongestUnfolded) {
        for (Coins k = low; k <= high; ++k) add_row(range, k);
      } else {
        add_row(range, low);
        rows.push_back({"...", "...", "likewise"});
        add_row(range, high);
      }
    }
  }
  return columns(rows);
}

Prose contender_table(Solver& solver, const Knowledge& start, Budget budget) {
  const Position& position = start.position();
  auto [placements, complete] = contenders_of(position, budget, kStepsForContenders);
  if (placements.empty()) return {};
  const bool all = complete && placements.size() <= kMostContendersListed;
  placements.resize(std::min(placements.size(), kMostContendersListed));
  std::vector<TextRow> rows{opening_headings(position.instrument)};
  for (const Placement& placement : placements) {
    const Branches branches(position, placement, budget);
    const Judgement judgement = judge_weighing(solver, position, placement, budget, false);
    rows.push_back({to_text(weighing_of(start, placement)), slashed(branches.cases()),
                    judgement_text(judgement, branches, budget)});
  }
  return paragraph(all ? "Up to renumbering, only these openings pass the count and tell something:"
                       : "Some of the openings that pass the count:") +
         columns(rows);
}

std::string what_is_left(const Position& position, Budget budget) {
  if (budget == 1)
    return fmt::format("It is the last weighing, so {} outcome must settle the answer.",
                       position.instrument.truth ? "its true" : "each");
  if (!supports(Idea::counting, position)) return "Counting rules out none, so each was searched.";
  return fmt::format("The remaining {}.", supply_text(position, budget - 1));
}

// Requires that no weighing passes the count.
Prose no_contender_text(const Knowledge& knowledge, Budget budget) {
  const Position& position = knowledge.position();
  if (position.instrument.uses && budget > 1)
    return paragraph(
        "Whatever can still be weighed tells nothing, or leaves more than the uses that are left "
        "can settle.");
  if (position.instrument.truth)
    return paragraph("Whatever is weighed now, its true outcome leaves the answer open.");
  std::string text = budget == 1
                         ? "Whatever the last weighing, one of its outcomes leaves the answer open."
                         : fmt::format(
                               "Whatever is weighed now, one outcome leaves too much, as the "
                               "remaining {}.",
                               supply_text(position, budget - 1));
  if (const auto placement = most_even_weighing(position)) {
    const Branches branches(position, *placement, budget);
    const Outcome outcome = branches.too_large().value();
    text += fmt::format(" The most even weighing, {}, splits the cases {}, and {} leaves {}.",
                        to_text(weighing_of(knowledge, *placement)), slashed(branches.cases()),
                        branch_name(branches[outcome].position, outcome),
                        demand_text(branches[outcome].position, budget - 1));
  }
  return paragraph(text);
}

// One line of play: the most even weighing each time, and the outcome that defeats it.
Prose line_of_play(Solver& solver, Knowledge knowledge, Budget budget, Contenders contenders) {
  const bool truth = knowledge.position().instrument.truth;
  Prose text = paragraph(
      truth
          ? "Here is one line, with the weighing that leaves the fewest cases each time; a "
            "certificate has them all."
          : "An adversary who chooses the outcomes has a reply to every weighing that passes the "
            "count. "
            "Here is one line, with the most even weighing each time; a certificate has them all.");
  for (int step = 1; !contenders.placements.empty(); ++step) {
    if (step > kMostReplies) return text + paragraph("And so on, until the weighings run out.");
    const Weighing weighing = weighing_of(knowledge, contenders.placements.front());
    const Branches branches(knowledge.position(), contenders.placements.front(), budget);
    const Outcome reply = lost_outcome(solver.search(), branches);
    knowledge = knowledge.after(weighing, reply).value();
    --budget;
    const auto choices = std::ssize(contenders.placements);
    text += paragraph(fmt::format(
        "{}. Weigh {} ({}). The {} is {}, which leaves {} for {}.", step, to_text(weighing),
        choices == 1
            ? "the only choice"
            : fmt::format("one of {}{} choices", contenders.complete ? "" : "over ", choices),
        truth ? "outcome" : "reply", branch_name(knowledge.position(), reply),
        so_many(knowledge.position().cases(), "case"), counted(budget, "weighing")));
    contenders = contenders_of(knowledge.position(), budget);
  }
  return text + no_contender_text(knowledge, budget);
}

}  // namespace

Prose failing_openings_text(Solver& solver, const Knowledge& start, Budget budget) {
  const Position& position = start.position();
  const bool listed = can_fold_openings(position) && position.ballast <= kMostBallastListed;
  LostSituations lost(solver.search());
  const std::optional<std::vector<Reply>> replies = lost.replies_in(start, budget);
  Prose text = paragraph("Every opening fails. " + what_is_left(position, budget));
  if (listed) text += opening_table(solver, start, budget, &lost);

  Contenders contenders = contenders_of(position, budget);
  if (contenders.placements.empty()) {
    if (!listed) text += no_contender_text(start, budget);
  } else if (!replies) {
    text += line_of_play(solver, start, budget, std::move(contenders));
  } else if (!listed || std::ssize(*replies) > kLongestUnfolded) {
    text += replies_text(start, *replies);
  }
  return text + lemmas_text(lost.all());
}

Prose working_openings_text(Solver& solver, const Knowledge& start, Budget budget) {
  const Position& position = start.position();
  // Each opening of such a puzzle may take far longer than the one that a simple strategy has.
  if (!is_classic(position) && position.cases() > tuning::kClassroomCases) return {};
  if (!can_fold_openings(position)) return contender_table(solver, start, budget);
  const std::string which =
      position.ballast > kMostBallastListed
          ? fmt::format(", of those with up to {} genuine coins", kMostBallastListed)
          : "";
  return paragraph(fmt::format("Which openings work{}:", which)) +
         opening_table(solver, start, budget, nullptr);
}

}  // namespace assay::formats
