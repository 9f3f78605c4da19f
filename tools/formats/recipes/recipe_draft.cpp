// The recipe is played on numbered coins, a level of its tree at a time.
//
// A branch is left to its twin when both come to the same situation on the same level, know the
// same up to the names of the coins, and have coins of the same classes in the same places of their
// pools. The recipe deals by those places alone, so the renaming carries all of one branch to the
// other.
#include "tools/formats/recipes/recipe_draft.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "engine/model/knowledge.hpp"
#include "engine/strategy/conclusion.hpp"
#include "search/runtime/key.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/recipe_words.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

// So that a recipe of up to 7 weighings can be drawn in full.
constexpr std::size_t kEntriesBeforeTwins = 3300;
constexpr std::size_t kMostRecipeEntries = 1'000'000;

// Coins in the order of dealing.
using CoinRow = std::vector<Range>;

CoinSet coins_of(const CoinRow& row) {
  CoinSet coins;
  for (const Range run : row) coins.insert(run);
  return coins;
}

CoinRow dealt_from(CoinRow& row, Coins coins) {
  CoinRow dealt;
  for (Range& run : row) {
    const Coins taken = std::min(coins, run.size());
    if (taken > 0) dealt.push_back({run.low, run.low + taken - 1});
    run.low += taken;
    coins -= taken;
  }
  return dealt;
}

// Of a group without the rest. A share is rounded to the nearest number, and a half down.
Coins size_in(const Recipe::Group& group, Coins pool) {
  __extension__ using Wide = __int128;
  if (group.parts == 0) return group.coins;
  return static_cast<Coins>((2 * Wide{pool} * group.coins + group.parts - 1) /
                            (2 * Wide{group.parts}));
}

// What a recipe says, or asks for, that is not so.
struct Objection {
  std::string text;
};

class RecipePlayer {
 public:
  RecipePlayer(const Recipe& recipe, const Rules& rules) : recipe_(recipe), rules_(rules) {}

  Draft run() && {
    draft_.entries.push_back({.line = recipe_.situations[0].line});
    next_.push_back({0, 0, Knowledge(rules_), first_pools()});
    for (Budget depth = 0; !next_.empty(); ++depth) {
      seen_.clear();
      for (Visit& visit : std::exchange(next_, {})) {
        Watch::poll();
        try {
          if (depth == kMaxBudget && !visit.known.settled()) give_up(visit);
          play(visit);
        } catch (Objection& objection) {
          draft_.entries[visit.entry].objection = std::move(objection.text);
        }
      }
      if (draft_.entries.size() > kMostRecipeEntries)
        throw BadInput("the recipe comes to too many different positions to be checked");
    }
    return std::move(draft_);
  }

 private:
  struct Visit {
    int entry;
    std::size_t situation;
    Knowledge known;
    std::vector<CoinRow> pools;
    Budget idle = 0;  // the last weighings on the way here that ruled out no case
  };

  [[noreturn]] static void give_up(const Visit& visit) {
    if (2 * visit.idle > kMaxBudget)
      throw Objection{
          fmt::format("the recipe goes round and round: the last {} of {} weighings tell nothing",
                      visit.idle, kMaxBudget)};
    throw BadInput(fmt::format(
        "the recipe has not ended after {} weighings, the most that can be checked", kMaxBudget));
  }

  std::vector<CoinRow> first_pools() const {
    std::vector<CoinRow> pools;
    pools.reserve(recipe_.start.size());
    for (const CoinSet& pool : recipe_.start) pools.push_back(pool.runs());
    if (!recipe_.start.empty()) return pools;
    Coins dealt = 0;
    for (const Recipe::Pool& pool : recipe_.situations[0].pools) {
      const Coins coins = pool.coins.value_or(std::max<Coins>(0, rules_.coins - dealt));
      pools.push_back(CoinSet::run(dealt + 1, dealt + coins).runs());
      dealt = std::min(dealt + coins, 4 * kMaxCoins);
    }
    return pools;
  }

