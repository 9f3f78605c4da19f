// A strategy as people tell it: by groups of coins, with each situation solved once.
//
//   S1: 9 may be light (A 3, B 3, C 3). Weigh A v B.
//     < or > S2 with lighter;  = S2 with C
//
// A situation is handed some *pools* of coins, and deals each into *groups*. It weighs groups, and
// each outcome ends in an answer, or hands groups on as the pools of another situation.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "assay/draft.hpp"
#include "engine/model/position.hpp"

namespace assay {

// What holds for some coins in every case. The default says nothing.
struct Suspicion {
  bool heavy = true;  // one of them may be
  bool light = true;
  std::optional<Coins> fakes{};  // just so many are
  bool alike = false;            // all are genuine, all are heavy, or all are light

  bool implies(const Suspicion& said) const {
    return (said.heavy || !heavy) && (said.light || !light) &&
           (!said.fakes || said.fakes == fakes) && (alike || !said.alike);
  }
};

// All that can be said of `coins`.
Suspicion suspicion_of(const Knowledge& known, const CoinSet& coins);

// The same words about other coins: each set of it becomes what `renamed` gives.
Conclusion with_sets(Conclusion conclusion, const std::function<CoinSet(const CoinSet&)>& renamed);

// The groups of a situation are numbered from 0, pool by pool. Its weighing and its answers have
// those numbers in place of coins.
struct Recipe {
  struct Group {
    std::string name;
    Coins coins = 0;    // or with `parts`, so many of those
    Coins parts = 0;    // of its pool
    bool rest = false;  // in place of both: what the other groups leave
    std::size_t pool = 0;
  };
  struct Pool {
    std::optional<Coins> coins{};  // any number, if it is left out
    Suspicion suspicion{};
    bool all_fake = false;  // whatever their number
  };
  // What follows an outcome.
  struct Sequel {
    int line = 0;
    std::optional<Conclusion> answer{};
    std::size_t situation = 0;                // in place of that
    std::vector<std::vector<Coins>> pools{};  // the groups of each, in the order of dealing
  };
  struct Situation {
    std::string name;
    int line = 0;
    std::vector<Pool> pools{};
    std::vector<Group> groups{};
    Weighing pans{};
    Cut genuine{};  // further coins on the pans, which are known to be
    std::array<std::optional<Sequel>, 3> sequels{};
    Patterns cases{};  // where the pools do not say it all, and these are few: by pool
  };

  std::vector<CoinSet> start{};  // the first pools; without them, coins 1, 2, 3 ... in order
  std::vector<Situation> situations{};
};

}  // namespace assay
