#include "assay/check_strategy.hpp"

#include <algorithm>
#include <map>

#include "assay/errors.hpp"
#include "engine/model/numbering.hpp"
#include "engine/model/position.hpp"
#include "engine/rules/instrument.hpp"
#include "engine/strategy/conclusion.hpp"
#include "engine/strategy/walk_plan.hpp"

namespace assay {
namespace {

bool well_formed(const Conclusion& conclusion) {
  return std::ranges::all_of(conclusion.labels, labelled, &Label::goal);
}

// Branches lead only to later entries, so every walk ends.
bool well_formed(const Draft& draft) {
  for (const DecodingRow& row : draft.decoding) {
    if (!well_formed(row.conclusion)) return false;
  }
  for (int at = 0; at < std::ssize(draft.entries); ++at) {
    const DraftEntry& entry = draft.entries[at];
    if (draft.plan && !entry.weighing) return false;
    if (entry.conclusion && !well_formed(*entry.conclusion)) return false;
    for (const int branch : entry.next) {
      if (branch != kNoEntry && (branch <= at || branch >= std::ssize(draft.entries))) return false;
    }
  }
  return draft.plan || !draft.entries.empty();
}

class DraftChecker {
 public:
  DraftChecker(const Rules& rules, const Draft& draft, std::optional<Budget> budget)
      : rules_(rules), draft_(draft), budget_(budget) {}

  StrategyCheck run() && {
    const Knowledge start(rules_);
    check_weighings();
    if (draft_.plan) {
      check_plan(start);
    } else {
      if (draft_.all_leaves && !is_classic(start.position())) find_coins_in_play();
      reached_.resize(draft_.entries.size());
      walk_tree(0, start);
      again_ =
          check_.valid() && check_.late.empty() && !draft_.all_leaves &&
          std::ranges::any_of(draft_.entries, [&](auto& entry) { return answers_in_vain(entry); });
      if (again_) walk_tree(0, start);
    }
    // A line of a recipe may be at fault in many places, and the nearest is the easiest to follow.
    if (draft_.by_groups)
      std::ranges::stable_sort(check_.faults, {},
                               [](const Fault& fault) { return fault.outcomes.size(); });
    if (!check_.late.empty()) {
      outcomes_ = late_outcomes_;
      add({.kind = FaultKind::over_budget, .entry = check_.late.front(), .witness = late_case_});
    }
    return std::move(check_);
  }

 private:
  bool full() const { return check_.faults.size() >= kMaxFaults; }

  void add(Fault fault) {
    fault.outcomes = outcomes_;
    if (!full()) check_.faults.push_back(std::move(fault));
  }

  void add_at_end(Fault fault, const Knowledge& known) {
    fault.cases = known.cases();
    fault.cleared = known.cleared().size();
    if (known.settled()) {
      fault.answer = known.answer();
    } else if (!one_answer_a_case(rules_.goal) && rules_.goal != Goal::genuine) {
      fault.rivals = known.list_cases(2);
    } else {
      fault.rivals = known.position().patterns.have_amounts()
                         ? std::vector{first_case(known.classes(), known.position().patterns[0])}
                         : known.list_cases(1);
      const Answer first = answer_of(fault.rivals.front(), Game::of(rules_), rules_.coins);
      if (auto rival = counterexample(conclusion_of(first), known, rules_))
        fault.rivals.push_back(*rival);
    }
    add(std::move(fault));
  }

  void check_weighings() {
    for (int at = 0; at < std::ssize(draft_.entries); ++at) {
      const DraftEntry& entry = draft_.entries[at];
      playable_.push_back(true);
      if (!entry.weighing) continue;
      const PanFaults pans = pan_faults(*entry.weighing, rules_);
      playable_.back() = pans.playable() && entry.repeated == 0;
      if (!playable_.back() || !pans.legal()) add({FaultKind::illegal_weighing, at});
    }
  }

