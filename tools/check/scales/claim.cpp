#include "tools/check/scales/claim.hpp"

#include <functional>

#include "tools/check/base/errors.hpp"
#include "tools/check/read/fields.hpp"
#include "tools/check/scales/answer.hpp"
#include "tools/check/scales/goals.hpp"
#include "tools/check/scales/lemmas.hpp"

namespace assay::check::scales {
namespace {

class Checker {
 public:
  Checker(const Json& head, bool is_a_result)
      : claim_(head, is_a_result), rules_(member(head, "puzzle")) {
    require(!claim_.total || rules_.has_an_average(), "these rules have no average");
    require(!claim_.total || claim_.weight == cases_of(start_.classes, start_.block),
            "there are {} cases", cases_of(start_.classes, start_.block));
  }

  std::string sentence() const {
    return rules_.words() + ", " +
           claim_.words(rules_.fixed         ? "fixed plan"
                        : rules_.has_truth() ? "demonstration"
                                             : "strategy",
                        rules_.goal_words(), rules_.stated_scales > 1 ? "round" : "weighing");
  }

  void check_certificate(Input& input) {
    if (claim_.has_a_lower_end()) check_lower_end(line_after_lemmas(input));
    if (!claim_.feasible) return;
    const Json line = line_after_lemmas(input);
    if (!rules_.fixed) return check_upper_end(line);
    allow_keys(line, {"plan"});
    follow(plan_in(line, true), start_,
           [&](const Knowledge& left) { return settled(rules_, left.classes, left.block); });
  }

  void check_result(const Json& result) {
    if (rules_.fixed) return check_decoding(result);
    if (rules_.has_truth()) return check_demonstration(result);
    const Count total = total_of(member(result, "strategy"), start_, *claim_.budget);
    require(claim_.total.value_or(total) == total, "its total is {}", total);
  }

 private:
  Json line_after_lemmas(Input& input) {
    for (;;) {
      Json line;
      read_value(input, line);
      if (!line.contains("won") && !line.contains("lost")) return line;
      lemmas_.add(line);
    }
  }

  // The start, cut by the coins that the line gives to each class of its lemma.
  Knowledge::Cut cut_by(const Json& line) const {
    allow_keys(line, {"start", "coins"});
    std::vector<std::pair<CoinSet, Part>> lots;
    for (const Json& coins : list_at(line, "coins"))
      lots.emplace_back(coins_in(coins, "coins", rules_.all_coins()), Part{});
    return start_.cut(lots);
  }

  void check_lower_end(const Json& line) const {
    const Lemma& lemma = lemmas_.numbered(member(line, "start"));
    require(!lemma.won && serves(lemma.rounds, claim_.lower_end()) &&
                (rules_.fixed || !lemma.plan) &&
                (!lemma.total || (claim_.total && lemma.total >= claim_.total)),
            "that lemma is too weak for the claim");
    const Knowledge::Cut cut = cut_by(line);
    require(leaves_all_of(rules_, {start_.classes, {start_.block}}, cut.round, cut.lots, lemma),
            "the puzzle lacks some cases of that lemma");
  }

  void check_upper_end(const Json& line) const {
    if (member(line, "start").is_null()) {
      allow_keys(line, {"start"});
      return require(settled(rules_, start_.classes, start_.block) && claim_.total.value_or(0) == 0,
                     "the puzzle is not settled at the start");
    }
    const Lemma& lemma = lemmas_.numbered(line["start"]);
    require(lemma.won && lemma.rounds <= claim_.budget &&
                (!claim_.total || lemma.total <= claim_.total),
            "that lemma is too weak for the claim");
    const Knowledge::Cut cut = cut_by(line);
    require(lies_within(rules_, classes_after(rules_, start_.classes, cut.round),
                        refined(rules_, start_.classes, start_.block, cut.round), cut.lots, lemma),
            "that lemma lacks some cases of the puzzle");
  }

