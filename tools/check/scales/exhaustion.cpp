#include "tools/check/scales/exhaustion.hpp"

#include <boost/container_hash/hash.hpp>
#include <boost/dynamic_bitset.hpp>
#include <span>
#include <unordered_map>

#include <set>
#include "tools/check/base/errors.hpp"
#include "tools/check/scales/rounds.hpp"

namespace assay::check::scales {
namespace {

// A refuted partial round is a list of these, by class.
struct Need {
  std::uint32_t cls;
  std::uint32_t way;
  Coins coins;
};
using Needs = std::span<const Need>;

struct Task {
  const Rules& rules;
  const Classes& classes;
  Tally tally;
  const std::function<void(const Round&)>& refute;
  bool even_load;
  std::vector<Digits> ways = ways_of_a_bag(rules);
  std::map<Code, std::uint32_t> way_of{};  // by lever
  std::vector<std::vector<Need>> refuted{};
};

// The placements of the classes up to `end` that the count and the needs do not refute.
class Sieve : public Walk {
 public:
  Sieve(Task& task, std::size_t first, std::size_t end, std::function<bool(const Round&)> visit)
      : Walk(task.rules, task.classes, task.ways, task.even_load),
        task_(task),
        end_(end),
        visit_(std::move(visit)),
        waiting_(end + 1) {
    for (const std::vector<Need>& needs : task.refuted)
      if (needs.front().cls >= first && needs.back().cls < end) wait(needs, first);
  }

 private:
  // What is left of the needs that the earlier classes meet.
  struct Waiting {
    std::vector<Needs> due;  // they end in this class
    std::vector<Needs> later;
  };

  void wait(Needs needs, std::size_t cls) {
    (needs.back().cls == cls ? waiting_[cls].due : waiting_[cls].later).push_back(needs);
  }

  // Drops those of this class.
  bool meets(Needs& needs, std::size_t cls) const {
    for (; !needs.empty() && needs[0].cls == cls; needs = needs.subspan(1))
      if (coins(cls, needs[0].way) < needs[0].coins) return false;
    return true;
  }

  bool is_refuted(std::size_t cls) const {
    return std::ranges::any_of(waiting_[cls].due, [&](Needs needs) { return meets(needs, cls); });
  }

  bool admits(std::size_t cls) override {
    if (is_refuted(cls)) return false;
    if (task_.rules.has_truth() || task_.rules.shuffled) return true;
    const std::size_t mark = task_.tally.mark();
    const bool fits = task_.tally.add(cls, round());
    return task_.tally.undo(mark), fits;
  }

  bool placed(std::size_t cls) override {
    const std::size_t mark = task_.tally.mark();
    const bool ended = !is_refuted(cls) && task_.tally.add(cls, round()) &&
                       (cls + 1 == end_ ? visit_(round()) : go_on(cls));
    return task_.tally.undo(mark), ended;
  }

  bool go_on(std::size_t cls) {
    waiting_[cls + 1].due.clear();
    waiting_[cls + 1].later.clear();
    for (Needs needs : waiting_[cls].later)
      if (meets(needs, cls)) wait(needs, cls + 1);
    return walk_from(cls + 1);
  }

  Task& task_;
  std::size_t end_;
  std::function<bool(const Round&)> visit_;
  std::vector<Waiting> waiting_;
};

// Where no row joins some classes to the others, the placements of each such piece are listed once.
// Their cases add up, so it can look ahead for whether the later pieces have room.
class Combinations {
 public:
  Combinations(Task& task, const Block& block) : task_(task), loads_(task.rules, task.classes) {
    std::vector<std::size_t> reach(task.classes.size());
    for (const Row& row : block)
      if (!row.terms.empty())
        reach[row.terms[0].cls] =
            std::max<std::size_t>(reach[row.terms[0].cls], row.terms.back().cls);
    for (std::size_t cls = 0, first = 0, last = 0; cls < reach.size(); ++cls) {
      last = std::max(last, reach[cls]);
      if (last <= cls) pieces_.push_back({std::exchange(first, cls + 1), cls + 1});
    }
  }

  // Returns false, and does nothing, if there is one piece or a list is too long.
  bool run() {
    if (pieces_.size() < 2 ||
        !std::ranges::all_of(pieces_, [&](Piece& piece) { return list(piece); }))
      return false;
    std::ranges::sort(task_.refuted, {},
                      [](const std::vector<Need>& needs) { return needs.back().cls; });
    for (Piece& piece : pieces_)
      piece.complete = std::ranges::count_if(task_.refuted, [&](const std::vector<Need>& needs) {
        return needs.back().cls < piece.end;
      });
    combine(0, Sums(outcomes_.size()), Bits(task_.refuted.size()).set());
    return true;
  }

 private:
  static constexpr std::size_t kLongestList = 40'000;
  using Bits = boost::dynamic_bitset<>;
  using Sums = boost::container::small_vector<Count, 4>;

  struct Option {
    Round parts;
    boost::container::small_vector<std::pair<std::size_t, Count>, 4> cases{};  // by outcome
    Bits meets{};  // the refutations, as far as this piece goes
  };

  struct SumsHash {
    std::size_t operator()(const Sums& sums) const {
      return boost::hash_range(sums.begin(), sums.end());
    }
  };

