// The naive second opinion for other scales, bags and shuffled weights. It lists every case, and
// every way to put the coins of all bags on all pans.
#pragma once

#include <map>
#include <optional>
#include <random>
#include <string>
#include <utility>
#include <vector>

#include <set>
#include "tests/support/oracle.hpp"

namespace assay::oracle {

// It would take too long.
struct TooLarge {};

class ScaleOracle {
 public:
  // This and all below throw TooLarge.
  explicit ScaleOracle(Rules rules);

  bool has_a_case() const { return !cases_.empty(); }

  // Nothing if no budget suffices.
  std::optional<Budget> least_budget();
  bool feasible(Budget budget);
  std::optional<Coins> least_total(Budget budget);

  // The strategies over numbered coins, in decimal.
  std::string strategies(Budget budget);
  // The winning first rounds, or under Rules::fixed the plans: one kind_of() for each.
  std::set<std::string> solutions(Budget budget);
  // The same text for rounds that differ only by their order, the names of twins, and the sides.
  std::string kind_of(const std::vector<Loading>& rounds);

  // One that the puzzle could have as its next.
  std::optional<Record> random_record(std::mt19937_64& random) const;
  Case random_case(std::mt19937_64& random) const;

 private:
  using Numbers = std::vector<int>;
  using Block = Numbers;  // the lies left in each case, or -1

  struct Round {
    Loading loading;
    Numbers taken;                  // by bag
    std::vector<Numbers> readings;  // by case and scale
    std::vector<Numbers> possible;  // by scale
  };

  struct Counter;

  std::vector<Round> different_rounds();
  bool are_twins(Coins a, Coins b) const;
  void list_cases();
  void list_rounds(std::vector<Numbers>& bags);
  Round round_of(const Loading& loading) const;
  bool is_legal(const Pans& pans) const;
  std::map<std::string, Block> after(const Block& block, const Round& round) const;
  bool is_settled(const Block& block);
  bool wins(const std::vector<Block>& blocks, const Numbers& uses, Budget budget);
  Coins total(const Block& block, const Numbers& uses, Budget budget);
  std::optional<Numbers> uses_after(Numbers uses, const Round& round);

  Rules rules_;
  std::vector<LiveCase> cases_;
  std::vector<std::string> labels_;
  std::size_t truth_ = 0;
  Block start_;
  Numbers uses_;
  std::vector<Round> all_rounds_;
  std::vector<Round> rounds_;  // that differ in what they do
  std::map<Block, bool> settled_;
  std::map<std::tuple<std::vector<Block>, Numbers, Budget>, bool> wins_;
  std::map<std::tuple<Block, Numbers, Budget>, Coins> totals_;
  std::vector<std::vector<Coins>> renamings_;
  Coins steps_ = 0;
};

// Some of those rules, together with any of the others.
Rules random_scale_rules(std::mt19937_64& random, int most_coins = 5);

// As names and values of the options of the assay command.
std::vector<std::pair<std::string, std::string>> scale_options(const Rules& rules);

}  // namespace assay::oracle