  // Returns all their coins.
  CoinSet check_pools(const Visit& visit) const {
    const Recipe::Situation& situation = recipe_.situations[visit.situation];
    const std::string name = printable(situation.name);
    if (visit.pools.size() != situation.pools.size()) {
      throw Objection{fmt::format("{} takes {} of coins, but is given {}", name,
                                  counted(std::ssize(situation.pools), "lot"), visit.pools.size())};
    }
    CoinSet all;
    for (std::size_t at = 0; at < visit.pools.size(); ++at) {
      for (const Range run : visit.pools[at]) {
        if (const CoinSet again = all & CoinSet::run(run.low, run.high); !again.empty())
          throw Objection{fmt::format("{} is given {} twice", name, coins_phrase(again))};
        all.insert(run);
      }
      if (!(all - CoinSet::run(1, rules_.coins + rules_.reference)).empty() || all.contains(0))
        throw Objection{fmt::format("{} takes {}, but there are only {}", name,
                                    elided(coins_phrase(all), 100),
                                    rules_.coins + rules_.reference)};
      const CoinSet coins = coins_of(visit.pools[at]);
      auto [size, said, all_fake] = situation.pools[at];
      if (size.value_or(coins.size()) != coins.size())
        throw Objection{fmt::format("{} takes {} where it is given {}", name,
                                    counted(*size, "coin"), coins.size())};
      if (all_fake) said.fakes = coins.size();
      if (const Suspicion truth = suspicion_of(visit.known, coins); !truth.implies(said)) {
        throw Objection{fmt::format("{} says that {}, but of {} it is known only that {}", name,
                                    to_text(coins.size(), said), elided(coins_phrase(coins), 100),
                                    to_text(coins.size(), truth))};
      }
    }
    return all;
  }

  bool has_a_twin(const Visit& visit) {
    std::string key = Key(visit.known.position(), 0).bytes;
    put_number(key, visit.situation);
    put_number(key, visit.known.ballast().size());
    const CoinSet suspects = CoinSet::run(1, rules_.coins);
    std::vector<CoinSet> kinds{visit.known.ballast()};
    for (const CoinSet& members : visit.known.classes()) {
      kinds[0] = kinds[0] - members;
      kinds.push_back(members);
    }
    // The runs of each kind of coin, where a reference is of another kind than a suspect.
    std::vector<std::pair<Range, std::size_t>> runs;
    for (std::size_t kind = 0; kind < 2 * kinds.size(); ++kind)
      for (const CoinSet coins = kind % 2 == 0 ? kinds[kind / 2] & suspects
                                               : kinds[kind / 2] - suspects;
           const Range run : coins.runs())
        runs.emplace_back(run, kind + 1);
    std::ranges::sort(runs, {}, [](const auto& run) { return run.first.low; });

    for (const CoinRow& pool : visit.pools) {
      std::vector<std::pair<std::size_t, Coins>> places;
      for (const Range own : pool) {
        auto run = std::ranges::lower_bound(runs, own.low, {},
                                            [](const auto& one) { return one.first.high; });
        for (; run != runs.end() && run->first.low <= own.high; ++run) {
          if (places.empty() || places.back().first != run->second)
            places.emplace_back(run->second, 0);
          places.back().second +=
              Range{std::max(own.low, run->first.low), std::min(own.high, run->first.high)}.size();
        }
      }
      for (const auto& [kind, coins] : places) put_number(key, kind), put_number(key, coins);
      put_number(key, 0);
    }
    return !seen_.insert(std::move(key)).second;
  }

  static std::vector<CoinRow> deal(const Recipe::Situation& situation, std::vector<CoinRow> pools) {
    std::vector<Coins> sizes(pools.size());
    std::ranges::transform(pools, sizes.begin(),
                           [](const CoinRow& pool) { return coins_of(pool).size(); });
    std::vector<Coins> rests = sizes;
    std::vector<bool> has_rest(pools.size());
    for (const Recipe::Group& group : situation.groups) {
      rests[group.pool] =
          std::max(-kMaxTotalWeight, rests[group.pool] - size_in(group, sizes[group.pool]));
      if (group.rest) has_rest[group.pool] = true;
    }
    for (std::size_t pool = 0; pool < pools.size(); ++pool) {
      if (rests[pool] < 0 || (rests[pool] > 0 && !has_rest[pool]))
        throw Objection{fmt::format("{} deals {} into groups that have {} in all",
                                    printable(situation.name), counted(sizes[pool], "coin"),
                                    sizes[pool] - rests[pool])};
    }
    std::vector<CoinRow> groups;
    groups.reserve(situation.groups.size());
    for (const Recipe::Group& group : situation.groups)
      groups.push_back(dealt_from(
          pools[group.pool], group.rest ? rests[group.pool] : size_in(group, sizes[group.pool])));
    return groups;
  }

