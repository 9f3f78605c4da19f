// The driver: rounds of growing effort, each of which follows the one schedule.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <vector>

#include "engine/model/knowledge.hpp"
#include "search/driver/attempts.hpp"
#include "search/listed/coin_tree.hpp"
#include "search/listed/untouched.hpp"
#include "search/moves/candidates.hpp"

namespace assay {

// The parts of the schedule. A round takes the steps of those that it is given.
enum class Section : std::uint8_t {
  product,    // a puzzle whose groups are still apart
  start,      // any puzzle: the bounds that give a verdict its reason
  some_plan,  // a fixed plan: all that may find one quickly
  no_plan,    // and the rest
  at_once,    // a strategy: any, for the upper end of an interval
  slack,      // the tactics that people use
  strategy,   // and the complete search
  position,   // a position within that search
  game,       // a listed game
  scales,     // a puzzle on other scales
};

using Sections = EnumSet<Section>;

inline constexpr int kAnyEffort = std::numeric_limits<int>::max() - 1;

// Whether the part or the weighing with this hash falls to this process.
using Owns = std::function<bool(std::uint64_t)>;

// A round that is one process's share leaves parts in the store, and its result is not kept.
struct SharedRound {
  Owns owns{};  // if given, the weighings of others stay open
  bool own_refuted = false;
  // If given, the round searches nothing. It ends with the first weighing that it would search,
  // and leaves its branches here.
  std::vector<Position>* first_branches = nullptr;
};

namespace plans {
struct Notes;
}
namespace games {
class Posed;
}
namespace scales {
class Question;
}

// One question with the effort to spend on it, and what the steps leave for those that follow.
struct Round {
  const Context& context;
  Sections sections;
  Budget budget;
  int effort = 0;
  const Knowledge* start = nullptr;  // of a whole puzzle, or else
  const Position* within = nullptr;  // for Section::position
  std::uint64_t seed = 0;
  SharedRound* share = nullptr;
  games::Posed* game = nullptr;           // for Section::game, in place of `start`
  scales::Question* on_scales = nullptr;  // and for Section::scales

  bool over = false;  // the later steps are not worth their cost
  bool listed = false;
  std::vector<UntouchedCoin> untouched{};
  Candidates candidates{};
  std::vector<Attempt> attempts{};
  std::shared_ptr<plans::Notes> notes{};  // which last from round to round

  const Position& position() const { return within ? *within : start->position(); }
  const Settings& settings() const { return context.settings(); }
  bool uses(Idea idea) const {
    return start || within ? settings().uses(idea, position()) : settings().is_on(idea);
  }
};

// Takes each step of the schedule that is due, until one decides. It is in search/schedule.cpp,
// above all the steps, which call it in their turn for smaller questions.
Result run(Round& round);

// Rounds of growing effort on a whole puzzle, up to `most_effort`. A win is a guide or a plan.
Result decide(const Knowledge& start, Sections sections, Budget budget, const Context& context,
              int most_effort = kAnyEffort);

// The same for a position, through the table, and with the round that decided it.
//
// What a round finds is a function of the position, the budget and the seed alone. The table only
// remembers that function, and a decision that took more effort than a caller allows is hidden from
// it. So neither the threads nor what the table forgets can change a result.
Decision decision_of(const Position& position, Budget budget, int effort, const Context& context);

inline Result decide(const Position& position, Budget budget, int effort, const Context& context) {
  return decision_of(position, budget, effort, context).result;
}

// By the bounds that need no search.
Result lost_on_sight(const Position& position, Budget budget, const Settings& settings);

std::uint64_t seed_of(const Key& key, const Context& context);

// For those outside the search, to whom a position past the limits of the model is a stop.
Result try_to_win(Search& search, const Position& position, Budget budget, int effort = kAnyEffort);

// How to win a position that is won and not settled: by a first weighing, or by a whole tree.
using WayToWin = std::variant<Placement, CoinTree>;
WayToWin how_to_win(Search& search, const Position& position, Budget budget);

}  // namespace assay
