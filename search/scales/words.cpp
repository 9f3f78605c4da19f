#include "search/scales/words.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

#include "search/runtime/tuning.hpp"
#include "search/scales/counting.hpp"

namespace assay::scales {
namespace {

std::uint32_t fakes_in(const Position& position, std::size_t row) {
  return position.terms(row).empty() ? 0 : position.terms(row)[0].count;
}

// The readings of one scale.
Coins readings_of(const Setup& setup, const Position& position) {
  Coins most = 1;
  for (std::size_t row = 0; row < position.rows() && setup.shows_numbers; ++row)
    most = std::max(most, fakes_in(position, row) * setup.rules.bags);
  return most + 1;
}

}  // namespace

class WordSearch {
 public:
  WordSearch(const Setup& setup, const Slots& slots, const Position& position, Budget budget,
             StepMeter& meter)
      : adds_(setup.shows_numbers), coins_(position.classes[0].size), meter_(meter) {
    for (std::size_t row = 0; row < position.rows(); ++row)
      counts_.push_back(fakes_in(position, row));
    subsets_.resize(std::ranges::max(counts_));
    subsets_[0] = {0};

    const auto readings = static_cast<Shown>(readings_of(setup, position));
    Shown outcomes = 1;
    words_.emplace_back();
    for (Budget round = 0; round < budget; ++round) {
      std::vector<Word> longer;
      for (const Word& word : words_) {
        for (std::uint32_t slot = 0; slot < slots.size(); ++slot) {
          Word& own = longer.emplace_back(word);
          own.slots.push_back(slot);
          own.weight += slots.taken(slot);
          for (Shown place = outcomes; const Coins take : slots.takes(slot))
            own.shown += static_cast<Shown>(take) * std::exchange(place, place * readings);
        }
      }
      words_ = std::move(longer);
      for (int scale = 0; scale < setup.scales; ++scale) outcomes *= readings;
    }
    std::ranges::stable_sort(words_, std::greater{}, &Word::weight);
    taken_.resize(outcomes);
    taken_[0] = std::erase(counts_, 0) > 0;
    meter.spend(outcomes / 16 + 20 * words_.size());
  }

  Result run(std::vector<std::vector<std::uint32_t>>& words) {
    Candidates all;
    for (const Word& word : words_)
      if (fits(word.shown)) all.push_back(&word);
    const bool found = extend(all, std::vector<std::uint32_t>(words_[0].slots.size()));
    for (const Word* word : chosen_) words.push_back(word->slots);
    return Finished(Ground::every_plan).if_none_passed(found ? 0 : 1, 1);
  }

 private:
  using Shown = std::uint32_t;  // the readings of all rounds, as the digits of one number

  struct Word {
    std::vector<std::uint32_t> slots{};
    Shown shown = 0;
    Coins weight = 0;
  };
  using Candidates = std::vector<const Word*>;

  Shown together(Shown a, Shown b) const { return adds_ ? a + b : a | b; }

  // Takes the outcomes of the cases that a further coin brings, for as long as they are free.
  bool take(Shown word) {
    for (const std::uint32_t fakes : counts_) {
      for (const Shown others : subsets_[fakes - 1]) {
        const Shown outcome = together(others, word);
        if (std::exchange(taken_[outcome], 1) != 0) return false;
        trail_.push_back(outcome);
      }
    }
    return true;
  }

  void give_back(std::size_t mark) {
    for (; trail_.size() > mark; trail_.pop_back()) taken_[trail_.back()] = 0;
  }

  bool fits(Shown word) {
    const std::size_t mark = trail_.size();
    const bool free = take(word);
    meter_.spend(1 + (trail_.size() - mark) / 4);
    return give_back(mark), free;
  }

  // With the same other fakes, the coins to come need different outcomes.
  bool are_enough(const Candidates& candidates, Coins wanted) {
    if (std::ssize(candidates) < wanted) return false;
    for (const std::uint32_t fakes : counts_) {
      meter_.spend(subsets_[fakes - 1].size() * candidates.size() / 4);
      for (const Shown others : subsets_[fakes - 1]) {
        const std::size_t mark = trail_.size();
        for (const Word* word : candidates) {
          const Shown outcome = together(others, word->shown);
          if (std::exchange(taken_[outcome], 1) == 0) trail_.push_back(outcome);
        }
        const auto different = static_cast<Coins>(trail_.size() - mark);
        give_back(mark);
        if (different < wanted) return false;
      }
    }
    return true;
  }

