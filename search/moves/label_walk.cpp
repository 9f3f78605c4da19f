#include "search/moves/label_walk.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <utility>

#include "engine/model/shares.hpp"

namespace assay {
namespace {

// The classes of the shortest patterns come first, so that those are soon complete.
std::vector<std::size_t> order_of_classes(const Position& position) {
  std::vector<std::pair<std::size_t, std::size_t>> shortest(position.sizes.size(), {SIZE_MAX, 0});
  for (std::size_t row = 0; row < position.patterns.size(); ++row)
    for (const Term& term : position.patterns[row].terms)
      shortest[term.cls] = std::min(shortest[term.cls], {position.patterns[row].terms.size(), row});
  std::vector<std::size_t> order(shortest.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t cls) { return std::pair(shortest[cls], cls); });
  return order;
}

// The fakes that a pattern has in one class.
struct Piece {
  Term term{};
  std::uint8_t amounts = 0;

  int fakes() const { return term.fakes(); }
  bool operator==(const Piece&) const = default;
};

// The rests of the patterns from one class on, each with each of its labels.
struct Level {
  struct Entry {
    std::uint32_t term;  // in this class
    std::uint32_t next;  // the entry of the next level that it joins
  };

  std::size_t cls = 0;
  std::vector<Piece> terms{Piece{}};  // the different ones in this class
  std::vector<Entry> entries;         // by the rest that they join
  struct Group {
    std::uint32_t entries_end;  // of the entries that join one rest
    std::uint32_t next_end;     // of that rest's own entries
  };
  std::vector<Group> groups;
};

// From the last class to the first. `of_row` is each pattern's entry in the level last linked.
std::vector<Level> link_rests(const Position& position, std::size_t& labels) {
  const Patterns& patterns = position.patterns;
  const std::vector<std::size_t> order = order_of_classes(position);
  std::vector<Level> levels(order.size());
  std::vector<std::vector<std::uint32_t>> term_of(order.size());  // by class, then row
  for (std::vector<std::uint32_t>& rows : term_of) {
    Watch::count(patterns.size());
    rows.resize(patterns.size());
  }
  std::vector<Level*> level_of(order.size());
  for (std::size_t at = 0; at < order.size(); ++at)
    (level_of[order[at]] = &levels[at])->cls = order[at];

  std::vector<std::uint32_t> of_row(patterns.size());
  std::vector<std::uint32_t> numbers;  // of the labels, from 1
  labels = 0;
  for (std::size_t row = 0; row < patterns.size(); ++row) {
    const std::size_t label = label_in(position, patterns[row]);
    if (label >= numbers.size()) numbers.resize(label + 1);
    std::uint32_t& number = numbers[label];
    if (number == 0) number = static_cast<std::uint32_t>(++labels);
    of_row[row] = number - 1;
    int amounts = patterns[row].amounts;
    for (const Term& term : patterns[row].terms) {
      const int bits = amounts == 0 ? 0 : 2 * term.fakes();
      const Piece piece{{0, term.heavy, term.light},
                        static_cast<std::uint8_t>(amounts & ((1 << bits) - 1))};
      amounts >>= bits;
      std::vector<Piece>& terms = level_of[term.cls]->terms;
      Watch::count(terms.size());
      const auto known = std::ranges::find(terms, piece);
      term_of[term.cls][row] = static_cast<std::uint32_t>(known - terms.begin());
      if (known == terms.end()) terms.push_back(piece);
    }
  }

  std::vector<std::uint32_t> rest_ends{static_cast<std::uint32_t>(labels)};
  std::vector<std::uint32_t> joined;  // by entry of the next level, then term: the new entry + 1
  for (std::size_t at = levels.size(); at-- > 0;) {
    Level& level = levels[at];
    const std::size_t terms = level.terms.size();
    const std::vector<std::uint32_t>& term_in_row = term_of[level.cls];
    Watch::count(patterns.size() + rest_ends.back() * terms);
    joined.assign(rest_ends.back() * terms, 0);
    for (std::size_t row = 0; row < patterns.size(); ++row)
      joined[of_row[row] * terms + term_in_row[row]] = 1;

    std::vector<std::uint32_t> longer_ends;
    std::uint32_t begin = 0;
    std::uint32_t entries = 0;
    for (const std::uint32_t end : rest_ends) {
      for (std::uint32_t term = 0; term < terms; ++term) {
        const std::uint32_t before = entries;
        for (std::uint32_t next = begin; next < end; ++next) {
          if (joined[next * terms + term] == 0) continue;
          joined[next * terms + term] = ++entries;
          level.entries.push_back({term, next});
        }
        if (entries > before) longer_ends.push_back(entries);
      }
      level.groups.push_back({entries, end});
      begin = end;
    }
    for (std::size_t row = 0; row < patterns.size(); ++row)
      of_row[row] = joined[of_row[row] * terms + term_in_row[row]] - 1;
    rest_ends = std::move(longer_ends);
  }
  return levels;
}

// `Tilts` has a bit for each tilt from -reach to +reach.
template <class Tilts>
class LabelWalk {
 public:
  LabelWalk(const Position& position, int reach, Budget budget,
            const std::function<bool(std::uint64_t)>& spend,
            const std::function<bool(const Box&)>& visit)
      : position_(position),
        rule_(position.pans()),
        reach_(reach),
        spend_(spend),
        visit_(visit),
        levels_(link_rests(position, labels_)),
        choices_(levels_.size()),
        tilts_(levels_.size() + 1),
        box_(whole_box(position)),
        more_than_(power_of_three(budget - 1) + 1) {
    for (std::size_t at = 0; at < levels_.size(); ++at) {
      Watch::count(levels_[at].entries.size());
      tilts_[at].resize(levels_[at].entries.size());
    }
    tilts_.back().resize(labels_);
    std::ranges::fill(tilts_.front(), Tilts{1} << reach);
  }

