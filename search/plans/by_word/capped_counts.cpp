#include "search/plans/by_word/capped_counts.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

#include "engine/model/position.hpp"
#include "search/plans/by_word/word_counts.hpp"
#include "search/runtime/ideas.hpp"

namespace assay::plans {
namespace {

constexpr std::size_t kMostLots = 63;  // the decoding table's room, less one for a trial

// A slot is a class and a word: cls * 3^length + sequence_of(word).
struct Choice {
  std::size_t slot;
  int coins;

  auto operator<=>(const Choice&) const = default;
};

// For each relabelling, the image of each word.
std::vector<std::vector<std::size_t>> all_images(const std::vector<SignedWord>& words,
                                                 Budget length) {
  std::vector<std::vector<std::size_t>> images;
  Relabelling relabel{std::vector<int>(length)};
  std::iota(relabel.order.begin(), relabel.order.end(), 0);
  do {
    for (relabel.swapped = 0; relabel.swapped < 1U << length; ++relabel.swapped) {
      std::vector<std::size_t>& image = images.emplace_back();
      for (const SignedWord& word : words) image.push_back(sequence_of(relabel(word), length));
    }
  } while (std::ranges::next_permutation(relabel.order).found);
  return images;
}

}  // namespace

class CappedCountSearch {
 public:
  CappedCountSearch(const Position& position, const PartialPatterns& partials, Budget length,
                    StepMeter& meter)
      : position_(position),
        length_(length),
        meter_(meter),
        words_(all_words(length)),
        images_(all_images(words_, length)),
        plenty_(position.sizes.size()),
        table_(partials, position.form(), length, meter),
        solver_(position, length, meter) {
    meter.spend(images_.size() * words_.size());
    for (const Pattern pattern : position.patterns) {
      for (const Term& term : pattern.terms) {
        plenty_[term.cls] = std::max(plenty_[term.cls], term.fakes());
      }
    }
  }

  // Shapes with few words first: they are the plans that people like, and the quickest to fill.
  Result run(const Knowledge& start) {
    std::vector<std::size_t> slots(position_.sizes.size() * words_.size());
    std::iota(slots.begin(), slots.end(), 0);
    for (most_lots_ = 2;; most_lots_ = std::min(kMostLots, most_lots_ + 1 + most_lots_ / 4)) {
      goes_deeper_ = false;
      if (extend(slots)) return Win(plan_of(start, std::move(code_)));
      if (!goes_deeper_ && !undecided_) return Finished(Ground::every_shape).if_all_lost({});
      if (!goes_deeper_ || most_lots_ == kMostLots) throw CutShort();
      lots_tried_ = most_lots_;
    }
  }

 private:
  std::size_t class_of(std::size_t slot) const { return slot / words_.size(); }
  const SignedWord& word_in(std::size_t slot) const { return words_[slot % words_.size()]; }

  // Searches the shapes that add some of the slots `later` to the choices so far.
  bool extend(std::span<const std::size_t> later) {
    std::vector<WordCount> counts;
    for (const auto [slot, coins] : choices_) {
      const std::size_t cls = class_of(slot);
      const Coins most = coins == plenty_[cls] ? position_.sizes[cls] : coins;
      counts.push_back({cls, word_in(slot), {coins, most}});
    }
    if (choices_.size() > lots_tried_ && fill(counts)) return true;

    const std::vector<std::size_t> open = still_open(later, counts);
    goes_deeper_ = goes_deeper_ || (choices_.size() == most_lots_ && !open.empty());
    if (choices_.size() == most_lots_) return false;
    const DecodingTable::Mark mark = table_.mark();
    for (std::size_t at = 0; at < open.size(); ++at) {
      for (int coins = plenty_[class_of(open[at])]; coins > 0; --coins) {
        choices_.push_back({open[at], coins});
        if (least_of_its_kind() && table_.add(class_of(open[at]), word_in(open[at]), coins) &&
            extend(std::span(open).subspan(at + 1))) {
          return true;
        }
        choices_.pop_back();
        table_.undo(mark);
      }
    }
    return false;
  }

