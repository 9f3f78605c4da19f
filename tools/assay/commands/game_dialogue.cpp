#include "tools/assay/commands/game_dialogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "assay/errors.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/unicode.hpp"
#include "tools/formats/wording/game_words.hpp"

namespace assay::cli {

GameDialogue::GameDialogue(games::Node root, std::ostream& out)
    : out_(out), table_(*root.puzzle().table) {
  path_.push_back(std::move(root));
  if (!answered()) out_ << "Type the outcome of each test. Or type undo, or quit.\n";
  show();
}

void GameDialogue::read(std::string_view line) {
  const std::string whole = name_in(line);
  if (whole.empty() || take(whole)) return;
  for (const std::string_view word : pieces(whole, whole.find(',') != whole.npos ? "," : " \t")) {
    if (abandoned_ || name_in(word).empty() || take(name_in(word))) continue;
    if (answered()) {
      left_over_.emplace_back(word);
      continue;
    }
    throw BadInput(fmt::format("{} is not undo, quit or an outcome of this test: {}",
                               quote(name_in(word)),
                               outcomes_text(table_, table_.column(path_.back().test()))));
  }
}

// An outcome comes before a command of the same name.
bool GameDialogue::take(std::string_view word) {
  const auto outcome =
      answered() ? std::nullopt : outcome_as_typed(table_, path_.back().test(), word);
  if (outcome) return report(*outcome), true;
  if (word == "undo") return undo(), true;
  if (word == "help" || word == "?") return show(), true;
  return abandoned_ = word == "quit" || word == "exit";
}

void GameDialogue::report(games::OutcomeId outcome) {
  const games::Node& node = path_.back();
  contradicted_ = std::ranges::count(node.outcomes(), outcome) == 0;
  if (contradicted_) {
    out_ << fmt::format(
        "That contradicts the rules: no case gives {} after the outcomes so far.\n"
        "Type another outcome in its place, or undo to take it back.\n",
        quote(table_.outcomes[outcome]));
    return;
  }
  out_ << printable(fmt::format("  {} = {}", table_.tests[node.test()], table_.outcomes[outcome]))
       << '\n';
  path_.push_back(node.child(outcome));
  show();
}

void GameDialogue::undo() {
  if (!left_over_.empty()) return left_over_.pop_back();
  if (!std::exchange(contradicted_, false)) {
    if (path_.size() == 1) return void(out_ << "There is nothing to undo.\n");
    path_.pop_back();
  }
  out_ << "  taken back\n";
  show();
}

void GameDialogue::show() {
  const games::Node& node = path_.back();
  if (node.leaf()) {
    out_ << fmt::format("\n{}: {}\n", node.won() ? "Won" : "Answer", printable(node.answer()));
    return;
  }
  out_ << fmt::format("\nStill possible, {}\nTest {}: {}\n  It may show {}.\n",
                      printable(still_possible(table_, node.situation())), path_.size(),
                      printable(table_.tests[node.test()]), outcomes_text(table_, node.outcomes()));
}

}  // namespace assay::cli