  bool run() { return cut_from(0, {}, {}, position_.coins(), true); }

 private:
  struct Choice {
    Range left, right, off;
    std::vector<std::vector<int>>
        shifts{};  // by term, the tilts that it can have; once it is tried
  };

  bool cut_from(std::size_t at, Range left, Range right, Coins uncut, bool symmetric) {
    if (at == levels_.size()) return visit_(box_) && (symmetric || visit_(mirrored(box_)));
    const std::size_t cls = levels_[at].cls;
    uncut -= position_.sizes[cls];
    if (choices_[at].empty() && !list_choices(at)) return false;
    for (Choice& choice : choices_[at]) {
      if (symmetric && choice.left.low < choice.right.low) continue;
      const Range more_left{left.low + choice.left.low, left.high + choice.left.high};
      const Range more_right{right.low + choice.right.low, right.high + choice.right.high};
      if (!may_face(more_left, more_right, uncut) || !may_face(more_right, more_left, uncut))
        continue;
      const bool fits = cut(at, choice);
      if (work_ >= kWorkOfABox && !spend_(std::exchange(work_, 0) / kWorkOfABox)) return false;
      if (!fits) continue;
      std::ranges::copy(std::array{choice.left, choice.right, choice.off},
                        &box_[part(cls, Side::left)]);
      if (!cut_from(at + 1, more_left, more_right, uncut, symmetric && choice.left == choice.right))
        return false;
    }
    return true;
  }

  bool may_face(Range pan, Range other, Coins uncut) const {
    return pan.low <= rule_.facing({other.low, other.high + uncut}).high;
  }

  static Box mirrored(Box box) {
    for (std::size_t at = 0; at < box.size(); at += kSideCount) std::swap(box[at], box[at + 1]);
    return box;
  }

  bool list_choices(std::size_t at) {
    const Coins size = position_.sizes[levels_[at].cls];
    const Coins plenty = std::ranges::max(levels_[at].terms, {}, &Piece::fakes).fakes();
    const Coins most = std::min(plenty, rule_.limit);
    for (Coins left = 0; left <= most; ++left) {
      for (Coins right = 0; right <= most && left + right <= size; ++right) {
        const Coins rest = size - left - right;
        for (Coins off = std::max(left, right) == plenty ? 0 : std::min(rest, plenty);
             off <= std::min(rest, plenty); ++off) {
          const auto from = [&](Coins low) {
            return Range{low, low == plenty ? low + rest - off : low};
          };
          choices_[at].push_back({from(left), from(right), from(off)});
        }
      }
    }
    return spend_(choices_[at].size() / kWorkOfABox);
  }