  // Rounds are alike if they have the same cell.
  static std::vector<std::uint32_t> cells_with(const std::vector<std::uint32_t>& cells,
                                               const Word& word) {
    std::vector<std::uint32_t> finer(cells.size());
    for (std::size_t round = 0; round < cells.size(); ++round)
      while (cells[finer[round]] != cells[round] || word.slots[finer[round]] != word.slots[round])
        ++finer[round];
    return finer;
  }

  static bool are_alike(const std::vector<std::uint32_t>& cells, const Word& one,
                        const Word& other) {
    const auto in_cell = [&](const Word& word, std::size_t round) {
      int times = 0;
      for (std::size_t at = 0; at < cells.size(); ++at)
        times += cells[at] == cells[round] && word.slots[at] == one.slots[round];
      return times;
    };
    for (std::size_t round = 0; round < cells.size(); ++round)
      if (one.weight != other.weight || in_cell(one, round) != in_cell(other, round)) return false;
    return true;
  }

  bool extend(Candidates candidates, std::vector<std::uint32_t> cells) {
    const Coins wanted = coins_ - std::ssize(chosen_);
    if (wanted == 0) return true;
    if (std::ranges::equal(cells, std::views::iota(std::size_t{0}, cells.size()))) cells.clear();
    std::ranges::reverse(candidates);
    while (are_enough(candidates, wanted)) {
      const Word& word = *candidates.back();
      candidates.pop_back();
      const std::size_t mark = trail_.size();
      std::vector<std::size_t> sizes;
      sizes.reserve(subsets_.size());
      for (const auto& subsets : subsets_) sizes.push_back(subsets.size());
      take(word.shown);
      for (std::size_t fakes = subsets_.size(); fakes-- > 1;)
        for (const Shown others : subsets_[fakes - 1])
          subsets_[fakes].push_back(together(others, word.shown));
      chosen_.push_back(&word);

      Candidates next;
      for (std::size_t at = candidates.size();
           at-- > 0 && std::ssize(next) + static_cast<Coins>(at) + 2 >= wanted;)
        if (fits(candidates[at]->shown)) next.push_back(candidates[at]);
      if (std::ssize(next) + 1 >= wanted && extend(std::move(next), cells_with(cells, word)))
        return true;

      chosen_.pop_back();
      for (std::size_t fakes = 0; fakes < sizes.size(); ++fakes)
        subsets_[fakes].resize(sizes[fakes]);
      give_back(mark);
      if (!cells.empty())
        std::erase_if(candidates,
                      [&](const Word* other) { return are_alike(cells, word, *other); });
    }
    return false;
  }

  bool adds_;
  Coins coins_;
  StepMeter& meter_;
  std::vector<std::uint32_t> counts_;  // of fakes, other than 0
  std::vector<Word> words_;
  std::vector<const Word*> chosen_;
  std::vector<std::vector<Shown>> subsets_;  // of those, by their size
  std::vector<std::uint8_t> taken_;          // by outcome
  std::vector<Shown> trail_;
};

bool has_alike_fakes(const Setup& setup, const Position& position) {
  const Rules& rules = setup.rules;
  if (setup.two_pans || rules.shuffled || rules.lies > 0 || rules.pan_limit || rules.uses ||
      rules.truth || position.classes.size() != 1 || !Counting(setup, position).all_count())
    return false;
  // Or else two coins could have the same word.
  const auto has_both = [&](std::size_t row) {
    return fakes_in(position, row) > 0 && fakes_in(position, row) < position.classes[0].size;
  };
  if (std::ranges::none_of(std::views::iota(std::size_t{0}, position.rows()), has_both))
    return false;
  const State state = position.terms(position.rows() - 1)[0].state;
  for (std::size_t row = 0; row < position.rows(); ++row)
    if (!std::ranges::all_of(position.terms(row),
                             [&](const Term& term) { return term.state == state; }))
      return false;
  return true;
}

bool has_few_words(const Setup& setup, const Slots& slots, const Position& position,
                   Budget budget) {
  return slots.complete() && position.classes[0].size <= tuning::kMostCoinsWithWords &&
         std::pow(slots.size(), budget) <= tuning::kMostWords &&
         std::pow(readings_of(setup, position), budget * setup.scales) <=
             tuning::kMostOutcomesOfWords;
}

Result assign_words(const Setup& setup, const Slots& slots, const Position& position, Budget budget,
                    StepMeter& meter, std::vector<std::vector<std::uint32_t>>& words) {
  return WordSearch(setup, slots, position, budget, meter).run(words);
}

}  // namespace assay::scales