  std::optional<FaultKind> shortcoming(const Conclusion& truth, const Knowledge& known) const {
    if (!known.settled()) return FaultKind::early_conclusion;
    if (!(truth.genuine - CoinSet::run(1, rules_.coins)).empty()) return FaultKind::not_a_suspect;
    if (known.position().form() == AnswerForm::genuine_coins && !truth.genuine.empty() &&
        truth.genuine.size() < Game::of(rules_).wanted) {
      return FaultKind::too_few_genuine;
    }
    if (const Coins fakes = truth.named().size();
        rules_.goal == Goal::fake && fakes > 0 && fakes < rules_.fake)
      return FaultKind::too_few_fakes;
    if (draft_.all_leaves && !answers(truth, rules_.goal)) return FaultKind::off_goal;
    return std::nullopt;
  }

  bool are_piles(const Weighing& piles) const {
    const Coins size = Game::of(rules_).form() == AnswerForm::piles ? Game::of(rules_).wanted : 0;
    return pan_faults(piles, {.coins = rules_.coins}).playable() &&
           (size == 0 || piles.left.size() == size);
  }

  // Of the last weighing of `path`.
  void check_uses(std::span<const Weighing> path, int entry) {
    if (!rules_.uses) return;
    if (CoinSet coins = overused(path, *rules_.uses); !coins.empty())
      add({.kind = FaultKind::overused, .entry = entry, .coins = std::move(coins)});
  }

  void check_leaf(const Conclusion& conclusion, int entry, int row, const Knowledge& known) {
    if (conclusion.piles && !are_piles(*conclusion.piles))
      return add_at_end({.kind = FaultKind::wrong_piles, .entry = entry, .row = row}, known);
    std::optional<Case> witness = counterexample(conclusion, known, rules_);
    if (const auto kind = witness ? FaultKind::false_conclusion : shortcoming(conclusion, known)) {
      add_at_end({.kind = *kind, .entry = entry, .row = row, .witness = std::move(witness)}, known);
    }
  }

  // An answer may be left out, but not beside one for outcomes that never occur: that is where it
  // has gone by mistake.
  void check_open_end(int entry, const Knowledge& known, bool answer_wanted) {
    if (!known.settled()) return add_at_end({FaultKind::unsettled, entry}, known);
    if (answer_wanted) add_at_end({FaultKind::missing_answer, entry}, known);
  }

  void check_plan(const Knowledge& start) {
    const Plan plan = plan_of(draft_);
    check_.weighings = static_cast<Budget>(plan.size());
    if (budget_ && check_.weighings > *budget_) check_.late.push_back(*budget_);
    for (int at = 0; at < check_.weighings; ++at) check_uses(std::span(plan).first(at + 1), at);
    if (std::ranges::count(playable_, false) > 0) return;

    const auto in_vain = [&](const DecodingRow& row) {
      std::optional<Knowledge> known = start;
      for (std::size_t at = 0; known && at < std::min(plan.size(), row.outcomes.size()); ++at)
        known = known->after(plan[at], row.outcomes[at]);
      return !known && !row.conclusion.never;
    };
    const bool all_rows = draft_.all_leaves || std::ranges::any_of(draft_.decoding, in_vain);
    std::multimap<std::vector<Outcome>, int> rows;
    for (int row = 0; row < std::ssize(draft_.decoding); ++row)
      rows.emplace(draft_.decoding[row].outcomes, row);
    walk_plan(plan, start, [&](std::span<const Outcome> outcomes, const Knowledge& known) {
      if (full()) return Onward::quit;
      outcomes_.assign(outcomes.begin(), outcomes.end());
      auto row = rows.lower_bound(outcomes_);
      const bool decoded =
          row != rows.end() && std::ranges::mismatch(outcomes, row->first).in1 == outcomes.end();
      // Later weighings cannot unsettle the puzzle, so go on only to reach a decoding row.
      if (known.settled() && !decoded && !all_rows) return Onward::not_deeper;
      if (outcomes.size() < plan.size()) return Onward::deeper;
      if (!decoded || row->first != outcomes_)
        check_open_end(plan.empty() ? kNoEntry : check_.weighings - 1, known, all_rows);
      for (; row != rows.end() && row->first == outcomes_; ++row) {
        check_leaf(draft_.decoding[row->second].conclusion, kNoEntry, row->second, known);
      }
      return Onward::not_deeper;
    });
    outcomes_.clear();
  }