  std::vector<Loading> plan_in(const Json& object, bool in_runs) const {
    std::vector<Loading> plan;
    Knowledge coins{start_.classes, start_.members};
    for (const Json& node : list_at(object, "plan")) {
      require(std::ssize(plan) < claim_.budget, "the plan is longer than the budget");
      allow_keys(node, {"left", "right", "scales"});
      plan.emplace_back(rules_, node, in_runs, rules_.pan_limit);
      // Each round of a plan is made, whatever is known by then.
      if (!rules_.limits_uses()) continue;
      const Knowledge::Cut cut = coins.cut(plan.back().lots);
      coins = {classes_after(rules_, coins.classes, cut.round), cut.members};
      require(
          std::ranges::all_of(coins.classes, [](const Class& cls) { return cls.tag.uses >= 0; }),
          "the plan weighs a coin too often");
    }
    return plan;
  }

  void follow(const std::vector<Loading>& plan, const Knowledge& known,
              const std::function<bool(const Knowledge&)>& is_done) {
    if (is_done(known)) return;
    require(shown_.size() < plan.size(), "the plan has no answer for the outcomes {}",
            shown_.dump());
    for (const auto& [outcome, left] : scales_.weigh(known, plan[shown_.size()])) {
      shown_.push_back(outcome);
      follow(plan, left, is_done);
      shown_.erase(shown_.size() - 1);
    }
  }

  void check_decoding(const Json& result) {
    std::map<Json, const Json*> answers;
    for (const Json& row : list_at(result, "decode")) {
      allow_keys(row, {"outcomes", "answer"});
      require(answers.emplace(member(row, "outcomes"), &member(row, "answer")).second,
              "the decoding has some outcomes twice");
    }
    follow(plan_in(result, false), start_, [&](const Knowledge& left) {
      const auto row = answers.extract(shown_);
      if (!row.empty()) require_answer(rules_, left, *row.mapped());
      return !row.empty();
    });
    require(answers.empty(), "the decoding has outcomes that cannot occur");
  }

  void check_demonstration(const Json& result) const {
    Knowledge known = start_;
    require(std::ssize(list_at(result, "demonstration")) <= claim_.budget,
            "the demonstration is longer than the budget");
    for (const Json& node : list_at(result, "demonstration")) {
      allow_keys(node, {"left", "right", "scales", "outcome"});
      auto left = scales_.weigh(known, Loading(rules_, node, false, rules_.pan_limit))
                      .extract(text_at(node, "outcome"));
      require(!left.empty(), "the truth does not give the outcome {}",
              in_quotes(text_at(node, "outcome")));
      known = std::move(left.mapped());
    }
    require_answer(rules_, known, member(result, "answer"));
  }

  Count total_of(const Json& node, const Knowledge& known, int budget) const {
    if (node.contains("answer"))
      return allow_keys(node, {"answer"}), require_answer(rules_, known, node["answer"]), 0;
    allow_keys(node, {"left", "right", "scales", "outcomes"});
    require(budget > 0, "the strategy is longer than the budget");
    const auto all = scales_.weigh(known, Loading(rules_, node, false, rules_.pan_limit));
    const Json& next = member(node, "outcomes");
    Count total = cases_of(known.classes, known.block);
    for (const auto& [outcome, left] : all) {
      require(next.size() == all.size() && next.contains(outcome),
              "a round needs a branch for just the outcomes that can occur");
      total = plus(total, total_of(next[outcome], left, budget - 1));
    }
    return total;
  }

  Verdict claim_;
  Rules rules_;
  Scales scales_{rules_};
  const Knowledge& start_ = scales_.start();
  Lemmas lemmas_{rules_};
  Json shown_ = Json::array();  // so far, in a plan
};

}  // namespace

std::string proved_claim(const Json& head, bool is_a_result, Input& input) {
  Checker checker(head, is_a_result);
  is_a_result ? checker.check_result(head) : checker.check_certificate(input);
  return checker.sentence();
}

}  // namespace assay::check::scales
