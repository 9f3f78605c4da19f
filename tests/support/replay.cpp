#include "tests/support/replay.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "engine/model/position.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/random_rules.hpp"

namespace assay::testing {
namespace {

class Replay {
 public:
  Replay(const Rules& rules, Budget budget) : rules_(rules), budget_(budget) {}

  // The first fault at or under `node`, or null. On a fault, path() leads to it.
  const char* fault(const Node& node, const std::vector<oracle::LiveCase>& cases) {
    if (node.leaf()) {
      const Answer answer = node.answer();
      const auto fits = [&](const auto& one) { return oracle::correct(rules_, answer, one); };
      return std::ranges::all_of(cases, fits) ? nullptr : "a wrong answer";
    }
    if (const char* found = weighing_fault(node.weighing())) return found;
    const std::vector<Coins> weighed =
        rules_.uses ? (node.weighing().left | node.weighing().right).list() : std::vector<Coins>{};
    for (const Coins coin : weighed) {
      if (++uses_[coin] > *rules_.uses) return "a coin that is weighed too often";
    }
    for (const Outcome outcome : kOutcomes) {
      path_.push_back(symbol(outcome));
      const std::vector<oracle::LiveCase> left =
          oracle::after(rules_, cases, {node.weighing(), outcome});
      const std::optional<Node> child = node.child(outcome);
      if (!child && !left.empty()) return "a missing branch";
      if (child && left.empty()) return "a branch that no case reaches";
      if (const char* found = child ? fault(*child, left) : nullptr) return found;
      path_.pop_back();
    }
    for (const Coins coin : weighed) --uses_[coin];
    return nullptr;
  }

  const std::string& path() const { return path_; }

 private:
  const char* weighing_fault(const Weighing& weighing) {
    if (std::ssize(path_) >= budget_) return "a weighing past the budget";
    if (!oracle::legal(rules_, weighing)) return "an illegal weighing";
    if (plan_.size() == path_.size()) plan_.push_back(weighing);
    if (rules_.fixed && plan_[path_.size()] != weighing) return "a weighing that is not fixed";
    return nullptr;
  }

  const Rules& rules_;
  Budget budget_;
  std::string path_;
  std::map<Coins, Coins> uses_;  // on that path
  Plan plan_;                    // the first weighing that was met at each depth
};

}  // namespace

::testing::AssertionResult replays(const Rules& rules, Budget budget, const Node& root) {
  Replay replay(rules, budget);
  const char* fault = replay.fault(root, oracle::cases(rules));
  if (fault == nullptr) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << fault << " after \"" << replay.path() << "\" in "
                                       << to_options(rules) << " --weighings " << budget;
}

}  // namespace assay::testing
