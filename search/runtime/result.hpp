// What a search comes to. A false "impossible" is the worst bug, so a loss is never a default, a
// null or a failure to win: only a bound or a finished enumeration can make one.
#pragma once

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <variant>

#include "assay/knowledge.hpp"
#include "search/runtime/settings.hpp"

namespace assay {

class Guide;
class Result;

// How something is won. A position is settled already, or has a weighing after which each outcome
// is won, or a whole tree that the search on listed cases can repeat. A puzzle has a guide or a
// plan.
struct Settled {};
struct OnListedCases {};
using Win = std::variant<Settled, Placement, OnListedCases, std::shared_ptr<const Guide>, Plan>;

// The proof that nothing wins. It has no default, and its friends are all who can make one.
class Loss {
 public:
  Ground ground() const { return ground_; }

 private:
  explicit Loss(Ground ground) : ground_(ground) {}

  friend Result out_of_weighings(const Position& position, Budget budget);
  friend Result out_of_weighings(const Knowledge& known, Budget budget);
  template <Idea kBound, class Test>
  friend Result by_bound(const Position& position, const Settings& settings, const Test& refutes);
  friend Result out_of_tests(Budget budget, bool settled);
  template <Idea kBound, class Test>
  friend Result by_bound(const Settings& settings, const Test& refutes);
  friend class Finished;
  friend class PositionTable;  // these two only give back what they were given
  friend class PartStore;

  Ground ground_;
};

// Won, lost or open. The default is open, and so is the want of a win.
class [[nodiscard]] Result {
 public:
  Result() = default;
  Result(Win win) : state_(std::move(win)) {}
  Result(std::optional<Win> win) {
    if (win) state_ = std::move(*win);
  }
  Result(Loss loss) : state_(loss) {}

  bool open() const { return std::holds_alternative<std::monostate>(state_); }
  bool won() const { return std::holds_alternative<Win>(state_); }
  bool lost() const { return std::holds_alternative<Loss>(state_); }

  // Each throws unless it is so.
  const Win& win() const { return std::get<Win>(state_); }
  Loss loss() const { return std::get<Loss>(state_); }

  // Null unless it is won in that way.
  template <class Way>
  const Way* won_by() const {
    return std::get_if<Way>(std::get_if<Win>(&state_));
  }

 private:
  std::variant<std::monostate, Win, Loss> state_;
};

// Lost if it is not settled, and nothing more can be weighed.
inline Result out_of_weighings(const Position& position, Budget budget) {
  if ((budget > 0 && !position.sizes.empty()) || settled(position)) return {};
  return Loss(Ground::no_weighing);
}

inline Result out_of_weighings(const Knowledge& known, Budget budget) {
  return budget > 0 || known.settled() ? Result() : Loss(Ground::no_weighing);
}

inline Result out_of_tests(Budget budget, bool settled) {
  return budget > 0 || settled ? Result() : Loss(Ground::no_weighing);
}

// In a listed game, whose bounds assume nothing that they do not take from its table.
template <Idea kBound, class Test>
Result by_bound(const Settings& settings, const Test& refutes) {
  constexpr Ground kGround = row_of(kBound).ground.value();
  return settings.is_on(kBound) && refutes() ? Loss(kGround) : Result();
}

// Lost if the position meets the needs of a bound, and `refutes`, which applies it, says so.
template <Idea kBound, class Test>
Result by_bound(const Position& position, const Settings& settings, const Test& refutes) {
  constexpr Ground kGround = row_of(kBound).ground.value();  // so an idea that only wins cannot
  if (!settings.uses(kBound, position) || !refutes()) return {};
  return Loss(kGround);
}

namespace plans {
class CappedCountSearch;
class Exhaustion;
}  // namespace plans
namespace games {
class TreeSearch;
}
namespace scales {
class Combination;
class Enumeration;
class WordSearch;
}  // namespace scales

// The word of an enumeration that it has come to its end. One that gives up has none to give.
class Finished {
 public:
  // Given what came of each choice that it listed: lost if they all are, and else open.
  Result if_all_lost(std::span<const Result> choices) const {
    return std::ranges::all_of(choices, &Result::lost) ? Result(Loss(ground_)) : Result();
  }

  // The same, given what Context::find_first says of choices that fail only by a loss.
  Result if_none_passed(std::size_t first, std::size_t choices) const {
    return first == choices ? Result(Loss(ground_)) : Result();
  }

 private:
  explicit Finished(Ground ground) : ground_(ground) {}

  friend class Enumeration;
  friend class games::TreeSearch;
  friend class scales::Combination;
  friend class scales::Enumeration;
  friend class scales::WordSearch;
  friend class plans::CappedCountSearch;
  friend class plans::Exhaustion;

  Ground ground_;
};

}  // namespace assay
