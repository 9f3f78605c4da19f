#include "tools/formats/named/strategy_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/interprocess/streams/bufferstream.hpp>
#include <nlohmann/json.hpp>

#include "assay/errors.hpp"
#include "tools/formats/games/game_options.hpp"
#include "tools/formats/json/game_json.hpp"
#include "tools/formats/named/game_place.hpp"
#include "tools/formats/named/scale_place.hpp"
#include "tools/formats/named/script_reader.hpp"
#include "tools/formats/rules/puzzle_reader.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/text_file.hpp"

namespace assay::formats {
namespace {

struct ResultReader {
  NamedSubmission& submission;
  Lexicon& lexicon = *submission.lexicon;
  std::vector<Playbook::Step>& steps = submission.script.steps;

  Playbook::StepId add(const Playbook::Step& step) {
    steps.push_back(step);
    return static_cast<Playbook::StepId>(steps.size() - 1);
  }

  games::OutcomeId outcome_in(const Field& place, games::TestId test, const std::string& name) {
    if (const auto outcome = lexicon.outcome(test, name)) return *outcome;
    throw BadInput(fmt::format("{}: {} is not an outcome {}", place.path(), quote(name),
                               lexicon.outcomes_of(test)));
  }

  Playbook::StepId add_tree(const Field& node) {
    if (node.find("answer"))
      return node.allow_only({"answer"}), add({.answer = lexicon.answer_in(node.at("answer"))});
    const games::TestId test = lexicon.test_in(node, "outcomes");
    const Playbook::StepId own = add({test});
    for (const auto& [name, branch] : node.at("outcomes").members()) {
      const std::pair next{outcome_in(node, test, name), add_tree(branch)};
      steps[own].next.push_back(next);
    }
    return own;
  }

  void add_demonstration(const Field& rounds, const Field& answer) {
    for (const Field& node : rounds.items()) {
      const games::TestId test = lexicon.test_in(node, "outcome");
      add({test,
           {{outcome_in(node, test, node.at("outcome").text()),
             static_cast<Playbook::StepId>(steps.size() + 1)}}});
    }
    add({.answer = lexicon.answer_in(answer)});
  }

  void add_decoding(const Field& row) {
    auto& [outcomes, answer] = submission.decoding.emplace_back(
        NamedSubmission::Decoding{{}, lexicon.answer_in(row.at("answer"))});
    for (const Field& outcome : row.at("outcomes").items()) {
      if (outcomes.size() == steps.size()) row.at("outcomes").refuse("no longer than the plan");
      outcome_in(row, *steps[outcomes.size()].test, outcome.text());
      outcomes.push_back(outcome.text());
    }
  }

  void read(const Field& result) {
    const std::string prefix = result.find("at_most") ? "best_" : "";
    if (const auto tree = result.find(prefix + "strategy")) return void(add_tree(*tree));
    const auto rounds = result.find(prefix + "demonstration");
    const auto plan = rounds ? rounds : result.find(prefix + "plan");
    if (!plan) throw BadInput("the result has no strategy");
    if (plan->items().size() > kMaxBudget)
      plan->refuse(fmt::format("no longer than {}", kMaxBudget));
    if (rounds) return add_demonstration(*rounds, result.at(prefix + "answer"));
    submission.script.plan = true;
    for (const Field& node : plan->items()) add({lexicon.test_in(node, "test")});
    if (const std::optional<Field> decode = result.find(prefix + "decode"))
      for (const Field& row : decode->items()) add_decoding(row);
  }
};

// Where the rules are at fault, so is the reader for one balance, which has more to say about it.
std::optional<Rules> scale_rules_from(const Arguments& arguments, std::string_view result) {
  boost::interprocess::ibufferstream in(result.data(), result.size());
  const bool needs_them =
      result.find("\"outcomes\":{") != result.npos || result.find("\"version\": 2") != result.npos;
  try {
    Rules rules = rules_from(
        arguments, result.find("\"puzzle\"") == result.npos ? Statement{} : read_puzzle(in).stated);
    return has_scale_rules(rules) ? std::optional(std::move(rules)) : std::nullopt;
  } catch (const BadInput&) {
    if (needs_them) throw;
    return std::nullopt;
  }
}

}  // namespace

std::optional<NamedSubmission> named_submission_in(std::string_view text,
                                                   const std::optional<games::Puzzle>& game,
                                                   const Arguments& arguments) {
  text = without_mark(text);
  const bool is_a_result =
      text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size())).starts_with('{') &&
      text.find('"') != text.npos;
  NamedSubmission submission{game ? lexicon_of(*game) : nullptr};
  const bool may_hold_a_game =
      is_a_result && text.find("\"game\"") != text.npos && text.find("\"cells\"") != text.npos;
  const auto take_the_rules = [&] {
    const std::optional<Rules> rules = scale_rules_from(arguments, is_a_result ? text : "");
    if (rules) submission.lexicon = lexicon_of(submission.rules = *rules);
    return rules.has_value();
  };
  if (!game && !may_hold_a_game && !take_the_rules()) return std::nullopt;
  submission.budget = budget_from(arguments);
  if (!is_a_result) {
    if (!is_utf8(text)) throw BadInput("the text is not UTF-8");
    submission.script = read_script(std::string(text), *submission.lexicon);
    return submission;
  }
  boost::interprocess::ibufferstream in(text.data(), text.size());
  const nlohmann::json document =
      read_document(in, {text.size(), 2 * kMaxBudget + 8},
                    [](const nlohmann::json&, std::string_view) { return Member::wanted; });
  const Field result(document, "result");
  if (!submission.lexicon && result.find("puzzle") && result.at("puzzle").find("game"))
    submission.lexicon = lexicon_of(with_options(game_in(result.at("puzzle")), arguments));
  if (!submission.lexicon && !take_the_rules()) return std::nullopt;
  const std::optional<Field> own = result.find(result.find("at_most") ? "at_most" : "weighings");
  if (!submission.budget && own && !document.value("weighings", nlohmann::json()).is_null())
    submission.budget = static_cast<Budget>(own->number({0, kMaxBudget}));
  ResultReader{submission}.read(result);
  return submission;
}

}  // namespace assay::formats
