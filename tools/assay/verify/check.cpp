#include "tools/assay/verify/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "tools/assay/verify/faults.hpp"
#include "tools/assay/wording/sentences.hpp"
#include "tools/assay/wording/wording.hpp"

namespace assay::cli {
namespace {

class DraftChecker {
 public:
  DraftChecker(const Submission& submission, const Completer& complete, const Poll& poll)
      : rules_(submission.rules),
        budget_(submission.budget),
        draft_(submission.draft),
        complete_(complete),
        poll_(poll) {}

  VerifyReport run() {
    const Knowledge start(rules_, poll_);
    const bool playable = check_weighings();
    if (draft_.plan) {
      for (const Decoding& row : draft_.decoding) rows_.emplace(row.outcomes, &row);
      findings_.weighings = static_cast<Budget>(draft_.entries.size());
      if (budget_ && findings_.weighings > *budget_) late_.push_back(&draft_.entries[*budget_]);
      if (playable) walk_plan(start);
    } else {
      walk_tree(draft_.entries.front(), start);
    }
    check_budget();
    std::ranges::stable_sort(findings_.faults, {}, &Fault::line);
    return std::move(findings_);
  }

 private:
  bool full() const { return findings_.faults.size() >= kMaxFaults; }

  void add(int line, std::string text, bool missing = false) {
    if (!full()) findings_.faults.push_back({line, std::move(text), missing});
  }
  void add_at(const Entry& entry, const std::string& text, bool missing = false) {
    add(entry.line, place_of(entry) + ": " + text, missing);
  }

  // Every weighing must be legal, even one that no case reaches. Says whether all can be played.
  bool check_weighings() {
    bool playable = true;
    for (const Entry& entry : draft_.entries) {
      if (!entry.weighing) continue;
      const WeighingFaults faults = weighing_faults(entry, rules_);
      for (const std::string& text : faults.texts) add(entry.line, place_of(entry) + " " + text);
      playable = playable && faults.playable;
    }
    return playable;
  }

  void check_budget() {
    if (late_.empty()) return;
    std::string text = fmt::format("it uses {}, but the budget is {}",
                                   counted(findings_.weighings, "weighing"), *budget_);
    if (!draft_.plan) {
      std::set<int> lines;
      for (const Entry* entry : late_) lines.insert(entry->line);
      text += fmt::format(": the case {} comes to this one. Weighing {} is on line{} {}",
                          late_case_, *budget_ + 1, lines.size() == 1 ? "" : "s",
                          elided(fmt::to_string(fmt::join(lines, ", ")), 400));
    }
    add_at(*late_.front(), text);
  }

  void check_leaf(const Conclusion& conclusion, int line, const Knowledge& knowledge) {
    std::optional<std::string> fault = leaf_fault(conclusion, line, knowledge, rules_, outcomes_);
    if (!fault && draft_.all_leaves && !answers(conclusion, rules_.goal)) {
      fault = fmt::format("line {} says {}, which is not what the goal asks", line,
                          to_text(conclusion));
    }
    if (fault) add(line, *fault);
  }

  // Calls `visit` with what is known after each outcome that some case allows.
  template <typename Visit>
  void for_each_outcome(const Weighing& weighing, const Knowledge& knowledge, const Visit& visit) {
    for (const Outcome outcome : kOutcomes) {
      if (full()) return;
      if (poll_) poll_();
      const std::optional<Knowledge> next = knowledge.after(weighing, outcome, poll_);
      if (!next) continue;
      outcomes_.push_back(outcome);
      made_.push_back(&weighing);
      visit(outcome, *next);
      outcomes_.pop_back();
      made_.pop_back();
    }
  }

  void walk_plan(const Knowledge& knowledge) {
    const auto row = rows_.lower_bound(outcomes_);
    const bool decoded =
        row != rows_.end() && std::equal(outcomes_.begin(), outcomes_.end(), row->first.begin());
    // Later weighings cannot unsettle the puzzle, so go on only to reach a decoding row.
    if (knowledge.settled() && !decoded && !draft_.all_leaves) return;
    if (outcomes_.size() < draft_.entries.size()) {
      for_each_outcome(*draft_.entries[outcomes_.size()].weighing, knowledge,
                       [&](Outcome, const Knowledge& next) { walk_plan(next); });
      return;
    }
    const Entry last = draft_.entries.empty()
                           ? Entry{.line = 1}
                           : Entry{draft_.entries.back().line, draft_.entries.back().column};
    if (decoded) {
      for (auto same = row; same != rows_.end() && same->first == outcomes_; ++same) {
        check_leaf(same->second->conclusion, same->second->line, knowledge);
      }
    } else if (knowledge.settled()) {
      add_at(last,
             fmt::format("the decoding of {} is missing: {}", signs_text(outcomes_),
                         to_text(knowledge.answer())),
             true);
    } else {
      add_at(last, "at the end of the plan, " + collision(knowledge, rules_, outcomes_));
    }
  }

