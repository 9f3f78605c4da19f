#include "tools/formats/named/scale_place.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/rules/scale_rules.hpp"
#include "engine/scales/answers.hpp"
#include "engine/scales/telling.hpp"
#include "search/on_scales.hpp"
#include "search/scales/counting.hpp"
#include "tools/formats/json/export_meter.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/named/scale_answers.hpp"
#include "tools/formats/rules/round_text.hpp"
#include "tools/formats/strings/name_list.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/game_words.hpp"
#include "tools/formats/wording/scale_words.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

using Branches = std::vector<std::pair<scales::Code, scales::Known>>;

std::string round_in_voice(const Loading& loading, const Rules& rules, Voice voice) {
  if (voice != Voice::json)
    return voice == Voice::spoken ? to_instruction(loading, rules) : to_text(loading, rules);
  keep_export_within(size_of(taken_with({}, loading)), kMaxExportList, "coins in one list");
  return loading_json(loading, rules);
}

std::optional<std::string> shown_as_typed(std::string_view typed, const Rules& rules,
                                          const Loading& loading) try {
  return parse_shown("", typed, rules.scale, loading.size());
} catch (const BadInput&) {
  return std::nullopt;
}

class ScalePlace : public Place {
 public:
  Count cases() const override { return known().cases(); }
  std::string possible() const override { return still_possible(known()); }
  std::string test(Voice voice) const override { return round_in_voice(loading(), rules(), voice); }

  Count fewest_leaves() const override {
    return rules().truth ? 1 : scales::Counting(known().setup(), known().position()).answers();
  }

  std::string answer(Voice voice) const override {
    const Answer told = answer_of(known());
    if (voice == Voice::json)
      return keep_export_within(told.genuine.size() + told.piles.left.size(), kMaxExportList,
                                "coins in one list"),
             to_json(told);
    if (voice == Voice::spoken) return to_sentence(told, rules());
    return voice == Voice::typed ? plain_or_quoted(to_text(told, rules())) : to_text(told, rules());
  }

  std::vector<std::string> outcomes() const override {
    std::vector<std::string> names;
    for (const auto& [outcome, left] : branches())
      names.push_back(known().setup().name_of(outcome, loading().size()));
    return names;
  }

  std::optional<std::string> outcome_meant(std::string_view typed) const override {
    return shown_as_typed(typed, rules(), loading());
  }

 protected:
  const Rules& rules() const { return known().setup().rules; }
  virtual const scales::Known& known() const = 0;
  virtual const Loading& loading() const = 0;
  virtual const Branches& branches() const = 0;
};

// In a tree that the search has found.
class FoundPlace : public ScalePlace {
 public:
  explicit FoundPlace(scales::Node node) : node_(std::move(node)) {}

  bool leaf() const override { return node_.leaf(); }
  bool has_test() const override { return !node_.leaf(); }
  Budget depth() const override { return node_.depth(); }
  PlacePtr child(std::size_t outcome) const override {
    return std::make_shared<const FoundPlace>(node_.child(outcome));
  }

 private:
  const scales::Known& known() const override { return node_.known(); }
  const Loading& loading() const override { return node_.loading(); }
  const Branches& branches() const override { return node_.outcomes(); }

  scales::Node node_;
};

// A script, and what its numbers stand for.
struct Book {
  Playbook script{};
  std::vector<Loading> rounds{};
  std::vector<std::string> outcomes{};
  std::vector<Answer> answers{};
};

class ScriptPlace : public ScalePlace {
 public:
  ScriptPlace(std::shared_ptr<const Book> book, scales::Known known, const Playbook::Step* step)
      : book_(std::move(book)), known_(std::move(known)), step_(step) {}

  static PlacePtr root(Book book, const scales::Known& start) {
    const auto kept = std::make_shared<const Book>(std::move(book));
    return std::make_shared<const ScriptPlace>(
        kept, start, kept->script.steps.empty() ? nullptr : kept->script.steps.data());
  }

  bool leaf() const override { return settled(known_.setup(), known_.position()); }
  bool has_test() const override { return step_ && step_->test; }
  Budget depth() const override { return kMaxBudget; }
  const Playbook::Step* step() const override { return step_; }

  PlacePtr child(std::size_t outcome) const override {
    const std::vector<Playbook::Step>& steps = book_->script.steps;
    const auto& [code, left] = branches()[outcome];
    const std::string name = known_.setup().name_of(code, loading().size());
    const Playbook::Step* next = book_->script.plan && step_ != &steps.back() ? step_ + 1 : nullptr;
    for (const auto& [shown, to] : step_->next)
      if (book_->outcomes[shown] == name) next = &steps[to];
    return std::make_shared<const ScriptPlace>(book_, left, next);
  }