  void play(Visit& visit) {
    const Recipe::Situation& situation = recipe_.situations[visit.situation];
    DraftEntry& entry = draft_.entries[visit.entry];
    const CoinSet in_hand = check_pools(visit);
    if (visit.known.settled()) {
      const Conclusion answer = conclusion_of(visit.known.answer());
      if (const CoinSet lost = answer.named() - in_hand; names_fakes(rules_.goal) && !lost.empty())
        throw Objection{fmt::format("{} is not given {}, which the answer names",
                                    printable(situation.name), elided(coins_phrase(lost), 100))};
      entry.conclusion = answer;
      return;
    }
    const Knowledge known = visit.known = thinned_to(visit.known, in_hand | visit.known.ballast());
    entry.checked_elsewhere =
        !rules_.fixed && has_a_twin(visit) && draft_.entries.size() > kEntriesBeforeTwins;
    if (entry.checked_elsewhere) return;

    entry.line = situation.line;
    const std::vector<CoinRow> groups = deal(situation, visit.pools);
    const auto coins_in = [&](const CoinSet& numbers) {
      CoinSet coins;
      for (const Coins group : numbers.list()) coins |= coins_of(groups[group]);
      return coins;
    };
    Weighing weighing{coins_in(situation.pans.left), coins_in(situation.pans.right)};
    const CoinSet spare = known.ballast() - weighing.left - weighing.right;
    const auto [left, right] = situation.genuine;
    if (left + right > spare.size()) {
      throw Objection{
          fmt::format("{} needs {}, but {} known to be genuine", printable(situation.name),
                      counted(left + right, "more coin"),
                      spare.empty() ? "none is" : fmt::format("only {} are", spare.size()))};
    }
    weighing.left |= spare.slice(0, left);
    weighing.right |= spare.slice(left, right);
    if (weighing.left.empty() && weighing.right.empty())
      throw Objection{
          fmt::format("{} has too few coins to put any on a pan", printable(situation.name))};
    entry.weighing = weighing;
    if (!pan_faults(weighing, rules_).playable()) return;

    for (const Outcome outcome : known.outcomes()) {
      const std::optional<Recipe::Sequel>& sequel = situation.sequels.at(index(outcome));
      std::optional<Knowledge> after = sequel ? known.after(weighing, outcome) : std::nullopt;
      if (!after) continue;
      const int branch = entry.next[index(outcome)] = static_cast<int>(draft_.entries.size());
      draft_.entries.push_back({.line = sequel->line});
      if (sequel->answer) {
        draft_.entries.back().conclusion = with_sets(*sequel->answer, coins_in);
        continue;
      }
      const Budget idle = after->cases() == known.cases() ? visit.idle + 1 : 0;
      Visit& next =
          next_.emplace_back(Visit{branch, sequel->situation, std::move(*after), {}, idle});
      for (const std::vector<Coins>& pool : sequel->pools) {
        CoinRow& row = next.pools.emplace_back();
        for (const Coins group : pool)
          row.insert(row.end(), groups[group].begin(), groups[group].end());
      }
    }
  }

  const Recipe& recipe_;
  const Rules& rules_;
  Draft draft_{.all_leaves = true, .by_groups = true};
  std::vector<Visit> next_;               // the level below
  std::unordered_set<std::string> seen_;  // on this level
};

}  // namespace

Draft draft_of(const Recipe& recipe, const Rules& rules) {
  return RecipePlayer(recipe, rules).run();
}

}  // namespace assay::formats