  void walk_tree(const Entry& entry, const Knowledge& knowledge) {
    if (entry.conclusion) return check_leaf(*entry.conclusion, entry.line, knowledge);
    const auto depth = static_cast<Budget>(outcomes_.size());
    findings_.weighings = std::max(findings_.weighings, depth + 1);
    if (depth == budget_) {
      if (late_.empty()) late_case_ = to_text(knowledge.list_cases(1).front());
      late_.push_back(&entry);
    }
    if (rules_.fixed) check_fixed(entry);
    if (!weighing_faults(entry, rules_).playable) return;
    for_each_outcome(*entry.weighing, knowledge, [&](Outcome outcome, const Knowledge& next) {
      const int branch = entry.next[index(outcome)];
      const Entry* child = branch == kNoEntry ? nullptr : &draft_.entries[branch];
      if (child != nullptr && (child->weighing || child->conclusion))
        return walk_tree(*child, next);
      check_open_branch(entry, next);
    });
  }

  // A tree is a fixed plan when each level has one weighing, with the pans either way round.
  void check_fixed(const Entry& entry) {
    if (levels_.size() == outcomes_.size()) levels_.push_back(&entry);
    const Entry& model = *levels_[outcomes_.size()];
    const Weighing swapped{entry.weighing->right, entry.weighing->left};
    if (model.weighing == entry.weighing || model.weighing == swapped) return;
    add_at(entry, fmt::format("weighing {} differs from that on line {}, so the plan is not fixed",
                              outcomes_.size() + 1, model.line));
  }

  // The latest outcome of `parent` has nothing after it.
  void check_open_branch(const Entry& parent, const Knowledge& knowledge) {
    const std::string missing =
        fmt::format("the branch {} of line {} is missing", symbol(outcomes_.back()), parent.line);
    if (knowledge.settled()) {
      if (!draft_.all_leaves) return;
      return add(parent.line, missing + ": its answer is " + to_text(knowledge.answer()), true);
    }
    const std::string cases = collision(knowledge, rules_, outcomes_);
    std::optional<Budget> left = budget_;
    if (left) *left -= static_cast<Budget>(outcomes_.size());
    if (left && *left <= 0) return add_at(parent, cases + ", and no weighing is left");

    const Completion completion = completion_here(left);
    std::string advice;
    if (completion.verdict == Verdict::feasible) {
      advice = fmt::format(". It can be completed, starting with {}", to_text(completion.weighing));
    } else if (completion.verdict == Verdict::impossible) {
      advice = left ? ". Nothing completes it in " + counted(*left, "more weighing")
                    : ". No number of weighings completes it";
    } else if (!rules_.fixed) {
      advice = ". Whether it can be completed is unknown";
    }
    add(parent.line, missing + ": " + cases + advice, completion.verdict != Verdict::impossible);
  }

  Completion completion_here(std::optional<Budget> left) const {
    // The rest of a fixed plan must suit every branch, so one branch alone says nothing.
    if (rules_.fixed || rules_.after.size() + made_.size() > kMaxRecords) return {};
    Rules here = rules_;
    for (std::size_t at = 0; at < made_.size(); ++at)
      here.after.push_back({*made_[at], outcomes_[at]});
    return complete_(here, left);
  }

  const Rules& rules_;
  std::optional<Budget> budget_;
  const Draft& draft_;
  const Completer& complete_;
  const Poll& poll_;

  std::vector<const Weighing*> made_;  // on the way to the current position
  std::vector<Outcome> outcomes_;      // of those
  std::multimap<std::vector<Outcome>, const Decoding*> rows_;
  std::vector<const Entry*> levels_;  // the first weighing seen at each depth
  std::vector<const Entry*> late_;    // the weighings just past the budget
  std::string late_case_;             // one that comes to the first of those
  VerifyReport findings_;
};

}  // namespace

VerifyReport check(const Submission& submission, const Completer& complete, const Poll& poll) {
  return DraftChecker(submission, complete, poll).run();
}

}  // namespace assay::cli
