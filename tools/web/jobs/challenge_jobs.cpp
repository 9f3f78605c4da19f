#include <fmt/format.h>

#include "engine/base/joined.hpp"
#include "engine/model/product.hpp"
#include "engine/rules/instrument.hpp"
#include "search/runtime/limits.hpp"
#include "tools/formats/explain/explanation.hpp"
#include "tools/formats/explain/prose_writers.hpp"
#include "tools/formats/page/page_data.hpp"
#include "tools/formats/rules/rule_text.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/verify/faults.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"
#include "tools/web/jobs/challenge.hpp"
#include "tools/web/jobs/jobs.hpp"

namespace assay::web {

using namespace formats;

namespace {

constexpr std::chrono::milliseconds kPatience{700};

void require_legal(const Challenge& challenge, const Weighing& weighing, const Rules& rules,
                   std::string_view subject) {
  Plan path = challenge.weighings();
  if (challenge.over() || std::ssize(path) == kMaxBudget)
    throw BadInput(fmt::format("{} comes after the end", subject));
  if (const auto faults = faults_of_pans(weighing, rules); !faults.empty())
    throw BadInput(fmt::format("{} has {}", subject, joined(faults, ", and ")));
  path.push_back(weighing);
  if (const CoinSet worn = overused(path, rules.uses.value_or(kMaxBudget)); !worn.empty()) {
    throw BadInput(fmt::format("with {}, {} would be in more than the {} allowed", subject,
                               coins_phrase(worn), counted(*rules.uses, "weighing")));
  }
}

Challenge challenge_of(OpenPuzzle& puzzle, const Json& request) {
  const Json& budget = request.at("budget");
  Challenge challenge(puzzle.solver(), puzzle.rules(),
                      budget.is_null() ? std::nullopt : std::optional(budget.get<Budget>()),
                      kPatience);
  for (const std::string text : request.at("tried")) {
    const std::string subject = fmt::format("the weighing {}", quote(text));
    const Record record = parse_record(subject, text);
    require_legal(challenge, record.weighing, puzzle.rules(), subject);
    if (!challenge.replay(record)) throw BadInput("no case allows " + subject);
  }
  return challenge;
}

Weighing pans_of(const Json& request) {
  return {parse_coins("the left pan", request.at("left").get<std::string>()),
          parse_coins("the right pan", request.at("right").get<std::string>())};
}

Json standing(std::string_view state, const std::string& summary, const std::string& why = "") {
  return {{"state", state}, {"summary", summary}, {"why", why}};
}

Json lost_standing(OpenPuzzle& puzzle, const Challenge& challenge,
                   const Challenge::Prospect& loss) {
  const std::size_t made = loss.made;
  const Solution& refutation = loss.rest;
  if (loss.of_the_plan) {
    return standing(
        "lost", fmt::format("Lost by weighing {}: nothing completes this plan in time.", made),
        "The rest of a fixed plan must suit all the outcomes so far at once. The search "
        "tried every way to go on, and none does.\n");
  }
  const Knowledge& there = challenge.knowledge(made);
  std::string why = fmt::format("It is lost because {}.\n", to_text(refutation.reason));
  try {
    attempt([&] {
      const Watch watch(within(kPatience));
      why = to_text(
          why_impossible(puzzle.solver(), puzzle.rules(), multiplied_out(there), refutation));
    });
  } catch (const PositionTooLarge&) {  // which leaves the short reason
  }
  if (made == 0) return standing("lost", "Nothing can win this: it was lost from the start.", why);
  const std::string rest = !refutation.budget ? "no number of weighings can settle"
                           : refutation.budget == 0
                               ? "have no answer in common"
                               : counted(*refutation.budget, "more weighing") + " cannot settle";
  return standing("lost",
                  fmt::format("Lost by weighing {}: it left {}, which {}.", made,
                              counted_cases(there.cases()), rest),
                  why);
}

Json standing_of(OpenPuzzle& puzzle, const Challenge& challenge) {
  const std::size_t made = challenge.records().size();
  if (challenge.knowledge().settled()) {
    return standing("won",
                    fmt::format("Solved in {}{}.", counted(static_cast<Coins>(made), "weighing"),
                                puzzle.rules().fixed ? ": your plan settles every case" : ""));
  }
  const Challenge::Prospect prospect = challenge.prospect();
  if (prospect.rest.verdict == Verdict::impossible)
    return lost_standing(puzzle, challenge, prospect);
  if (prospect.rest.verdict == Verdict::unknown)
    return standing("unknown", "A short search does not tell whether this can be won.");
  return standing("open", made == 0 ? "This can be won." : "You can still win.");
}

std::string last_report(const Challenge& challenge, const Rules& rules) {
  std::vector<Outcome> outcomes;
  for (const Record& record : challenge.records()) outcomes.push_back(record.outcome);
  if (outcomes.empty()) return "";
  if (rules.fixed && outcomes.size() > 1)
    return "Against a fixed plan, the balance chooses all its outcomes anew: " +
           signs_text(outcomes, Instrument::of(rules)) + ".";
  return fmt::format("The balance says: {}.",
                     Instrument::of(rules).names_of(outcomes.back()).words);
}

CoinSet used_up(const Challenge& challenge, const Rules& rules) {
  Plan path = challenge.weighings();
  path.push_back({CoinSet::run(1, rules.coins + rules.reference), {}});
  return rules.uses ? overused(path, *rules.uses) : CoinSet{};
}

}  // namespace

Json challenge_job(OpenPuzzle& puzzle, const Json& request) {
  const Challenge challenge = challenge_of(puzzle, request);
  Stage stage = stage_of(challenge.knowledge(), challenge.records(), challenge.knowledge(0));
  if (!challenge.knowledge().settled())
    stage.weighing.emplace();  // empty pans, for the player to load
  Json reply = standing_of(puzzle, challenge);
  reply["report"] = last_report(challenge, puzzle.rules());
  reply["spent"] = Json::parse(runs_data(used_up(challenge, puzzle.rules())));
  reply["over"] = challenge.over();
  reply["outcomes"] = Json::parse(outcomes_data(Instrument::of(puzzle.rules())));
  reply["stage"] = Json::parse(stage_data(stage));
  reply["moves"] = Json::array();
  for (const auto& [weighing, outcome, loading, shown] : challenge.records())
    reply["moves"].push_back(
        {{"pans", Json::parse(pans_data(weighing))}, {"outcome", index(outcome)}});
  return reply;
}

Json pans_job(OpenPuzzle& /*puzzle*/, const Json& request) {
  return Json::parse(pans_data(pans_of(request)));
}

Json weigh_job(OpenPuzzle& puzzle, const Json& request) {
  Challenge challenge = challenge_of(puzzle, request);
  const Weighing weighing = pans_of(request);
  require_legal(challenge, weighing, puzzle.rules(), "this weighing");
  challenge.weigh(weighing);
  Json tried = Json::array();
  for (const Record& record : challenge.records()) tried.push_back(to_text(record));
  return {{"tried", tried}};
}

Json hint_job(OpenPuzzle& puzzle, const Json& request) {
  const Challenge challenge = challenge_of(puzzle, request);
  if (const std::optional<Weighing> hint = challenge.hint()) return Json::parse(pans_data(*hint));
  if (challenge.records().empty()) throw BadInput("there is no hint, as nothing can win this");
  throw BadInput("the search finds no weighing that wins from here");
}

}  // namespace assay::web
