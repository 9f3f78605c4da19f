#include "tools/check/scales/bounds.hpp"

#include <functional>
#include <random>
#include <set>

#include <cmath>
#include "tools/check/scales/goals.hpp"

namespace assay::check::scales {
namespace {

// The words that differ from a given one in at most so many places.
Count ball(int length, Count letters, Coins places) {
  Count words = 0;
  for (int changed = 0; changed <= length && changed <= places; ++changed)
    words = plus(words, times(choose(length, changed), power(letters - 1, changed)));
  return words;
}

// Whether the rows have more cases than there are leaves, past where a Count saturates. Rounding
// errs by far less than the margin, and only what is past all the leaves overflows.
bool outnumber(const Classes& classes, const std::vector<const Row*>& rows, Count outcomes,
               int budget) {
  double all = 0;
  for (const Row* row : rows) {
    std::map<std::uint32_t, Coins> used;
    double cases = 1;
    for (const auto [cls, count, offset] : row->terms) {
      const Coins free = classes[cls].size - std::exchange(used[cls], used[cls] + count);
      for (Coins chosen = 1; chosen <= count && chosen <= free - count; ++chosen)
        cases = cases * static_cast<double>(free + 1 - chosen) / static_cast<double>(chosen);
    }
    all += cases;
  }
  const double leaves = std::pow(static_cast<double>(outcomes), budget);
  return outcomes < kHuge && leaves < 1e260 && all > leaves * (1 + 1e-7);
}

// The most leaves that so many fans reach. The readings with one remainder share them out.
struct FanLeaves {
  Count of(int budget, Count fans) {
    if (budget == 0 || fans == 0) return std::min<Count>(fans, 1);
    Count& most = known[{budget, fans}];
    if (most > 0) return most;
    for (const auto& [classes, sharers] :
         {std::pair(readings % remainders, readings / remainders + 1),
          {remainders - readings % remainders, readings / remainders}}) {
      const Count fuller = fans % sharers;
      const Count even = plus(times(sharers - fuller, of(budget - 1, fans / sharers)),
                              fuller == 0 ? 0 : times(fuller, of(budget - 1, fans / sharers + 1)));
      most = plus(most, times(classes, even));
    }
    return most;
  }

