#include "search/scales/first_words.hpp"

#include <algorithm>
#include <unordered_set>

#include "search/runtime/tuning.hpp"

namespace assay::scales {
namespace {

// The outcomes of the cases among the coins so far. The readings of the rounds are their digits.
class Outcomes {
 public:
  Outcomes(const Setup& setup, const Position& position) : adds_(setup.shows_numbers) {
    for (std::size_t row = 0; row < position.rows(); ++row)
      position.terms(row).empty() ? void(taken_.insert(0))
                                  : counts_.push_back(position.terms(row)[0].count);
    sets_.resize(std::ranges::max(counts_));
    sets_[0] = {0};
  }

  Count readings(Count most_taken) const { return adds_ ? sets_.size() * most_taken + 1 : 2; }
  bool is_full() const { return size_ > tuning::kMostCasesOfFirstWords; }

  // Adds a coin that shows this if it is the only fake, unless two cases would then show the same.
  bool add(Count word, StepMeter& meter) {
    fresh_.clear();
    for (const std::uint32_t fakes : counts_) {
      for (const Count others : sets_[fakes - 1]) {
        meter.spend(4);
        if (taken_.insert(fresh_.emplace_back(together(others, word))).second) continue;
        fresh_.pop_back();
        for (const Count outcome : fresh_) taken_.erase(outcome);
        return false;
      }
    }
    size_ = taken_.size();
    for (std::size_t fakes = sets_.size(); fakes-- > 1; size_ += sets_[fakes].size())
      for (const Count others : sets_[fakes - 1]) sets_[fakes].push_back(together(others, word));
    return true;
  }

 private:
  Count together(Count a, Count b) const { return adds_ ? a + b : a | b; }

  bool adds_;
  std::vector<std::uint32_t> counts_;     // of fakes, other than 0
  std::vector<std::vector<Count>> sets_;  // what each set of coins shows, by its size
  std::unordered_set<Count> taken_;
  std::vector<Count> fresh_;
  std::size_t size_ = 0;
};

}  // namespace

std::optional<std::vector<Placement>> first_words(const Setup& setup, const Position& position,
                                                  Budget budget, StepMeter& meter) {
  const Coins coins = position.classes[0].size;
  const Coins most = setup.shows_numbers ? setup.rules.bags : 1;
  if (coins > static_cast<Coins>(kMaxClasses)) return std::nullopt;
  Outcomes outcomes(setup, position);
  std::vector<Digits> words;
  for (Digits word; std::ssize(words) < coins;) {
    Count shown = 0;
    for (std::size_t round = word.size(); round-- > 0;)
      shown = add(multiply(shown, outcomes.readings(most)), word[round]);
    if (std::ssize(word) > budget || multiply(shown, coins) == kHuge || outcomes.is_full())
      return std::nullopt;
    if (outcomes.add(shown, meter)) words.push_back(word);
    const auto next = std::ranges::find_if(word, [&](Coins taken) { return taken < most; });
    std::fill(word.begin(), next, 0);
    next == word.end() ? word.push_back(1) : void(++*next);
  }
  std::vector<Placement> rounds(words.back().size());
  for (Digits& word : words) {
    word.resize(rounds.size());
    for (auto round = rounds.begin(); const Coins taken : word)
      round++->push_back({0, 0, 1, taken, taken});
  }
  return rounds;
}

}  // namespace assay::scales