  std::vector<std::string> plan(Voice voice) const override {
    std::vector<std::string> rounds;
    for (const Playbook::Step& own : book_->script.steps)
      if (book_->script.plan)
        rounds.push_back(round_in_voice(book_->rounds[*own.test], rules(), voice));
    return rounds;
  }

  std::optional<std::string> illegality() const override {
    if (const auto fault = fault_of(loading(), rules(), true)) return "it has " + *fault;
    const CoinSet worn = known_.worn_by(loading());
    return worn.empty() ? std::nullopt
                        : std::optional(fmt::format("it is past the limit on the uses of coin {}",
                                                    name_of(worn.runs()[0].low)));
  }

  std::optional<std::string> objection_to(games::AnswerId answer) const override {
    const auto why = scales::objection_to(book_->answers[answer], known_);
    if (!why) return std::nullopt;
    return fmt::format("the answer {} will not do: {}",
                       quote(to_text(book_->answers[answer], rules())), *why);
  }

 private:
  const scales::Known& known() const override { return known_; }
  const Loading& loading() const override { return book_->rounds[*step_->test]; }

  const Branches& branches() const override {
    if (branches_.empty()) branches_ = known_.after(loading()).all;
    return branches_;
  }

  std::shared_ptr<const Book> book_;
  scales::Known known_;
  const Playbook::Step* step_;
  mutable Branches branches_;
};

class ScaleLexicon : public Lexicon {
 public:
  explicit ScaleLexicon(const Rules& rules) : start_(rules), rules_(start_.setup().rules) {}

  std::string puzzle() const override { return describe(rules_); }
  Idiom idiom() const override { return idiom_of(rules_); }
  std::string_view counted_noun() const override { return weighing_noun(rules_); }
  bool fixed() const override { return rules_.fixed; }

  std::optional<games::TestId> test(std::string_view typed) override try {
    return number_of(parse_loading("", typed, rules_.scale));
  } catch (const BadInput&) {
    return std::nullopt;
  }

  std::optional<games::AnswerId> answer(std::string_view typed) override {
    const std::optional<Answer> told = parse_answer(typed, rules_);
    return told ? std::optional(number_of(*told)) : std::nullopt;
  }

  std::optional<games::OutcomeId> outcome(games::TestId test, std::string_view typed) override {
    const auto name = shown_as_typed(typed, rules_, book_.rounds[test]);
    return name ? std::optional(outcomes_.add(*name)) : std::nullopt;
  }

  games::TestId test_in(const Field& node, std::string_view other) override {
    return number_of(loading_in(node, other));
  }
  std::optional<games::AnswerId> answer_in(const Field& answer) override {
    return number_of(answer_in_json(answer, rules_));
  }

  std::string example() const override {
    const std::string_view answer = rules_.goal == Goal::rank ? "answer 2 has rank 1"
                                    : rules_.shuffled         ? "answer 1 weighs 2, 2 weighs 1"
                                                              : "answer 2 light";
    return fmt::format("of these rules, which are written like 'weigh {}' and '{}'",
                       has_two_pans(rules_.scale) ? "1 v 2" : "1 2", answer);
  }

  std::string outcomes_of(games::TestId test) const override {
    return fmt::format("of {}. {}", quote(to_text(book_.rounds[test], rules_)),
                       key_to_the_rounds(rules_));
  }

  PlacePtr root(Playbook script) const override {
    return ScriptPlace::root({std::move(script), book_.rounds, outcomes_.all(), book_.answers},
                             start_);
  }

 private:
  games::TestId number_of(Loading loading) {
    const games::TestId number = rounds_.add(to_text(loading, rules_));
    if (number == book_.rounds.size()) book_.rounds.push_back(std::move(loading));
    return number;
  }

  games::AnswerId number_of(Answer answer) {
    book_.answers.push_back(std::move(answer));
    return static_cast<games::AnswerId>(book_.answers.size() - 1);
  }

  scales::Known start_;
  const Rules& rules_;
  Book book_;
  NameList rounds_;
  NameList outcomes_;
};

}  // namespace

Idiom idiom_of(const Rules& rules) {
  return {rules.scales > 1 ? "round" : "weighing", rules.scales > 1 ? "Round" : "Weighing", "weigh",
          key_to_the_rounds(rules)};
}

PlacePtr place_of(Solver& solver, const Rules& rules, const Solution& solution) {
  const scales::Posed puzzle(rules);
  const auto found = found_behind(solver, puzzle, solution);
  if (!rules.fixed) return std::make_shared<const FoundPlace>(scales::Node(puzzle.start, found));
  Book book{.script = {.plan = true}, .rounds = found->plan};
  for (games::TestId round = 0; round < found->plan.size(); ++round)
    book.script.steps.push_back({round});
  return ScriptPlace::root(std::move(book), puzzle.start);
}

std::unique_ptr<Lexicon> lexicon_of(const Rules& rules) {
  return std::make_unique<ScaleLexicon>(rules);
}

}  // namespace assay::formats
