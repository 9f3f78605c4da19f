#include "tools/assay/commands/named_dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "assay/errors.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/unicode.hpp"

namespace assay::cli {

NamedDialogue::NamedDialogue(PlacePtr root, Idiom idiom, std::ostream& out)
    : out_(out), idiom_(std::move(idiom)), path_{std::move(root)} {
  if (!answered())
    out_ << fmt::format("Type the outcome of each {}. Or type undo, or quit.\n{}{}", idiom_.noun,
                        idiom_.key, idiom_.key.empty() ? "" : "\n");
  show();
}

// An outcome may have several words, as that of several scales has.
void NamedDialogue::read(std::string_view line) {
  const std::string whole = name_in(line);
  if (whole.empty() || take(whole)) return;
  std::string words;
  for (const std::string_view word : pieces(whole, whole.find(',') != whole.npos ? "," : " \t")) {
    words = name_in(fmt::format("{} {}", words, name_in(word)));
    if (abandoned_ || words.empty() || take(words)) {
      words.clear();
    } else if (answered()) {
      left_over_.push_back(std::exchange(words, {}));
    }
  }
  if (words.empty()) return;
  throw BadInput(fmt::format("{} is not undo, quit or an outcome of this {}: {}", quote(words),
                             idiom_.noun, outcomes_text(*path_.back())));
}

// An outcome comes before a command of the same name.
bool NamedDialogue::take(std::string_view word) {
  const auto outcome = answered() ? std::nullopt : path_.back()->outcome_meant(word);
  if (outcome) return report(*outcome), true;
  if (word == "undo") return undo(), true;
  if (word == "help" || word == "?") return show(), true;
  return abandoned_ = word == "quit" || word == "exit";
}

void NamedDialogue::report(const std::string& outcome) {
  const Place& place = *path_.back();
  const std::vector<std::string> outcomes = place.outcomes();
  const auto found = std::ranges::find(outcomes, outcome);
  contradicted_ = found == outcomes.end();
  if (contradicted_) {
    out_ << fmt::format(
        "That contradicts the rules: no case gives {} after the outcomes so far.\n"
        "Type another outcome in its place, or undo to take it back.\n",
        quote(outcome));
    return;
  }
  out_ << printable(fmt::format("  {} = {}", place.test(Voice::plain), outcome)) << '\n';
  path_.push_back(place.child(found - outcomes.begin()));
  show();
}

void NamedDialogue::undo() {
  if (!left_over_.empty()) return left_over_.pop_back();
  if (!std::exchange(contradicted_, false)) {
    if (path_.size() == 1) return void(out_ << "There is nothing to undo.\n");
    path_.pop_back();
  }
  out_ << "  taken back\n";
  show();
}

void NamedDialogue::show() {
  const Place& place = *path_.back();
  if (place.leaf()) return void(out_ << '\n' << printable(place.answer(Voice::spoken)) << '\n');
  out_ << fmt::format("\nStill possible, {}\n{} {}: {}\n  It may show {}.\n",
                      printable(place.possible()), idiom_.heading, path_.size(),
                      printable(place.test(Voice::spoken)), outcomes_text(place));
}

}  // namespace assay::cli
