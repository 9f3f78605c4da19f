#include <algorithm>

#include "assay/answer.hpp"
#include "engine/rules/instrument.hpp"
#include "tools/formats/typed/reading.hpp"

namespace assay::formats {
namespace {

using PlanLine = std::span<const Phrase>;

class PlanReader {
 public:
  PlanReader(const Text& text, Reading& reading) : text_(text), reading_(reading) {}

  void read(PlanLine line) {
    for (const Phrase& phrase : line)
      if (phrase.weighs()) add_weighing(phrase, line);
    const bool weighs = std::ranges::any_of(line, &Phrase::weighs);
    if (!weighs) add_rows(line);
    // "Case 2", "2b" and a second "Step 2" are branches of a tree. Steps come in their order.
    Coins last = weighs ? step_ : 0;
    for (const Phrase& phrase : draft_.decoding.empty() ? line : PlanLine()) {
      const Token& label = phrase.tokens[0];
      const Coins step = label.value / (label.value > kMaxBudget ? 128 : 1);
      const bool counts = label.tag == 's' && (weighs ? &phrase == &line[0] : label.text[0] > '9');
      if (label.tag == 'k' || (counts && step <= std::exchange(last, step)))
        reading_.doubt({&label, 1}, "is out of order, or labels a branch that has no outcome");
    }
    if (weighs) step_ = last;
  }

 private:
  void add_weighing(const Phrase& phrase, PlanLine line) {
    const DraftEntry entry = text_.numbering.entry(phrase.pans);
    reading_.taken.push_back(phrase.tokens);
    // A weighing is told again after a colon, or in the head of a table.
    if (text_.rules.lies == 0 && std::ranges::count_if(line, &Phrase::weighs) > 1 &&
        std::ranges::count(draft_.entries, entry.weighing, &DraftEntry::weighing) > 0)
      return;
    if (has(phrase.tokens, "g")) reading_.doubt(phrase.tokens, "does not name its coins");
    const std::vector<Indent>& indents = text_.layout.indents;
    if (!draft_.decoding.empty() ||
        (!draft_.entries.empty() && line[0].weighs() && phrase.starts_line &&
         indents[entry.line][0] > indents[draft_.entries[0].line][0] + 1))
      reading_.doubt(phrase.tokens, "may depend on an outcome, which is not given");
    draft_.entries.push_back(entry);
  }

  // False unless the condition gives the outcomes of the next weighings.
  bool add_outcomes(const Phrase& condition, std::vector<Outcome>& outcomes) const {
    if (outcomes.size() >= draft_.entries.size() || condition.subject == 0) return false;
    const std::optional<bool> right =
        text_.on_the_right(condition, *draft_.entries[outcomes.size()].weighing);
    const Token* step = find(condition.tokens, "sS");
    if (!right || (step != nullptr && step->value != std::ssize(outcomes) + 1)) return false;
    return std::ranges::all_of(condition.signs, [&](char sign) {
      const std::optional<Outcome> outcome = Instrument{}.outcome_with({&sign, 1});
      if (outcome) outcomes.push_back(*right ? mirrored(*outcome) : *outcome);
      return outcome.has_value();
    });
  }

  // The answer may come before its outcomes, or after them.
  void add_rows(PlanLine line) {
    DecodingRow row;
    std::vector<Tokens> parts;
    bool answered = false;
    for (const Phrase& phrase : line) {
      const Token& first = phrase.tokens[0];
      if (first.tag == 's' && first.text[0] > '9' && first.value != std::ssize(row.outcomes) + 1)
        return;
      if (phrase.kind == Phrase::Kind::label) continue;
      if (phrase.supposes() && !add_outcomes(phrase, row.outcomes)) return;
      if (!phrase.supposes()) {
        const auto said = read_observation(phrase.tokens, text_.rules, text_.numbering);
        if (!said || said->narrows) continue;
        row.conclusion.add(said->told);
        answered = true;
      }
      parts.push_back(phrase.tokens);
      if (!answered || row.outcomes.size() != draft_.entries.size()) continue;
      row.line = phrase.line();
      draft_.decoding.push_back(std::exchange(row, {}));
      std::ranges::copy(std::exchange(parts, {}), std::back_inserter(reading_.taken));
      answered = false;
    }
  }

  const Text& text_;
  Reading& reading_;
  Draft& draft_ = reading_.draft;
  Coins step_ = 0;
};

}  // namespace

void read_plan(const Text& text, std::span<const Phrase> body, Reading& reading) {
  reading.draft.plan = true;
  PlanReader reader(text, reading);
  for (auto start = body.begin(); start != body.end();) {
    const auto end = std::find_if(start + 1, body.end(), [](auto& phrase) {
      return phrase.starts_line && (&phrase)[-1].line() != phrase.line();
    });
    reader.read({std::exchange(start, end), end});
  }
}

}  // namespace assay::formats