  void find_coins_in_play() {
    in_play_.resize(draft_.entries.size());
    for (std::size_t at = in_play_.size(); at-- > 0;) {
      const DraftEntry& entry = draft_.entries[at];
      const Conclusion leaf = entry.conclusion.value_or(Conclusion{});
      const auto [left, right] = entry.weighing.value_or(leaf.piles.value_or(Weighing{}));
      in_play_[at] = left | right | leaf.heavy | leaf.light | leaf.fakes | leaf.genuine;
      for (const int branch : entry.next)
        if (branch != kNoEntry) in_play_[at] |= in_play_[branch];
    }
  }

  void walk_tree(int at, Knowledge known) {
    const DraftEntry& entry = draft_.entries[at];
    reached_[at] = true;
    if (entry.checked_elsewhere) return;
    if (!entry.objection.empty()) return add({FaultKind::objection, at});
    if (!entry.weighing && entry.conclusion)
      return check_leaf(*entry.conclusion, at, kNoEntry, known);
    if (!entry.weighing) return check_open_end(at, known, draft_.all_leaves);
    if (auto witness =
            entry.conclusion ? counterexample(*entry.conclusion, known, rules_) : std::nullopt)
      add_at_end({.kind = FaultKind::false_conclusion, .entry = at, .witness = std::move(witness)},
                 known);
    const auto depth = static_cast<Budget>(outcomes_.size());
    check_.weighings = std::max(check_.weighings, depth + 1);
    if (depth == budget_) {
      if (check_.late.empty()) late_outcomes_ = outcomes_;
      if (check_.late.empty()) late_case_ = known.list_cases(1).front();
      check_.late.push_back(at);
    }
    if (rules_.fixed) check_fixed(at);
    if (!playable_[at]) return;
    if (!in_play_.empty()) known = thinned_to(known, in_play_[at]);
    if (rules_.uses) {
      path_.resize(depth);
      path_.push_back(*entry.weighing);
      check_uses(path_, at);
    }
    for (const Outcome outcome : known.outcomes()) {
      if (full()) return;
      Watch::poll();
      std::optional<Knowledge> next = known.after(*entry.weighing, outcome);
      if (!next) continue;
      const int branch = entry.after(outcome);
      outcomes_.push_back(outcome);
      if (branch != kNoEntry && (draft_.by_groups || draft_.entries[branch].weighing ||
                                 draft_.entries[branch].conclusion)) {
        walk_tree(branch, std::move(*next));
      } else {
        check_open_end(at, *next, draft_.all_leaves || (again_ && answers_in_vain(entry)));
      }
      outcomes_.pop_back();
    }
  }

  bool answers_in_vain(const DraftEntry& entry) const {
    return std::ranges::any_of(entry.next, [&](int branch) {
      return branch != kNoEntry && !reached_[branch] && draft_.entries[branch].conclusion &&
             !draft_.entries[branch].conclusion->never;
    });
  }

  // A tree is a fixed plan when each level has one weighing, with the pans either way round.
  void check_fixed(int at) {
    if (levels_.size() == outcomes_.size()) levels_.push_back(at);
    const int model = levels_[outcomes_.size()];
    const Weighing& own = *draft_.entries[at].weighing;
    const Weighing& first = *draft_.entries[model].weighing;
    if (first == own || first == Weighing{own.right, own.left}) return;
    add({.kind = FaultKind::not_fixed, .entry = at, .model = model});
  }

  const Rules& rules_;
  const Draft& draft_;
  std::optional<Budget> budget_;

  std::vector<CoinSet> in_play_;   // by entry, if all is spelt out: what it and its branches name
  std::vector<bool> playable_;     // by entry
  std::vector<bool> reached_;      // by entry
  bool again_ = false;             // a walk has shown all the entries that are reached
  std::vector<Outcome> outcomes_;  // on the way to the current position
  Plan path_;                      // their weighings, if uses are limited
  std::vector<int> levels_;        // the first entry seen at each depth
  std::optional<Case> late_case_;
  std::vector<Outcome> late_outcomes_;
  StrategyCheck check_;
};

}  // namespace

StrategyCheck check_strategy(const Rules& rules, const Draft& draft, std::optional<Budget> budget,
                             const Poll& poll) {
  const Watch watch(poll);
  if (budget) validate_budget(*budget);
  if (!well_formed(draft)) throw BadInput("the draft is not a well-formed plan or tree");
  return DraftChecker(rules, draft, budget).run();
}

}  // namespace assay
