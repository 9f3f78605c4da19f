#include "tools/formats/verify/game_faults.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/base/joined.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/game_words.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

class GameChecker {
 public:
  explicit GameChecker(const GameSubmission& submission)
      : submission_(submission), table_(*submission.puzzle.table) {}

  VerifyReport run() {
    const games::Node root(submission_.puzzle,
                           std::make_shared<const games::Strategy>(submission_.strategy));
    walk(root, 0);
    for (const auto& [outcomes, answer] : submission_.decoding) {
      games::Node node = root;
      way_.clear();
      for (const games::OutcomeId outcome : outcomes) {
        if (node.won()) break;
        way_.push_back({node.test(), outcome});
        node = node.child(outcome);
      }
      if (answer) check_answer(node, *answer, 0);
    }
    std::ranges::stable_sort(report_.faults, {}, &WordedFault::line);
    report_.noun = test_noun(submission_.puzzle);
    report_.after_example = "'TEST = OUTCOME'";
    return std::move(report_);
  }

 private:
  void fault(int line, const std::string& what, bool missing = false) {
    std::vector<std::string> records;
    for (const auto [test, outcome] : way_)
      records.push_back(fmt::format("{} = {}", table_.tests[test], table_.outcomes[outcome]));
    const std::string place = way_.empty() ? "At the start" : "After " + joined(records, ", ");
    if (report_.faults.size() < kMaxFaults) {
      report_.faults.push_back(
          {line,
           printable(fmt::format("{}{}: {}", place, line > 0 ? fmt::format(" (line {})", line) : "",
                                 what)),
           missing});
    }
  }

  void check_answer(const games::Node& node, games::AnswerId answer, int line) {
    for (const games::CaseId row : games::cases_in(node.situation())) {
      if (std::ranges::binary_search(table_.cases[row].answers, answer)) continue;
      return fault(line, fmt::format("the answer {} is wrong in the case {}",
                                     quote(table_.answers[answer]), quote(table_.cases[row].name)));
    }
  }

  // Tests that come once it is settled do not count, but the answers below them do.
  void walk(const games::Node& node, int line_above) {
    const games::Strategy::Step* step = node.step();
    const int line = step ? step->line : line_above;
    if (node.won() || report_.faults.size() == kMaxFaults) return;
    if (step && step->answer) return check_answer(node, *step->answer, line);
    const std::string possible = still_possible(table_, node.situation());
    if (node.gap())
      return fault(line,
                   fmt::format("it ends {}, with {}",
                               table_.must_be_won() ? "before it is won" : "too soon", possible),
                   true);
    if (!step || !step->test || (node.leaf() && node.strategy().plan)) return;
    if (!node.leaf()) {
      const auto made = static_cast<Budget>(way_.size());
      if (made == submission_.budget)
        return fault(line, fmt::format("the budget of {} is spent, with {}", counted(made, "test"),
                                       possible));
      if (made == std::ssize(plan_)) plan_.push_back(node.test());
      if (submission_.puzzle.fixed && plan_[made] != node.test()) {
        return fault(line, fmt::format("the tests must be fixed, but another branch has {} here",
                                       quote(table_.tests[plan_[made]])));
      }
      report_.weighings = std::max(report_.weighings, made + 1);
    }
    if (node.strategy().plan && !seen_.emplace(step, node.situation()).second) return;
    for (const games::OutcomeId outcome : node.outcomes()) {
      way_.push_back({node.test(), outcome});
      walk(node.child(outcome), line);
      way_.pop_back();
    }
  }

  const GameSubmission& submission_;
  const games::Table& table_;
  VerifyReport report_;
  std::vector<games::Record> way_;
  std::vector<games::TestId> plan_;  // the first test that was met at each depth
  std::set<std::pair<const games::Strategy::Step*, games::Situation>> seen_;
};

}  // namespace

VerifyReport check(const GameSubmission& submission) { return GameChecker(submission).run(); }

}  // namespace assay::formats