  // Works out the tilts of the next level. False when some tilt of a rest has too many labels.
  bool cut(std::size_t at, Choice& choice) {
    const Level& level = levels_[at];
    if (choice.shifts.empty()) list_shifts(level, choice);
    const Tilts* before = tilts_[at].data();
    Tilts* after = tilts_[at + 1].data();
    std::uint32_t entry = 0;
    std::uint32_t first = 0;
    for (const auto [entries_end, next_end] : level.groups) {
      std::fill(after + first, after + next_end, Tilts{});
      work_ += entries_end - entry;
      for (; entry < entries_end; ++entry)
        for (const int shift : choice.shifts[level.entries[entry].term])
          after[level.entries[entry].next] |=
              shift < 0 ? before[entry] >> -shift : before[entry] << shift;
      if (at + 1 == levels_.size() || (first == 0 && has_empty_rest(at + 1)))
        for (std::uint32_t next = first; next < next_end; ++next) after[next] = signs(after[next]);
      if (next_end - first >= more_than_.size() && overfull({after + first, after + next_end}))
        return false;
      first = next_end;
    }
    return true;
  }

  // Whether the first rest of a level has no fake.
  bool has_empty_rest(std::size_t at) const {
    for (; at < levels_.size(); ++at)
      if (levels_[at].entries.front().term != 0) return false;
    return true;
  }

  // A tilt that nothing will change counts only for its outcome.
  Tilts signs(const Tilts& tilts) const {
    const Tilts level = Tilts{1} << reach_;
    const Tilts tied = position_.instrument.ties ? tilts & level : Tilts{};
    const Tilts below = (tilts & ~(~Tilts{} << reach_)) | tied;
    const Tilts above = tilts >> reach_ >> 1 | tied;
    return (below != Tilts{} ? level >> 1 : Tilts{}) | ((tilts & level) ^ tied) |
           (above != Tilts{} ? level << 1 : Tilts{});
  }

  // Counts in unary, for all tilts at once.
  bool overfull(std::span<const Tilts> by_label) {
    std::ranges::fill(more_than_, Tilts{});
    for (const Tilts& tilts : by_label) {
      for (std::size_t count = more_than_.size() - 1; count > 0; --count)
        more_than_[count] |= more_than_[count - 1] & tilts;
      more_than_[0] |= tilts;
    }
    return more_than_.back() != Tilts{};
  }

  void list_shifts(const Level& level, Choice& choice) {
    choice.shifts.resize(level.terms.size());
    for (std::size_t term = 0; term < level.terms.size(); ++term) {
      std::vector<int>& shifts = choice.shifts[term];
      const auto note = [&](int tilt) {
        ++work_;
        if (std::ranges::count(shifts, tilt) == 0) shifts.push_back(tilt);
        return true;
      };
      const auto& [fakes, amounts] = level.terms[term];
      const std::array parts{choice.left.low, choice.right.low, choice.off.low};
      if (amounts == 0) {
        for_each_share(fakes, {parts[0], parts[1], parts[2]},
                       [&](const Share& share) { return note(share.tilt()); });
      } else {
        UnequalFakes unequal({{&fakes, 1}, 0, amounts});
        for_each_spread(unequal, parts, [&](UnequalFakes&, int tilt) { return note(tilt); });
      }
    }
  }

  static constexpr std::uint64_t kWorkOfABox = tuning::kLabelStepsPerBox;

  const Position& position_;
  PanRule rule_;
  int reach_;
  const std::function<bool(std::uint64_t)>& spend_;
  const std::function<bool(const Box&)>& visit_;
  std::size_t labels_ = 0;
  std::vector<Level> levels_;
  std::vector<std::vector<Choice>> choices_;  // by level
  std::vector<std::vector<Tilts>> tilts_;     // by level and entry
  Box box_;
  std::vector<Tilts> more_than_;  // by count: the tilts that have more labels than that
  std::uint64_t work_ = 0;
};

}  // namespace

bool walk_labels(const Position& position, Budget budget,
                 const std::function<bool(std::uint64_t)>& spend,
                 const std::function<bool(const Box&)>& visit) {
  const int reach =
      std::max(1, position.most_fakes()) * (position.patterns.have_amounts() ? kMaxAmount : 1);
  if (2 * reach < 64) return LabelWalk<std::uint64_t>(position, reach, budget, spend, visit).run();
  return LabelWalk<std::bitset<2 * kMostFakesOfAWalk + 1>>(position, reach, budget, spend, visit)
      .run();
}

}  // namespace assay
