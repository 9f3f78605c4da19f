#include "tools/formats/games/strategy_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/interprocess/streams/bufferstream.hpp>
#include <nlohmann/json.hpp>

#include "assay/errors.hpp"
#include "tools/formats/games/game_options.hpp"
#include "tools/formats/json/game_json.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/strings/name_list.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/text_file.hpp"
#include "tools/formats/strings/unicode.hpp"
#include "tools/formats/wording/game_words.hpp"

namespace assay::formats {
namespace {

using Step = games::Strategy::Step;

struct StepReader {
  const games::Table& table;
  games::Strategy& strategy;
  NameList tests{table.tests};
  NameList answers{table.answers};

  games::Strategy::StepId add(const Step& step) {
    strategy.steps.push_back(step);
    return static_cast<games::Strategy::StepId>(strategy.steps.size() - 1);
  }

  games::TestId test_in(const Field& node) const {
    const auto test = tests.find(node.at("test").text());
    if (!test) node.at("test").refuse("a test of the game");
    return *test;
  }

  games::OutcomeId outcome_in(const Field& place, games::TestId test,
                              const std::string& name) const {
    if (const auto outcome = table.outcome_named(test, name)) return *outcome;
    throw BadInput(fmt::format("{}: the test {} never shows {}", place.path(),
                               quote(table.tests[test]), quote(name)));
  }

  std::optional<games::AnswerId> answer_in(const Field& node) const {
    const std::string name = node.at("answer").text();
    if (table.must_be_won()) return std::nullopt;
    if (!answers.find(name)) node.at("answer").refuse("an answer of the game");
    return answers.find(name);
  }

  games::Strategy::StepId add_json(const Field& node) {
    if (!node.find("test")) return node.allow_only({"answer"}), add({.answer = answer_in(node)});
    node.allow_only({"test", "outcomes"});
    const games::TestId test = test_in(node);
    const games::Strategy::StepId own = add({test});
    for (const auto& [name, branch] : node.at("outcomes").members()) {
      const std::pair next{outcome_in(node, test, name), add_json(branch)};
      strategy.steps[own].next.push_back(next);
    }
    return own;
  }
};

void read_result(const Field& result, GameSubmission& submission) {
  StepReader reader{*submission.puzzle.table, submission.strategy};
  const std::string prefix = result.find("at_most") ? "best_" : "";
  if (const auto tree = result.find(prefix + "strategy")) return void(reader.add_json(*tree));
  const std::optional<Field> plan = result.find(prefix + "plan");
  if (!plan) throw BadInput("the result has no strategy");
  submission.strategy.plan = true;
  for (const Field& node : plan->items())
    node.allow_only({"test"}), reader.add({reader.test_in(node)});
  const std::vector<Step>& steps = submission.strategy.steps;
  const std::optional<Field> decode = result.find(prefix + "decode");
  for (const Field& row : decode ? decode->items() : std::vector<Field>{}) {
    auto& [outcomes, answer] =
        submission.decoding.emplace_back(GameSubmission::Decoding{{}, reader.answer_in(row)});
    for (const Field& outcome : row.at("outcomes").items()) {
      if (outcomes.size() == steps.size()) row.at("outcomes").refuse("no longer than the plan");
      outcomes.push_back(reader.outcome_in(row, *steps[outcomes.size()].test, outcome.text()));
    }
  }
}

// A line is "OUTCOME: test NAME" or "OUTCOME: answer NAME", indented below its test. A name may
// hold any sign, so the line is cut wherever its parts are names of the game.
class TypedReader {
 public:
  TypedReader(const games::Table& table, games::Strategy& strategy) : steps_{table, strategy} {}

  void read(std::string text) {
    boost::replace_all(text, "\r\n", "\n");
    for (const std::string_view typed : pieces(text, "\r\n")) {
      ++line_;
      const std::string seen = as_seen(typed);
      const std::string words = name_in(seen);
      if (words.empty() || words.starts_with('#') || words.starts_with("//")) continue;
      const std::string_view margin =
          std::string_view(seen).substr(0, seen.find_first_not_of(" \t"));
      read_line(margin.size() + 7 * std::ranges::count(margin, '\t'), words);
    }
    if (steps_.strategy.steps.empty()) throw BadInput("it has no test and no answer");
    // A bare name is a test if branches follow it, or if it can be nothing else.
    for (Step& step : steps_.strategy.steps) {
      if (step.test && step.answer && step.next.empty() && &step != steps_.strategy.steps.data() &&
          !steps_.strategy.plan)
        step.test.reset();
      if (step.test) step.answer.reset();
    }
    steps_.strategy.plan |= steps_.strategy.steps.size() == 1 && steps_.strategy.steps[0].test;
  }

 private:
  struct Open {
    std::size_t indent;
    games::Strategy::StepId step;
  };

  [[noreturn]] void refuse(std::string_view why) const {
    throw BadInput(fmt::format("line {}: {}", line_, why));
  }

  static std::string unquoted(std::string_view text) { return from_json_string(name_in(text)); }

  // What follows "test", "Test 2:" or "answer:".
  static std::optional<std::string_view> after_word(std::string_view text, std::string_view word) {
    if (!boost::istarts_with(text, word)) return std::nullopt;
    text.remove_prefix(word.size());
    if (const auto colon = text.find_first_not_of(" 0123456789");
        colon != text.npos && text[colon] == ':')
      return text.substr(colon + 1);
    return text.starts_with(' ') ? std::optional(text) : std::nullopt;
  }

