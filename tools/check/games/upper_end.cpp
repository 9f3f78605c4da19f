#include "tools/check/games/upper_end.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/limits.hpp"
#include "tools/check/read/fields.hpp"

namespace assay::check::games {
namespace {

// `below` gives the cost of each branch.
template <class Below>
Cost cost_of_a_test(const Block& block, const std::vector<Branch>& branches, const Below& below) {
  Cost cost{1, 0};
  for (const Item& item : block) cost.total += item.weight;
  for (const Branch& branch : branches) {
    const Cost rest = below(branch);
    cost = {std::max(cost.tests, rest.tests + 1), cost.total + rest.total};
  }
  return cost;
}

struct Steps {
  struct Step {
    Index test;
    std::map<Index, std::size_t> next;
  };

  const Game& game;
  std::vector<Step> all{};
  std::map<std::pair<std::size_t, Block>, Cost> known{};

  Cost cost_of(const Block& block, std::optional<std::size_t> step, int depth) {
    if (game.settled(block)) return {};
    require(step && depth < kMaxBudget, "the strategy does not settle every case");
    if (const auto found = known.find({*step, block}); found != known.end()) return found->second;
    const auto& next = all[*step].next;
    return known[{*step, block}] = cost_of_a_test(
               block, game.branches(block, all[*step].test), [&](const Branch& branch) {
                 const auto to = next.find(branch.outcome);
                 return cost_of(branch.block,
                                to == next.end() ? std::nullopt : std::optional(to->second),
                                depth + 1);
               });
  }
};

Cost cost_of_a_plan(const Game& game, const std::vector<Index>& plan) {
  std::set<Block> open;
  if (!game.settled(game.start())) open.insert(game.start());
  for (const Index test : plan) {
    std::set<Block> next;
    for (const Block& block : open) {
      for (auto& [outcome, left] : game.branches(block, test))
        if (!game.settled(left)) next.insert(std::move(left));
    }
    open = std::move(next);
  }
  require(open.empty(), "the plan does not settle every case");
  return {plan.size(), 0};
}

void check_leaf(const Game& game, const Block& block, const Json& leaf) {
  const std::string& answer = text_at(leaf, "answer");
  if (!game.has_answers()) {
    require(block.empty() && game.wins(game.outcome_named(answer)),
            "a branch ends before the game is won");
  } else {
    require(game.is_right(game.answer_named(answer), block), "the answer {} may be wrong",
            in_quotes(answer));
  }
}

Cost cost_of_a_tree(const Game& game, const Block& block, const Json& node) {
  if (!node.contains("test"))
    return allow_keys(node, {"answer"}), check_leaf(game, block, node), Cost{};
  allow_keys(node, {"test", "outcomes"});
  require(!block.empty() && member(node, "outcomes").is_object(),
          "a test needs outcomes, and a game that goes on");
  std::map<Index, const Json*> next;
  for (const auto& item : node["outcomes"].items())
    next[game.outcome_named(item.key())] = &item.value();
  const std::vector<Branch> branches = game.branches(block, game.test_named(text_at(node, "test")));
  return cost_of_a_test(block, branches, [&](const Branch& branch) {
    require(next.size() == branches.size() && next.contains(branch.outcome),
            "the test {} needs a branch for just the outcomes that can occur",
            in_quotes(text_at(node, "test")));
    return cost_of_a_tree(game, branch.block, *next[branch.outcome]);
  });
}

struct Decoding {
  const Game& game;
  const std::vector<Index>& plan;
  std::map<std::vector<Index>, const Json*> rows{};
  std::vector<Index> way{};

  void use_up(const Block& block) {
    if (way.size() == plan.size() || block.empty()) {
      const auto row = rows.extract(way);
      require(!row.empty(), "the decoding lacks some outcomes that can occur");
      return check_leaf(game, block, *row.mapped());
    }
    for (const Branch& branch : game.branches(block, plan[way.size()])) {
      way.push_back(branch.outcome);
      use_up(branch.block);
      way.pop_back();
    }
  }
};

}  // namespace

Cost cost_in_a_certificate(const Game& game, Json line, Input& input) {
  if (game.fixed()) {
    allow_keys(line, {"plan"});
    std::vector<Index> plan;
    for (const Coins test : numbers_at(line, "plan", 0, game.tests() - 1))
      plan.push_back(static_cast<Index>(test));
    return cost_of_a_plan(game, plan);
  }
  Steps steps{game};
  const auto earlier = [&](const Json& value) {
    return number_in(value, "step", 0, std::ssize(steps.all) - 1);
  };
  for (; !line.contains("strategy"); line = {}, read_value(input, line)) {
    allow_keys(line, {"test", "next"});
    Steps::Step step{static_cast<Index>(number_at(line, "test", 0, game.tests() - 1)), {}};
    require(member(line, "next").is_object(), "\"next\" must be an object");
    for (const auto& item : line["next"].items())
      step.next[game.outcome_named(item.key())] = earlier(item.value());
    steps.all.push_back(std::move(step));
  }
  allow_keys(line, {"strategy"});
  return steps.cost_of(
      game.start(),
      line["strategy"].is_null() ? std::nullopt : std::optional(earlier(line["strategy"])), 0);
}

Cost cost_in_a_result(const Game& game, const Json& result) {
  if (!game.fixed()) return cost_of_a_tree(game, game.start(), member(result, "strategy"));
  std::vector<Index> plan;
  for (const Json& node : list_at(result, "plan")) {
    allow_keys(node, {"test"});
    plan.push_back(game.test_named(text_at(node, "test")));
  }
  require(plan.size() <= kMaxBudget, "the plan is too long");
  Decoding decoding{game, plan};
  for (const Json& row : list_at(result, "decode")) {
    allow_keys(row, {"outcomes", "answer"});
    std::vector<Index> outcomes;
    for (const Json& name : list_at(row, "outcomes")) {
      require(name.is_string(), "an outcome must be a string");
      outcomes.push_back(game.outcome_named(name));
    }
    require(decoding.rows.emplace(outcomes, &row).second, "the decoding has some outcomes twice");
  }
  decoding.use_up(game.start());
  require(decoding.rows.empty(), "the decoding has outcomes that cannot occur");
  return {plan.size(), 0};
}

}  // namespace assay::check::games
