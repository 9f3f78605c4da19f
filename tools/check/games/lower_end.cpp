#include "tools/check/games/lower_end.hpp"

#include <algorithm>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/limits.hpp"
#include "tools/check/read/backlog.hpp"
#include "tools/check/read/fields.hpp"

namespace assay::check::games {
namespace {

Budget one_less(Budget budget) { return budget ? Budget(*budget - 1) : budget; }

bool lies_within(const Block& part, const Block& whole) {
  return std::ranges::includes(whole, part, {}, &Item::state, &Item::state);
}

bool covers(const std::vector<Block>& outer, const std::vector<Block>& inner) {
  return std::ranges::all_of(inner, [&](const Block& part) {
    return std::ranges::any_of(outer, [&](const Block& whole) { return lies_within(part, whole); });
  });
}

}  // namespace

LowerEnd::LowerEnd(const Game& game, const Json& states, bool of_totals, Input& input)
    : game_(game), region_(game, states), symmetries_(game, region_) {
  Json line;
  for (; read_value(input, line), !line.contains("start"); line = {}) {
    if (line.contains("symmetry") || line.contains("product")) {
      symmetries_.add(line);
      continue;
    }
    lemmas_.push_back(read_lemma(line, of_totals));
    lemmas_.back().line = input.line();
    if (of_totals) totals_.emplace(lemmas_.back().blocks[0], lemmas_.size() - 1);
  }
  allow_keys(line, {"start"});
  conclusion_ = number_at(line, "start", 0, std::ssize(lemmas_) - 1);
  require(of_totals ? conclusion().blocks[0] == game.start()
                    : covers({game.start()}, conclusion().blocks),
          "that lemma is not of the start");

  const std::int64_t last_line = input.line();
  Backlog backlog(input);
  for (const Lemma& lemma : lemmas_) {
    input.blame(lemma.line);
    backlog.add([this, &lemma] { lemma.total ? check_total(lemma) : check_lost(lemma); });
  }
  backlog.finish();
  input.blame(last_line);
}

Lemma LowerEnd::read_lemma(const Json& line, bool of_totals) const {
  Lemma lemma{{}, {}, {}};
  if (line.contains("within"))
    lemma.within = static_cast<int>(limited_at(line, "within", 0, kMaxBudget));
  lemma.symmetries = symmetries_.cited_in(line);
  if (of_totals) {
    allow_keys(line, {"total", "of", "weights", "within", "symmetries"});
    lemma.total = limited_at(line, "total", 0, kMaxTotal);
    Block& block = lemma.blocks.emplace_back(region_.block_in(member(line, "of")));
    const bool given = line.contains("weights");
    const std::vector<Coins> weights =
        given ? numbers_at(line, "weights", 0, kMaxCaseWeight) : std::vector<Coins>{};
    require(!given || weights.size() == block.size(), "each state needs a weight");
    for (std::size_t at = 0; at < block.size(); ++at)
      block[at].weight = given ? weights[at] : game_.weight(block[at].state);
    require<Refused>(block.size() <= game_.cases(),
                     "a block has more states than the game has cases");
    std::ranges::sort(block);
    return lemma;
  }
  allow_keys(line, {"lost", "by", "core", "within", "symmetries"});
  for (const Json& block : list_at(line, "lost")) lemma.blocks.push_back(region_.block_in(block));
  require(game_.fixed() || lemma.blocks.size() == 1, "a strategy faces one block at a time");
  if (line.contains("by"))
    for (const Coins cited : numbers_at(line, "by", 0, kMaxCoins)) lemma.by.push_back(cited);
  if (line.contains("core")) lemma.core = region_.block_in(line["core"]);
  return lemma;
}

// Without changing cases, the order of a plan does not matter. Some test of it must divide the
// core, so that one may as well be first. Where each test has one outcome, every strategy is a
// plan.
std::vector<bool> LowerEnd::dividing_the_core(const Lemma& lemma) const {
  std::vector<bool> divides(game_.tests(), true);
  if (lemma.core.empty()) return divides;
  require(!game_.changes() && (game_.fixed() || region_.has_one_outcome_a_test()),
          "a core needs tests whose order does not matter");
  require(!game_.settled(lemma.core) && covers(lemma.blocks, {lemma.core}),
          "a core must be an unsettled part of a block");
  for (Index test = 0; test < game_.tests(); ++test) {
    divides[test] = std::ranges::none_of(
        game_.branches(lemma.core, test),
        [&](const Branch& branch) { return lies_within(lemma.core, branch.block); });
  }
  return divides;
}

void LowerEnd::check_lost(const Lemma& lemma) const {
  require(
      !std::ranges::all_of(lemma.blocks, [&](const Block& block) { return game_.settled(block); }),
      "the position is settled");
  if (lemma.within == 0) return;
  const Budget left = one_less(lemma.within);
  for (const std::size_t cited : lemma.by)
    require(cited < lemmas_.size() && serves(lemmas_[cited].within, left),
            "lemma {} does not serve for that budget", cited);
  for (const std::size_t symmetry : lemma.symmetries) {
    for (const Block& block : lemma.blocks)
      require(covers(lemma.blocks, {symmetries_.image_of(block, symmetry)}),
              "symmetry {} moves the position", symmetry);
  }
  std::vector<Reach> reaches;
  reaches.reserve(lemma.blocks.size());
  for (const Block& block : lemma.blocks)
    reaches.push_back(left > 0 ? region_.reach_of(block) : Reach{});

  const auto is_refuted = [&](Index test) {
    std::vector<Block> after;
    for (std::size_t at = 0; at < lemma.blocks.size(); ++at) {
      for (auto& [outcome, block] : game_.branches(lemma.blocks[at], test)) {
        if (region_.counted_out(block, reaches[at], left)) return true;
        if (!game_.settled(block)) after.push_back(std::move(block));
      }
    }
    const auto is_covered = [&](std::size_t cited) { return covers(after, lemmas_[cited].blocks); };
    return covers(after, lemma.blocks) || std::ranges::any_of(lemma.by, is_covered);
  };
  for (const Index test : symmetries_.first_tests(lemma.symmetries, dividing_the_core(lemma)))
    require(is_refuted(test), "test {} is not refuted", test);
}

Number LowerEnd::best_total(const Block& block, Budget budget) const {
  Number best = 0;
  for (auto [entry, end] = totals_.equal_range(block); entry != end; ++entry) {
    const Lemma& known = lemmas_[entry->second];
    if (serves(known.within, budget)) best = std::max(best, *known.total);
  }
  return best;
}

void LowerEnd::check_total(const Lemma& lemma) const {
  const Block& block = lemma.blocks[0];
  require(!game_.settled(block), "the block is settled");
  if (lemma.within == 0) return;
  for (const std::size_t symmetry : lemma.symmetries)
    require(symmetries_.image_of(block, symmetry) == block, "symmetry {} moves the block",
            symmetry);
  const Budget left = one_less(lemma.within);
  const Reach reach = region_.reach_of(block);
  Number weight = 0;
  for (const Item& item : block) weight += item.weight;
  if (region_.floor_of(block, reach) >= *lemma.total) return;

  std::vector<Number> floors;
  const auto has_no_less = [&](Index test) {
    const std::vector<Branch> branches = game_.branches(block, test);
    __uint128_t total = weight;
    floors.clear();
    for (const Branch& branch : branches) {
      if (region_.counted_out(branch.block, reach, left)) return true;
      total += floors.emplace_back(region_.floor_of(branch.block, reach));
    }
    for (std::size_t at = 0; at < branches.size() && total < *lemma.total; ++at)
      total += std::max(best_total(branches[at].block, left), floors[at]) - floors[at];
    return total >= *lemma.total;
  };
  for (const Index test :
       symmetries_.first_tests(lemma.symmetries, std::vector(game_.tests(), true)))
    require(has_no_less(test), "test {} may give a lower total", test);
}

}  // namespace assay::check::games
