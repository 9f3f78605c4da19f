#include "tools/assay/play/dialogue.hpp"

#include <fmt/core.h>

#include <ostream>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/base/joined.hpp"
#include "tools/assay/typed/outcomes.hpp"
#include "tools/assay/wording/sentences.hpp"
#include "tools/assay/wording/wording.hpp"

namespace assay::cli {
namespace {

constexpr std::string_view kGameHelp =
    "Type < if the left pan is lighter, = if they balance, > if it is heavier; or undo, or quit.\n";

// A position with so few cases is clearer as a list of them.
constexpr Count kMostCasesListed = 6;

std::string possibilities(const Knowledge& knowledge) {
  const Count cases = knowledge.cases();
  if (cases > kMostCasesListed) return still_possible(knowledge);
  std::vector<std::string> listed;
  for (const Case& one : knowledge.list_cases(cases)) listed.push_back(to_text(one));
  return fmt::format("{}: {}", counted_cases(cases), joined(listed, "; "));
}

}  // namespace

Dialogue::Dialogue(Node root, std::ostream& out) : out_(out) {
  path_.push_back(std::move(root));
  if (!answered()) out_ << kGameHelp;
  show();
}

void Dialogue::read(std::string_view line) {
  const std::vector<Token> all = tokenise(plain_typography(line));
  Tokens tokens = all;
  for (skip(tokens, ", ;"); !tokens.empty() && !answered() && !abandoned_; skip(tokens, ", ;")) {
    const Token& word = tokens.front();
    if (word.is("undo u back b")) {
      undo();
    } else if (word.is("quit q exit")) {
      abandoned_ = true;
    } else if (word.is("help h ?")) {
      out_ << kGameHelp;
    } else {
      // Signs come one by one, so that "< =>" is three of them and no arrow.
      Tokens phrase = word.is("< = >") ? tokens.first(1) : tokens;
      const std::size_t offered = phrase.size();
      const std::vector<Outcome> outcomes = take_outcomes(phrase);
      if (outcomes.empty()) throw BadInput(quote(tokens) + " is not <, =, >, undo or quit");
      for (const Outcome outcome : outcomes) report(outcome);
      tokens = tokens.subspan(offered - phrase.size());
      continue;
    }
    tokens = tokens.subspan(1);
  }
}

void Dialogue::report(Outcome outcome) {
  if (answered()) return;
  const Record record{path_.back().weighing(), outcome};
  std::optional<Node> next = path_.back().child(outcome);
  contradicted_ = !next;
  if (contradicted_) {
    out_ << fmt::format(
        "That contradicts the rules: no case gives {} after the outcomes so far.\n"
        "Type another outcome in its place, or undo to take it back.\n",
        to_text(record));
    return;
  }
  out_ << fmt::format("  {}: {}\n", to_words(outcome), elided(to_text(record), 80));
  path_.push_back(std::move(*next));
  show();
}

void Dialogue::undo() {
  if (!std::exchange(contradicted_, false)) {
    if (path_.size() == 1) {
      out_ << "There is nothing to undo.\n";
      return;
    }
    path_.pop_back();
  }
  out_ << "  taken back\n";
  show();
}

void Dialogue::show() {
  const Node& node = path_.back();
  if (node.leaf()) {
    out_ << fmt::format("\nAnswer: {}.\n", to_clause(node.answer()));
    return;
  }
  out_ << fmt::format("\nStill possible, {}\nWeighing {}: {}\n", possibilities(node.knowledge()),
                      path_.size(), to_text(node.weighing()));
}

}  // namespace assay::cli
