#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include <boost/multiprecision/cpp_int.hpp>
#include "engine/base/watch.hpp"
#include "search/solutions/solutions.hpp"

namespace assay::solutions {
namespace {

using Number = boost::multiprecision::cpp_int;
using games::Situation, games::TestId;

class GameCensus {
 public:
  GameCensus(const games::Puzzle& puzzle, Found<TestId>& found)
      : puzzle_(puzzle), tests_(static_cast<TestId>(puzzle.table->tests.size())), found_(found) {}

  Number strategies(const Situation& situation, Budget budget, bool first = false) {
    if (puzzle_.settled(situation)) return 1;
    if (budget == 0) return 0;
    if (const auto known = counted_.find({situation, budget}); known != counted_.end())
      return known->second;
    Number all = 0;
    for (TestId test = 0; test < tests_; ++test) {
      Number ways = 1;
      for (const Situation& left : unsettled_after({&situation, 1}, test))
        if (!ways.is_zero()) ways *= strategies(left, budget - 1);
      if (first && !ways.is_zero()) found_.openings.push_back(test);
      all += ways;
    }
    return counted_[{situation, budget}] = all;
  }

  // Where no case changes, the order of the tests does not matter, and they are listed ascending.
  void list_plans(std::span<const Situation> open, Budget budget, std::vector<TestId>& plan) {
    if (std::ssize(plan) == budget) {
      if (!open.empty()) return;
      require_room(found_.plans.size(), "plans");
      return found_.plans.push_back(plan);
    }
    for (TestId test = plan.empty() || puzzle_.table->changes() ? 0 : plan.back(); test < tests_;
         ++test) {
      plan.push_back(test);
      list_plans(unsettled_after(open, test), budget, plan);
      plan.pop_back();
    }
  }

 private:
  // The largest first, as it is the likeliest to be lost.
  std::vector<Situation> unsettled_after(std::span<const Situation> open, TestId test) const {
    std::vector<Situation> left;
    for (const Situation& situation : open) {
      for (const games::OutcomeId outcome : puzzle_.outcomes_of(situation, test)) {
        Watch::count(4 * situation.size());
        if (Situation next = puzzle_.following(situation, {test, outcome}); !puzzle_.settled(next))
          left.push_back(std::move(next));
      }
    }
    std::ranges::stable_sort(left, std::greater{}, &Situation::size);
    return left;
  }

  const games::Puzzle& puzzle_;
  TestId tests_;
  Found<TestId>& found_;
  std::map<std::pair<Situation, Budget>, Number> counted_;
};

}  // namespace

void require_room(std::size_t listed, std::string_view things) {
  if (listed >= kMostListed)
    throw BadInput(fmt::format("there are more than {} {}, which is all that can be listed",
                               kMostListed, things));
}

void find_all(const games::Puzzle& puzzle, Budget budget, Found<TestId>& found) {
  GameCensus census(puzzle, found);
  const Situation start = puzzle.start();
  if (!puzzle.fixed) {
    found.strategies = census.strategies(start, budget, true).str();
    return;
  }
  std::vector<TestId> plan;
  census.list_plans({&start, puzzle.settled(start) ? 0U : 1U}, budget, plan);
  std::set<TestId> openings;
  for (const std::vector<TestId>& one : found.plans)
    openings.insert(one.begin(),
                    puzzle.table->changes() && budget > 0 ? one.begin() + 1 : one.end());
  found.openings.assign(openings.begin(), openings.end());
}

}  // namespace assay::solutions
