#include "tools/formats/named/game_place.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/formats/strings/escape.hpp"
#include "tools/formats/strings/name_list.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/unicode.hpp"
#include "tools/formats/wording/game_words.hpp"

namespace assay::formats {
namespace {

std::string voiced(const std::string& name, Voice voice) {
  return voice == Voice::json    ? json_string(name)
         : voice == Voice::typed ? plain_or_quoted(name)
                                 : name;
}

Budget depth_below(const Playbook& script, const Playbook::Step& step, std::vector<Budget>& known) {
  Budget& depth = known[static_cast<std::size_t>(&step - script.steps.data())];
  if (depth > 0) return depth;
  for (const auto& [outcome, next] : step.next)
    depth = std::max(depth, depth_below(script, script.steps[next], known));
  return ++depth;
}

class GamePlace : public Place {
 public:
  explicit GamePlace(games::Node node) : node_(std::move(node)), table_(*node_.puzzle().table) {
    if (node_.step() && node_.step()->test) outcomes_ = node_.outcomes();
  }

  bool leaf() const override { return node_.leaf(); }
  bool won() const override { return node_.won(); }
  Count cases() const override { return games::cases_in(node_.situation()).size(); }
  std::string possible() const override { return still_possible(table_, node_.situation()); }

  std::string answer(Voice voice) const override {
    return (voice != Voice::spoken ? ""
            : won()                ? "Won: "
                                   : "Answer: ") +
           voiced(node_.answer(), voice);
  }

  bool has_test() const override { return !outcomes_.empty(); }
  std::string test(Voice voice) const override { return name_of(node_.test(), voice); }
  PlacePtr child(std::size_t outcome) const override {
    return place_of(node_.child(outcomes_[outcome]));
  }

  std::vector<std::string> outcomes() const override {
    std::vector<std::string> names;
    names.reserve(outcomes_.size());
    for (const games::OutcomeId outcome : outcomes_) names.push_back(table_.outcomes[outcome]);
    return names;
  }

  Budget depth() const override {
    std::vector<Budget> known(node_.strategy().steps.size());
    return depth_below(node_.strategy(), *step(), known);
  }

  std::optional<std::string> outcome_meant(std::string_view typed) const override {
    const auto outcome = outcome_as_typed(table_, node_.test(), typed);
    return outcome ? std::optional(table_.outcomes[*outcome]) : std::nullopt;
  }

  std::vector<std::string> plan(Voice voice) const override {
    std::vector<std::string> tests;
    for (const Playbook::Step& own : node_.strategy().steps)
      if (node_.strategy().plan) tests.push_back(name_of(*own.test, voice));
    return tests;
  }

  const Playbook::Step* step() const override { return node_.step(); }

  std::optional<std::string> objection_to(games::AnswerId answer) const override {
    for (const games::CaseId row : games::cases_in(node_.situation())) {
      if (!std::ranges::binary_search(table_.cases[row].answers, answer))
        return fmt::format("the answer {} is wrong in the case {}", quote(table_.answers[answer]),
                           quote(table_.cases[row].name));
    }
    return std::nullopt;
  }

  std::string fingerprint() const override {
    const auto bytes = std::as_bytes(std::span(node_.situation()));
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
  }

 private:
  std::string name_of(games::TestId test, Voice voice) const {
    return (voice == Voice::json ? R"("test":)" : "") + voiced(table_.tests[test], voice);
  }

  games::Node node_;
  const games::Table& table_;
  std::vector<games::OutcomeId> outcomes_;
};

class GameLexicon : public Lexicon {
 public:
  explicit GameLexicon(games::Puzzle puzzle) : puzzle_(std::move(puzzle)), table_(*puzzle_.table) {}

  std::string puzzle() const override { return describe(puzzle_); }
  Idiom idiom() const override { return game_idiom(); }
  std::string_view counted_noun() const override { return test_noun(puzzle_); }
  bool fixed() const override { return puzzle_.fixed; }
  bool has_answers() const override { return !table_.must_be_won(); }

  std::optional<games::TestId> test(std::string_view typed) override { return tests_.find(typed); }
  std::optional<games::AnswerId> answer(std::string_view typed) override {
    return answers_.find(typed);
  }

  std::optional<games::OutcomeId> outcome(games::TestId test, std::string_view typed) override {
    const auto exact = table_.outcome_named(test, typed);
    return exact ? exact : outcome_as_typed(table_, test, typed);
  }

  games::TestId test_in(const Field& node, std::string_view other) override {
    node.allow_only({"test", other});
    const auto found = tests_.find(node.at("test").text());
    if (!found) node.at("test").refuse("a test of the game");
    return *found;
  }

  std::optional<games::AnswerId> answer_in(const Field& answer) override {
    const auto found = answers_.find(answer.text());
    if (!found && has_answers()) answer.refuse("an answer of the game");
    return has_answers() ? found : std::nullopt;
  }

  std::string example() const override { return "of the game, such as " + quote(table_.tests[0]); }

  std::string outcomes_of(games::TestId test) const override {
    return fmt::format("of the test {}: {}", quote(table_.tests[test]),
                       outcomes_text(table_, table_.column(test)));
  }

  PlacePtr root(Playbook script) const override {
    return place_of({puzzle_, std::make_shared<const Playbook>(std::move(script))});
  }

 private:
  games::Puzzle puzzle_;
  const games::Table& table_;
  NameList tests_{table_.tests};
  NameList answers_{table_.answers};
};

}  // namespace

PlacePtr place_of(games::Node node) { return std::make_shared<const GamePlace>(std::move(node)); }

std::unique_ptr<Lexicon> lexicon_of(games::Puzzle puzzle) {
  return std::make_unique<GameLexicon>(std::move(puzzle));
}

}  // namespace assay::formats