  Count readings;
  Count remainders;
  std::map<std::pair<int, Count>, Count> known{};
};

}  // namespace

Bounds::Bounds(const Rules& rules, const Classes& classes, const std::vector<Block>& blocks)
    : rules_(rules), classes_(classes), blocks_(blocks) {
  count_outcomes();
  for (const Block& block : blocks) {
    std::vector<const Row*>& counted = counted_.emplace_back();
    std::set<Terms> answers;
    for (const Row& row : block) {
      if (!tells_each_coin(rules)) break;
      Terms told = told_of(rules, row.terms);
      if (rules.shuffled ||
          (told.size() == row.terms.size() && answers.insert(std::move(told)).second))
        counted.push_back(&row);
    }
  }
}

void Bounds::count_outcomes() {
  Coins heavy = 0;
  Coins light = 0;
  Coins moved = 1;  // the scales that can differ from what they show without a fake
  for (const Block& block : blocks_) {
    for (const Row& row : block) {
      Range own;
      for (const Term& term : row.terms)
        (term.offset > 0 ? own.high : own.low) +=
            term.count * rules_.bags * (rules_.shuffled ? term.offset : 1);
      heavy = std::max(heavy, own.high), light = std::max(light, own.low);
      moved = std::max(moved, own.low + own.high);
      has_lies_ = has_lies_ || row.lies > 0 || (rules_.shuffled && rules_.lies > 0);
    }
  }
  const Coins pan =
      rules_.shuffled || rules_.pan_limit == kNoPanLimit ? kMaxLoad : rules_.pan_limit;
  if (rules_.scale == Scale::spring)
    readings_ = std::max<Count>(2, 1 + std::min(heavy, pan) + std::min(light, pan));
  if (rules_.scale == Scale::difference) readings_ = 1 + 2 * std::min(moved, 2 * pan);
  if (rules_.scale == Scale::balance && !rules_.ties) {
    std::set<Coins> weights;
    for (const WeightRun& run : rules_.weights) weights.insert(run.weight);
    const bool never_even = rules_.shuffled && rules_.pan_limit == 1 && rules_.bags == 1 &&
                            std::ssize(weights) == rules_.all_coins();
    readings_ = never_even ? 2 : 3;
  }
  outcomes_ =
      ball(rules_.scales, readings_, rules_.shuffled || rules_.ties ? rules_.scales : moved);
}

// Under a truth there is one way through the rounds, so only the end says anything.
Count Bounds::leaves(Budget budget) const {
  if (!budget || (rules_.has_truth() && budget > 0)) return kHuge;
  return has_lies_ ? power(readings_, *budget * rules_.scales) : power(outcomes_, *budget);
}

Count Bounds::volume(int lies, int budget) const {
  return ball(budget * rules_.scales, readings_, lies);
}

bool Bounds::refute(int budget) const {
  if (rules_.has_truth()) return false;
  for (std::size_t block = 0; block < blocks_.size(); ++block) {
    std::set<int> labels;
    for (const Row& row : blocks_[block])
      if (tells_a_label(rules_)) labels.insert(label_of(rules_, row));
    Count answers = labels.size();
    Count needed = 0;
    for (const Row* row : counted_[block]) {
      answers = plus(answers, cases_of(classes_, row->terms));
      needed = plus(needed, times(cases_of(classes_, row->terms), volume(row->lies, budget)));
    }
    if (answers == kHuge && outnumber(classes_, counted_[block], outcomes_, budget)) return true;
    if (answers > power(outcomes_, budget) || needed > leaves(budget) ||
        fans_refute(counted_[block], budget))
      return true;
  }
  return false;
}

// A fan is the cases that differ only in the place of a fake that is alone in its class.
bool Bounds::fans_refute(const std::vector<const Row*>& rows, int budget) const {
  FanLeaves most{readings_, static_cast<Count>(1 + rules_.bags * (rules_.two_pans() ? 2 : 1))};
  if (!rules_.shows_numbers() || rules_.scales > 1 || rules_.shuffled ||
      most.readings <= most.remainders)
    return false;
  std::vector<std::pair<Count, Count>> sizes;  // of the fans of a row, and of the row
  for (const Row* row : rows) {
    Coins size = 1;
    for (const Term& term : row->terms) {
      if (term.count == 1 && std::ranges::count(row->terms, term.cls, &Term::cls) == 1)
        size = std::max(size, classes_[term.cls].size);
    }
    sizes.emplace_back(size, cases_of(classes_, row->terms));
  }
  std::ranges::sort(sizes, std::greater{});
  Count fans = 0;
  Count all = 0;
  return std::ranges::any_of(sizes, [&](std::pair<Count, Count> row) {
    fans = plus(fans, row.second / row.first);
    all = plus(all, row.second);
    return all < kHuge && all > most.of(budget, fans);
  });
}

// The most even tree has all its leaves on two levels.
Count Bounds::least_total() const {
  const Count cases = cases_of(classes_, blocks_[0]);
  if (counted_[0].size() < blocks_[0].size()) return cases;
  int depth = 1;
  while (power(outcomes_, depth) < cases) ++depth;
  const Count level = power(outcomes_, depth - 1);
  const Count forks = (cases - level + outcomes_ - 2) / (outcomes_ - 1);
  return plus(times(cases, depth - 1), cases - level + forks);
}

Tally::Tally(const Rules& rules, const Classes& classes, const Bounds& bounds, Budget budget)
    : rules_(rules),
      classes_(classes),
      room_(bounds.leaves(budget)),
      rows_(classes.size()),
      branches_(bounds.counted().size()) {
  if (room_ == kHuge || classes.empty()) return;
  for (int lies = 0; lies <= rules.lies; ++lies) volumes_.push_back(bounds.volume(lies, *budget));
  // What the truth shows is known only when all are placed.
  for (std::size_t block = 0; block < branches_.size(); ++block)
    for (const Row* row : bounds.counted()[block])
      rows_[rules.has_truth()    ? classes.size() - 1
            : row->terms.empty() ? 0
                                 : row->terms.back().cls]
          .emplace_back(block, row);
  // Rows that are unlike each other fill a branch sooner.
  if (rules.shuffled) std::shuffle(rows_.back().begin(), rows_.back().end(), std::minstd_rand());
}

Count Tally::raise(Count& sum, Count more) {
  trail_.emplace_back(&sum, sum);
  return sum = plus(sum, more);
}

void Tally::undo(std::size_t mark) {
  for (; trail_.size() > mark; trail_.pop_back()) *trail_.back().first = trail_.back().second;
}

// An outcome costs a case at most one lie for each scale.
bool Tally::add(std::size_t cls, const Round& round) {
  if (rows_[cls].empty()) return true;
  const std::optional<Code> only =
      rules_.has_truth() ? std::optional(true_outcome(rules_, classes_, round)) : std::nullopt;
  spread_.set(round, classes_.size());
  for (const auto& [block, row] : rows_[cls]) {
    Branches& branches = branches_[block];
    const Count shared = row->lies < rules_.scales ? 0 : volumes_[row->lies - rules_.scales];
    const Count own = volumes_[row->lies] - shared;
    const auto fits = [&](Code tilts, Count cases) {
      const auto fits_in = [&](Code outcome) {
        return only.value_or(outcome) != outcome ||
               raise(branches.own[outcome], times(cases, own)) <= room_;
      };
      if (shared > 0) raise(branches.shared, times(cases, shared));
      if (!rules_.ties) return fits_in(rules_.outcome(tilts));
      const Code down = rules_.outcome(tilts, -1);
      return fits_in(down) &&
             (rules_.outcome(tilts, 1) == down || fits_in(rules_.outcome(tilts, 1)));
    };
    if (!spread_.all(row->terms, fits)) return false;
  }
  return rules_.lies == 0 || std::ranges::all_of(branches_, [&](const Branches& branches) {
           return std::ranges::all_of(branches.own, [&](const auto& one) {
             return plus(one.second, branches.shared) <= room_;
           });
         });
}

}  // namespace assay::check::scales