  std::optional<Step> action_in(std::string_view text) const {
    const bool has_answers = !steps_.table.must_be_won();
    const auto test = after_word(text, "test");
    const auto answer = after_word(text, "answer");
    Step step{.line = line_};
    if (test && (step.test = steps_.tests.find(unquoted(*test)))) return step;
    if (answer && has_answers && (step.answer = steps_.answers.find(unquoted(*answer))))
      return step;
    step.test = steps_.tests.find(unquoted(text));
    if (has_answers) step.answer = steps_.answers.find(unquoted(text));
    const bool ends =
        text.empty() || text == "..." || (!has_answers && boost::iequals(text, "won"));
    return step.test || step.answer || ends ? std::optional(step) : std::nullopt;
  }

  // The longest start of the text that is an action, before any comment.
  std::optional<Step> commented_action_in(std::string_view text) const {
    for (std::size_t end = text.size();; --end) {
      const std::string_view rest = text.substr(end);
      if (rest.empty() || rest.starts_with(" #") || rest.starts_with(" //") ||
          rest.starts_with("\t#"))
        if (auto step = action_in(name_in(text.substr(0, end)))) return step;
      if (end == 0) return std::nullopt;
    }
  }

  void read_line(std::size_t indent, std::string_view words) {
    games::Strategy& strategy = steps_.strategy;
    while (!open_.empty() && open_.back().indent >= indent) open_.pop_back();
    if (open_.size() > kMaxBudget) refuse(fmt::format("it is more than {} tests deep", kMaxBudget));
    if (!open_.empty()) return read_branch(indent, words);
    const std::optional<Step> step = commented_action_in(words);
    if (!step)
      refuse(fmt::format("{} is no test of the game, {}", quote(words),
                         strategy.steps.empty() ? "such as " + quote(steps_.table.tests[0])
                                                : "and a branch is indented below its test"));
    if (!strategy.steps.empty()) {
      if (!step->test || !strategy.steps[0].test || (!strategy.plan && strategy.steps.size() > 1))
        refuse("a tree has one first test, and a plan is a list of tests alone");
      if (strategy.steps.size() == kMaxBudget)
        refuse(fmt::format("a plan has at most {} tests", kMaxBudget));
      strategy.plan = true;
    }
    open_.push_back({indent, steps_.add(*step)});
  }

  void read_branch(std::size_t indent, std::string_view words) {
    const games::Table& table = steps_.table;
    const Step& above = steps_.strategy.steps[open_.back().step];
    if (steps_.strategy.plan) refuse("a plan is a list of tests, without branches");
    if (!above.test)
      refuse(fmt::format("it is indented below line {}, which has no test", above.line));
    std::optional<std::string_view> strange;
    for (std::size_t end = words.size(); end > 0; --end) {
      std::string_view rest = words.substr(end);
      if (!rest.empty() && rest[0] != ':' && rest[0] != ' ' && rest[0] != '\t') continue;
      const auto outcome = outcome_as_typed(table, *above.test, unquoted(words.substr(0, end)));
      if (!outcome) continue;
      for (const std::string_view lead : {":", " :", " ->"})
        if (rest.starts_with(lead)) {
          rest.remove_prefix(lead.size());
          break;
        }
      const std::optional<Step> step = commented_action_in(rest);
      if (!step) {
        strange = strange.value_or(rest);
        continue;
      }
      if (std::ranges::count(above.next, *outcome,
                             &std::pair<games::OutcomeId, games::Strategy::StepId>::first) > 0)
        refuse(fmt::format("the outcome {} has a branch already", quote(table.outcomes[*outcome])));
      const games::Strategy::StepId own = steps_.add(*step);
      steps_.strategy.steps[open_.back().step].next.emplace_back(*outcome, own);
      return open_.push_back({indent, own});
    }
    if (strange) refuse(quote(name_in(*strange)) + " is no test or answer of the game");
    refuse(fmt::format("it must begin with an outcome of the test {}: {}",
                       quote(table.tests[*above.test]),
                       outcomes_text(table, table.column(*above.test))));
  }

  StepReader steps_;
  std::vector<Open> open_;
  int line_ = 0;
};

}  // namespace

std::optional<GameSubmission> game_submission_in(std::string_view text,
                                                 const std::optional<games::Puzzle>& stated,
                                                 const Arguments& arguments) {
  text = without_mark(text);
  const bool is_a_result =
      text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size())).starts_with('{') &&
      text.find(stated ? "\"" : "\"game\"") != text.npos;
  if (!is_a_result) {
    if (!stated) return std::nullopt;
    if (!is_utf8(text)) throw BadInput("the text is not UTF-8");
    GameSubmission submission{*stated, budget_from(arguments)};
    TypedReader(*stated->table, submission.strategy).read(std::string(text));
    return submission;
  }
  boost::interprocess::ibufferstream in(text.data(), text.size());
  const nlohmann::json document =
      read_document(in, {text.size(), 2 * kMaxBudget + 4},
                    [](const nlohmann::json&, std::string_view) { return Member::wanted; });
  const Field result(document, "result");
  if (!stated && !(result.find("puzzle") && result.at("puzzle").find("game"))) return std::nullopt;
  GameSubmission submission{
      stated ? *stated : with_options(game_in(result.at("puzzle")), arguments),
      budget_from(arguments)};
  const std::optional<Field> own = result.find(result.find("at_most") ? "at_most" : "weighings");
  if (!submission.budget && own && !document.value("weighings", nlohmann::json()).is_null())
    submission.budget = static_cast<Budget>(own->number({0, kMaxBudget}));
  read_result(result, submission);
  return submission;
}

}  // namespace assay::formats
