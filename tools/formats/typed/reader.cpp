// Chooses among the readings of a text.
#include "tools/formats/typed/reader.hpp"

#include <algorithm>

#include "assay/answer.hpp"
#include "assay/check_strategy.hpp"
#include "engine/rules/instrument.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/typography.hpp"
#include "tools/formats/typed/reading.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

// The last note of each reading says what sets it apart.
Reading agreed(const Text& text, std::vector<Reading> readings) {
  const Draft& first = readings.front().draft;
  for (const Reading& rival : std::span(readings).subspan(1)) {
    if (text.valid(rival.draft) == text.valid(first)) continue;
    throw BadInput(
        fmt::format("two readings give different verdicts. One: {} The other: {} Write the "
                    "weighings like 1 2 v 3 4",
                    first.notes.back(), rival.draft.notes.back()));
  }
  return std::move(readings.front());
}

// Each is tried only where the grammar has found no surer weighing.
std::vector<Reading> grids_or_lists(Text& text) {
  const auto weighs_with = [&](std::string_view tags) {
    return std::ranges::any_of(
        text.phrases, [&](auto& phrase) { return phrase.weighs() && has(phrase.tokens, tags); });
  };
  std::vector<Reading> readings;
  if (!weighs_with(text.layout.rows.empty() ? "v" : "vl")) readings = read_grid(text, true);
  if (readings.empty() && !weighs_with("vwlr|:")) readings = read_lists(text);
  if (readings.empty() && !weighs_with("vwlr")) readings = read_grid(text, false);
  return readings;
}

// "answer: 1 light" is a whole strategy, where there is nothing to weigh.
Reading bare_answer(Text& text) {
  Draft draft = text.number_by({{text.layout.tokens, {}}});
  for (const Phrase& phrase : text.phrases) {
    const auto said = read_observation(phrase.tokens, text.rules, text.numbering);
    if (!said || said->narrows || !mentions(tokenise(text.lines[phrase.line() - 1], 0), "answer"))
      continue;
    draft.entries.push_back({.line = phrase.line(), .conclusion = said->told});
    return {draft, {phrase.tokens}};
  }
  const Token* near = find(text.layout.tokens, "cv");
  throw BadInput(fmt::format(
      "{}no weighing was found: lists and grids must all give equal pans, and words are "
      "read only in English. Retype it with one weighing a line, like 1 2 v 3 4, and "
      "under it each outcome on an indented line, like < 1 v 2 or = 5 light",
      near == nullptr ? "" : fmt::format("line {}: ", near->line)));
}

// Under a truth, comparisons such as "1 2 < 3 4" may stand for weighings with their outcomes.
std::optional<Reading> demonstration(Text& text) {
  std::vector<TypedPans> steps;
  std::vector<Outcome> outcomes;
  for (const Phrase& phrase : text.phrases) {
    if (phrase.kind == Phrase::Kind::label) continue;
    if (phrase.pans[1].empty() || !Instrument{}.outcome_with(phrase.signs)) return std::nullopt;
    steps.push_back(phrase.pans);
    outcomes.push_back(*Instrument{}.outcome_with(phrase.signs));
  }
  if (steps.empty() || std::ssize(steps) > kMaxBudget) return std::nullopt;
  Draft draft = text.number_by(steps);
  for (int at = 0; at < std::ssize(steps); ++at)
    draft.entries.emplace_back(text.numbering.entry(steps[at])).next[index(outcomes[at])] = at + 1;
  draft.entries.push_back({.line = draft.entries.back().line});
  return Reading{draft, {text.layout.tokens}};
}

// In a plan, a second weighing comes before any outcome.
bool is_a_plan(const Text& text, std::span<const Phrase> from_the_first) {
  const auto pans = [&](const Phrase& phrase) {
    return text.numbering.entry(phrase.pans).weighing;
  };
  const auto condition = std::ranges::find_if(from_the_first, &Phrase::supposes);
  return condition == from_the_first.end() ||
         std::any_of(from_the_first.begin() + 1, condition, [&](const Phrase& phrase) {
           return phrase.weighs() &&
                  (condition->signs.size() > 1 || pans(phrase) != pans(from_the_first[0]));
         });
}

// Numbers that are no coins, though their digits may be; and lists that were taken for pans by
// their brackets or a dash alone, or from a sentence, as in "4 against 4" or "it is 2, and 2 v 1".
void doubt_false_pans(const Text& text, const Phrase& phrase, Reading& reading) {
  const Coins all = text.rules.coins + text.rules.reference;
  const CoinSet coins = text.numbering.coins(phrase.tokens);
  const Coins highest = coins.empty() ? 0 : coins.runs().back().high;
  const auto& [left, right] = phrase.pans;
  const bool weak = !has(phrase.tokens, "vwlr|:") || (has(phrase.tokens, "l") && has(left, "("));
  const bool prose = right.size() == 1 && mentions(phrase.tokens, "weigh against and");
  const bool twice = text.numbering.entry(phrase.pans).repeated != 0;
  if (reading.draft.names.letters.empty() && highest > (all < 10 ? 10 : 10 * all)) {
    reading.doubt(phrase.tokens, "may have coins run together; put spaces between them");
  } else if (weak ? twice || highest > all : prose && (twice || has(left, ","))) {
    reading.doubt(phrase.tokens, "does not read as two pans, like 1 2 v 3 4");
  }
}

