#include "tools/formats/games/certificate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/base/joined.hpp"
#include "search/games/proof.hpp"
#include "tools/formats/json/game_json.hpp"
#include "tools/formats/strings/escape.hpp"

namespace assay::formats {
namespace {

template <class Numbers>
std::string numbers_json(const Numbers& numbers) {
  return '[' + joined(numbers, ",") + ']';
}

class GameProofWriter {
 public:
  GameProofWriter(std::ostream& out, const games::Posed& game)
      : out_(out), board_(game.board()), arena_(game.arena()), table_(*arena_.puzzle().table) {
    for (games::State state = 0; state < arena_.states(); ++state)
      in_order_.emplace(code_of(state), state);
  }

  void write(const games::Proof& proof) {
    write_states(proof.lemmas[proof.of_the_start].budget);
    for (const games::Lemma& lemma : proof.lemmas) {
      Watch::count(lemma.position.size());
      const std::vector<std::size_t> symmetries = numbers_of(lemma.symmetries.get());
      arena_.puzzle().average&& lemma.total > 0 ? write_total(lemma) : write_lost(lemma);
      if (lemma.budget != games::kNoBudget) out_ << R"(,"within":)" << lemma.budget;
      if (!symmetries.empty()) out_ << R"(,"symmetries":)" << numbers_json(symmetries);
      out_ << "}\n";
    }
    out_ << R"({"start":)" << proof.of_the_start << "}\n";
  }

  void write(const games::Strategy& strategy) {
    std::vector<games::TestId> plan;
    for (const games::Strategy::Step& step : strategy.steps) {
      plan.push_back(*step.test);
      if (strategy.plan) continue;
      std::vector<std::string> next;
      next.reserve(step.next.size());
      for (const auto& [outcome, to] : step.next)
        next.push_back(fmt::format("{}:{}", json_string(table_.outcomes[outcome]), to));
      out_ << fmt::format(R"({{"test":{},"next":{{{}}}}})", *step.test, joined(next, ",")) << '\n';
    }
    if (strategy.plan) return void(out_ << R"({"plan":)" << numbers_json(plan) << "}\n");
    out_ << R"({"strategy":)" << (plan.empty() ? "null" : std::to_string(strategy.first)) << "}\n";
  }

 private:
  Count code_of(games::State state) const {
    const auto [now, layer] = arena_.possibility(state);
    return now + (arena_.puzzle().average ? 0 : layer * table_.cases.size());
  }

  std::string codes_json(games::Block block) const {
    std::vector<Count> codes;
    for (const games::State state : block) codes.push_back(code_of(state));
    std::ranges::sort(codes);
    codes.erase(std::unique(codes.begin(), codes.end()), codes.end());
    return numbers_json(codes);
  }

  void write_states(Budget budget) {
    std::vector<Count> codes;
    std::vector<games::Label> labels;
    for (const auto& [code, state] : in_order_) {
      codes.push_back(code);
      labels.push_back(arena_.label(state) + 1);  // so 0 is none
    }
    Budget volumes = 0;
    while (budget != games::kNoBudget && volumes + 1 < budget && board_.volumes.known(volumes + 1))
      ++volumes;
    out_ << fmt::format(R"({{"states":{},"labels":{},"volumes":{}}})", numbers_json(codes),
                        numbers_json(labels), volumes)
         << '\n';
  }

  void write_lost(const games::Lemma& lemma) {
    std::vector<std::string> blocks;
    for (const games::Block block : games::blocks_of(lemma.position))
      blocks.push_back(codes_json(block));
    out_ << R"({"lost":)" << numbers_json(blocks);
    if (!lemma.by.empty()) out_ << R"(,"by":)" << numbers_json(lemma.by);
    if (!lemma.core.empty()) out_ << R"(,"core":)" << codes_json(lemma.core);
  }

  void write_total(const games::Lemma& lemma) {
    std::vector<std::pair<Count, Count>> weighted;
    for (const games::State state : lemma.position)
      weighted.emplace_back(code_of(state), arena_.weight(state));
    std::ranges::sort(weighted);
    std::vector<Count> codes;
    std::vector<Count> weights;
    bool their_own = true;
    for (const auto& [code, weight] : weighted) {
      codes.push_back(code);
      weights.push_back(weight);
      their_own = their_own && weight == table_.cases[code].weight;
    }
    out_ << R"({"total":)" << lemma.total << R"(,"of":)" << numbers_json(codes);
    if (!their_own) out_ << R"(,"weights":)" << numbers_json(weights);
  }

  // Writes the generators of a group when it first comes.
  std::vector<std::size_t> numbers_of(const games::Group* group) {
    if (group == nullptr || groups_.contains(group)) return groups_[group];
    const std::vector<std::size_t> above = numbers_of(group->above.get());
    for (const games::Symmetry& symmetry : group->generators) {
      groups_[group].push_back(symmetries_++);
      std::vector<Count> numbers;
      numbers.reserve(symmetry.word.size());
      for (const std::uint32_t by : symmetry.word) numbers.push_back(above[by]);
      if (group->above) {
        out_ << R"({"product":)" << numbers_json(numbers) << "}\n";
        continue;
      }
      for (const auto& [code, state] : in_order_)
        numbers.push_back(code_of(symmetry.states[state]));
      std::vector<games::TestId> tests;
      for (games::TestId test = 0; test < table_.tests.size(); ++test)
        tests.push_back(arena_.original(symmetry.tests[arena_.stand_in(test)]));
      out_ << fmt::format(R"({{"symmetry":{},"tests":{}}})", numbers_json(numbers),
                          numbers_json(tests))
           << '\n';
    }
    return groups_[group];
  }

  std::ostream& out_;
  const games::Board& board_;
  const games::Arena& arena_;
  const games::Table& table_;
  std::map<Count, games::State> in_order_;
  std::map<const games::Group*, std::vector<std::size_t>> groups_;
  std::size_t symmetries_ = 0;
};

std::optional<games::Proof> lower_end(Solver& solver, games::Posed& game, const Solution& solution,
                                      bool least, const std::optional<games::LeastTotal>& total) {
  const Context context(solver.search());
  if (solution.reason == Reason::inseparable) return games::prove_trapped(game, game.trap());
  if (solution.verdict == Verdict::impossible) return prove_lost(game, *solution.budget, context);
  if (total && total->total > 0) return prove_total(game, total->within, total->total, context);
  if (least && solution.budget > 0) return prove_lost(game, *solution.budget - 1, context);
  return std::nullopt;
}

}  // namespace

void write_game_certificate(std::ostream& out, Solver& solver, games::Posed& game,
                            const Solution& solution, bool least,
                            const std::optional<games::LeastTotal>& least_total) {
  const bool feasible = solution.verdict == Verdict::feasible;
  const std::optional<games::Proof> proof = lower_end(solver, game, solution, least, least_total);
  out << fmt::format(R"({{"format":"assay-certificate","version":{},"puzzle":)", kGameVersion)
      << game_json(game.arena().puzzle())
      << fmt::format(R"(,"weighings":{},"verdict":"{}"{})",
                     solution.budget ? std::to_string(*solution.budget) : "null",
                     name(solution.verdict), feasible && least ? R"(,"least":true)" : "");
  if (feasible && least_total) {
    out << fmt::format(R"(,"average":{{"total":{},"cases":{},"least_within":{}}})",
                       least_total->total, least_total->weight,
                       std::min(least_total->within, kMaxBudget));
  }
  out << "}\n";
  GameProofWriter writer(out, game);
  if (proof) writer.write(*proof);
  if (feasible) writer.write(*solution.guide->of_a_game);
}

}  // namespace assay::formats