  // The slots in which one coin brings no clash; none when even all of them cannot complete a plan.
  std::vector<std::size_t> still_open(std::span<const std::size_t> later,
                                      std::vector<WordCount> counts) {
    if (choices_.size() == most_lots_ && goes_deeper_) return {};
    std::vector<SumLimit> limits = blame_limits();
    std::vector<std::size_t> open;
    const DecodingTable::Mark mark = table_.mark();
    for (const std::size_t slot : later) {
      if (table_.add(class_of(slot), word_in(slot), 1)) {
        meter_.spend(1 + limits.size() / 4);
        for (std::size_t sequence = 0; sequence < limits.size(); ++sequence) {
          limits[sequence].counts[counts.size()] = table_.entries()[sequence] >> mark.lots != 0;
        }
        open.push_back(slot);
        counts.push_back({class_of(slot), word_in(slot), {0, position_.sizes[class_of(slot)]}});
      }
      table_.undo(mark);
    }
    add_pan_limits(counts, limits);
    if (!solver_.narrow(counts, limits)) open.clear();
    return open;
  }

  bool fill(std::vector<WordCount> counts) {
    std::vector<SumLimit> limits = blame_limits();
    add_pan_limits(counts, limits);
    // One hard shape must not use up the steps that would find a plan in the next.
    auto bisections = static_cast<std::uint64_t>(std::sqrt(meter_.limit()));
    const WordCountSolver::Ending result = solver_.solve(counts, limits, bisections);
    undecided_ = undecided_ || result == WordCountSolver::Ending::undecided;
    if (result != WordCountSolver::Ending::solved) return false;
    for (const auto& [cls, word, coins] : counts) {
      code_.push_back({cls, word_of(word, length_), coins.low});
    }
    return true;
  }

  // Where genuine coins are wanted, one for each outcome sequence: it has to leave enough coins
  // unblamed.
  std::vector<SumLimit> blame_limits() const {
    std::vector<SumLimit> limits;
    if (position_.form() != AnswerForm::genuine_coins) return limits;
    const Coins most = position_.suspects() - position_.wanted;
    for (const std::uint64_t blamed : table_.entries()) limits.push_back({blamed, most});
    return limits;
  }

  void add_pan_limits(const std::vector<WordCount>& counts, std::vector<SumLimit>& limits) const {
    for (int weighing = 0; weighing < length_ && position_.pans().limited(); ++weighing) {
      for (const int side : {-1, 1}) {
        SumLimit& pan = limits.emplace_back(SumLimit{{}, position_.instrument.pan_limit});
        for (std::size_t at = 0; at < counts.size(); ++at) {
          pan.counts[at] = counts[at].word[weighing] == side;
        }
      }
    }
  }

  // Of the shapes that relabelling turns into each other, only the least is searched. If a
  // relabelling makes the first choices less, it makes the whole shape less.
  bool least_of_its_kind() {
    return std::ranges::none_of(images_, [&](const std::vector<std::size_t>& image) {
      meter_.spend(1 + choices_.size() / 2);
      relabelled_.clear();
      for (const auto [slot, coins] : choices_) {
        const std::size_t word = slot % words_.size();
        relabelled_.push_back({slot - word + image[word], coins});
      }
      std::sort(relabelled_.begin(), relabelled_.end());
      return relabelled_ < choices_;
    });
  }

  const Position& position_;
  Budget length_;
  StepMeter& meter_;
  std::vector<SignedWord> words_;
  std::vector<std::vector<std::size_t>> images_;
  std::vector<int> plenty_;  // by class: the most fakes that it holds
  DecodingTable table_;
  WordCountSolver solver_;
  std::vector<Choice> choices_;  // by ascending slot
  std::vector<Choice> relabelled_;
  std::size_t most_lots_ = 0;
  std::size_t lots_tried_ = 0;  // shapes with no more lots than this have been tried already
  bool goes_deeper_ = false;
  bool undecided_ = false;
  Code code_;
};

bool has_few_capped_counts(const Position& position, Budget length) {
  return supports(Idea::capped_counts, position) && length <= kMaxCappedLength &&
         position.sizes.size() * power_of_three(length) <= kMaxWordCounts;
}

Result plan_by_capped_counts(const Knowledge& start, const PartialPatterns& partials, Budget length,
                             StepMeter& meter) {
  return CappedCountSearch(start.position(), partials, length, meter).run(start);
}

}  // namespace assay::plans