Reading read_strategy(Text& text) {
  if (std::optional<Reading> shown = text.rules.truth ? demonstration(text) : std::nullopt)
    return std::move(*shown);
  if (std::vector<Reading> readings = grids_or_lists(text); !readings.empty())
    return agreed(text, std::move(readings));
  const auto first = std::ranges::find_if(text.phrases, &Phrase::weighs);
  if (first == text.phrases.end()) return bare_answer(text);

  std::vector<TypedPans> pans;
  for (const Phrase& phrase : text.phrases)
    if (phrase.weighs()) pans.push_back(phrase.pans);
  Reading reading{text.number_by(pans)};
  for (const Phrase& phrase : text.phrases)
    if (phrase.weighs()) doubt_false_pans(text, phrase, reading);
  const bool labelled = first != text.phrases.begin() && first[-1].kind == Phrase::Kind::label;
  const auto read = is_a_plan(text, {first, text.phrases.end()}) ? read_plan : read_tree;
  read(text, {first - (labelled ? 1 : 0), text.phrases.end()}, reading);
  return reading;
}

// A false observation may have been misread, so it is a doubt. A wrong answer or weighing makes
// later ones false, and is the better thing to hear of.
void check_observations(const Text& text, Reading& reading) {
  const auto wrong = [](const Fault& fault) { return fault.kind != FaultKind::unsettled; };
  if (reading.observed.empty() ||
      std::ranges::any_of(check_strategy(text.rules, reading.draft).faults, wrong))
    return;
  const NamedCoins named(reading.draft.names);
  for (const auto& [at, known] :
       false_observations(text.rules, reading.draft, reading.observations))
    reading.doubt(reading.observed[at],
                  "is not what is known there: " + (known ? suspicions(*known) : "no case comes"));
}

Draft read_text(Text text, int least_heading) {
  text.parse(least_heading);
  Reading reading = read_strategy(text);
  if (reading.draft.plan && std::ssize(reading.draft.entries) > kMaxBudget)
    refuse_line(std::max(reading.draft.entries[kMaxBudget].line, 1),
                fmt::format("a plan has at most {} weighings", kMaxBudget));
  if (least_heading == 1) reading.draft.notes.emplace_back("A # is read as the mark of a heading.");
  account_for_the_rest(text, reading);
  if (reading.doubts.empty()) check_observations(text, reading);
  if (reading.doubts.empty()) return std::move(reading.draft);
  std::ranges::stable_sort(reading.doubts, {}, &Doubt::line);
  std::string summary = BadLine(reading.doubts[0]).what();
  for (auto at = reading.doubts.begin() + 1; at != reading.doubts.end(); ++at)
    if (at->line != at[-1].line) summary += fmt::format("; see also line {}", at->line);
  throw NotUnderstood(summary, std::move(reading.draft), std::move(reading.doubts));
}

}  // namespace

// A line that starts with ## is a heading. One that starts with a single # is a comment, unless the
// text cannot do without it, or it gives an outcome between the weighings of what is else a plan.
Draft read_typed(std::string_view typed, const Rules& rules, Dashes dashes) {
  const std::string plain = plain_text(typed);
  const std::vector<std::string_view> lines = pieces(plain, "\n");
  const Text text{lines, rules, dashes};
  const auto commented = [&](int first, int last, std::string_view tags) {
    return std::any_of(lines.begin() + first, lines.begin() + last, [&](auto line) {
      return line.starts_with("# ") && text.layout.says(line, tags);
    });
  };
  std::optional<Draft> draft;
  std::exception_ptr refusal;
  for (const int least_heading : {2, 1}) {
    try {
      Draft read = read_text(text, least_heading);
      const auto& all = read.entries;
      if (draft && text.valid(*draft) && !text.valid(read)) break;
      if (least_heading == 1 || !read.plan || all.empty() ||
          !commented(all[0].line, all.back().line, "HLDUEXiOk"))
        return read;
      draft = std::move(read);
    } catch (const BadInput&) {
      if (!refusal) refusal = std::current_exception();
      if (!commented(0, static_cast<int>(lines.size()), kTelling)) throw;
    }
  }
  if (!draft) std::rethrow_exception(refusal);
  throw BadInput("the lines with one # may be comments or headings; start them with // or ##");
}

}  // namespace assay::formats