  struct Piece {
    std::size_t first;
    std::size_t end;
    std::vector<Option> options{};
    std::size_t complete = 0;  // the refutations that need no later piece come first
    std::unordered_map<Sums, bool, SumsHash> has_room{};
  };

  bool list(Piece& piece) {
    return !Sieve(task_, piece.first, piece.end, [&](const Round& parts) {
              Option& option = piece.options.emplace_back(Option{parts});
              for (const auto& [outcome, cases] : task_.tally.sums())
                if (cases > 0)
                  option.cases.emplace_back(
                      outcomes_.emplace(outcome, outcomes_.size()).first->second, cases);
              return piece.options.size() > kLongestList;
            }).walk_from(piece.first);
  }

  const Bits& met_by(const Piece& piece, Option& option) const {
    if (option.meets.size() == task_.refuted.size()) return option.meets;
    std::vector<Coins> coins((piece.end - piece.first) * task_.ways.size());
    const auto of = [&](std::size_t cls, std::size_t way) -> Coins& {
      return coins[(cls - piece.first) * task_.ways.size() + way];
    };
    for (const Part& part : option.parts) of(part.cls, task_.way_of.at(part.lever)) = part.size;
    for (const std::vector<Need>& needs : task_.refuted) {
      option.meets.push_back(std::ranges::all_of(needs, [&](const Need& need) {
        return need.cls < piece.first || need.cls >= piece.end ||
               of(need.cls, need.way) >= need.coins;
      }));
    }
    return option.meets;
  }

  // Calls `visit` with each option after which the later pieces have room, until it returns true.
  template <class Visit>
  bool any_with_room(std::size_t at, const Sums& sums, const Visit& visit) {
    return std::ranges::any_of(pieces_[at].options, [&](Option& option) {
      for (const auto& [outcome, cases] : option.cases)
        if (sums[outcome] + cases > task_.tally.room()) return false;
      Sums more = sums;
      for (const auto& [outcome, cases] : option.cases) more[outcome] += cases;
      return has_room(at + 1, more) && visit(option, more);
    });
  }

  bool has_room(std::size_t at, const Sums& sums) {
    if (at == pieces_.size()) return true;
    if (const auto known = pieces_[at].has_room.find(sums); known != pieces_[at].has_room.end())
      return known->second;
    const bool has = any_with_room(at, sums, [](const Option&, const Sums&) { return true; });
    return pieces_[at].has_room[sums] = has;
  }

  void load(const Option& option, Coins sign) {
    for (const Part& part : option.parts)
      loads_.place(part.cls, task_.ways[task_.way_of.at(part.lever)], sign * part.size);
  }

  void combine(std::size_t at, const Sums& sums, const Bits& met) {
    if (at == pieces_.size()) return task_.refute(round_);
    Bits still;
    any_with_room(at, sums, [&](Option& option, const Sums& more) {
      (still = met) &= met_by(pieces_[at], option);
      if (still.find_first() < pieces_[at].complete) return false;
      load(option, 1);
      round_.insert(round_.end(), option.parts.begin(), option.parts.end());
      if (loads_.may_be_legal()) combine(at + 1, more, still);
      round_.resize(round_.size() - option.parts.size());
      load(option, -1);
      return false;
    });
  }

  Task& task_;
  Loads loads_;
  std::vector<Piece> pieces_;
  std::map<Code, std::size_t> outcomes_;
  Round round_;
};

}  // namespace

void for_each_round_left(const Rules& rules, const Classes& classes,
                         const std::vector<Block>& blocks, const Bounds& bounds, Budget left,
                         const std::vector<Round>& refuted,
                         const std::function<void(const Round&)>& refute) {
  if (std::ranges::any_of(refuted, &Round::empty)) return;
  if (classes.empty()) return refute({});
  std::set<Coins> loads;
  for (const Block& block : blocks) {
    for (const Row& row : block) {
      Coins load = 0;
      for (const Term& term : row.terms) load += term.count * term.offset;
      loads.insert(load);
    }
  }
  Task task{rules, classes, Tally(rules, classes, bounds, left), refute, loads.size() == 1};
  for (const Digits& takes : task.ways)
    task.way_of.emplace(rules.code_of(takes), task.way_of.size());
  for (Round round : refuted) {
    std::ranges::sort(round, {}, [](const Part& part) { return std::pair(part.cls, part.lever); });
    std::vector<Need>& needs = task.refuted.emplace_back();
    for (const Part& part : round) {
      const auto way = task.way_of.find(part.lever);
      require(way != task.way_of.end(), "a round takes more coins from a bag than can help");
      if (needs.empty() || needs.back().cls != part.cls || needs.back().way != way->second)
        needs.push_back({part.cls, way->second, 0});
      needs.back().coins += part.size;
    }
  }
  const bool adds_up = blocks.size() == 1 && rules.lies == 0 && !rules.has_truth() && !rules.ties;
  if (adds_up && Combinations(task, blocks[0]).run()) return;
  Sieve(task, 0, classes.size(), [&](const Round& round) {
    return refute(round), false;
  }).walk_from(0);
}

}  // namespace assay::check::scales
