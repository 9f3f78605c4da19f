#include "tools/assay/commands/dialogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <utility>

#include "assay/answer.hpp"
#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
#include "tools/formats/strings/typography.hpp"
#include "tools/formats/typed/grammar.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::cli {
namespace {

// A position with so few cases is clearer as a list of them.
constexpr Count kMostCasesListed = 6;

std::string help_for(const Instrument& instrument) {
  return fmt::format("Type the outcome: {}. Or type undo, or quit.\n",
                     key_to_the_signs(instrument));
}

std::string possibilities(const Knowledge& knowledge) {
  const Count cases = knowledge.cases();
  if (cases > kMostCasesListed || is_thinned(knowledge)) return still_possible(knowledge);
  std::vector<std::string> listed;
  for (const Case& one : knowledge.list_cases(cases)) listed.push_back(to_text(one));
  return fmt::format("{}: {}", counted_cases(cases), joined(listed, "; "));
}

}  // namespace

Dialogue::Dialogue(Node root, std::ostream& out)
    : out_(out), instrument_(game_of(root.knowledge()).instrument) {
  path_.push_back(std::move(root));
  if (!answered()) out_ << help_for(instrument_);
  show();
}

void Dialogue::read(std::string_view line) {
  const std::string plain = plain_text(line);
  if (const std::optional<Outcome> outcome = instrument_.outcome_with(plain))
    return report(*outcome);
  std::vector<Token> all;
  // Signs come one by one, so that "< =>" is three of them and no arrow.
  for (const Token& token : tokenise(plain, ++lines_)) {
    const bool signs = token.text.find_first_not_of("<=>") == std::string_view::npos;
    if (!signs) all.push_back(token);
    for (const char& sign : signs ? token.text : "") all.push_back({{&sign, 1}, 0, lines_});
  }
  all = tagged(std::move(all), {});
  std::erase_if(all, [](const Token& token) { return token.among(" ,.:t"); });
  all.push_back({.tag = '\n'});
  for (Tokens tokens = all; tokens.size() > 1 && !abandoned_;) {
    const Token& word = tokens.front();
    std::size_t length = 1;
    if (word.is("undo u back b")) {
      undo();
    } else if (word.is("quit q exit")) {
      abandoned_ = true;
    } else if (word.is("help h")) {
      out_ << help_for(instrument_);
    } else {
      const std::optional<Phrase> said =
          leading_condition(word.among("<=>E") ? tokens.first(1) : tokens);
      if (said && !answered()) refuse_a_bare_side(*said);
      const std::optional<Outcome> outcome = instrument_.outcome_with(said ? said->signs : "");
      if (!outcome || (said->subject != 'l' && said->subject != 'r')) {
        if (answered()) return;
        throw BadInput(quote(tokens.first(tokens.size() - 1)) + " is not <, =, >, undo or quit");
      }
      report(said->subject == 'l' ? *outcome : mirrored(*outcome));
      length = said->tokens.size();
    }
    tokens = tokens.subspan(length);
  }
  if (plain == "?") out_ << help_for(instrument_);
}

void Dialogue::report(Outcome outcome) {
  const OutcomeNames names = instrument_.names_of(outcome);
  if (answered()) return left_over_.push_back(names.sign);
  const std::string record = to_text(path_.back().weighing(), names.sign);
  std::optional<Node> next = path_.back().child(outcome);
  contradicted_ = !next;
  if (contradicted_) {
    out_ << fmt::format(
        "That contradicts the rules: no case gives {} after the outcomes so far.\n"
        "Type another outcome in its place, or undo to take it back.\n",
        record);
    return;
  }
  out_ << fmt::format("  {}: {}\n", names.words, elided(record, 80));
  path_.push_back(std::move(*next));
  show();
}

void Dialogue::undo() {
  if (!left_over_.empty()) return left_over_.pop_back();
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
