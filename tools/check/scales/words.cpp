// A plan gives each coin a *word*: a way for each round. The coins are alike, so it is a set of
// words. Reordering the rounds gives another plan. So a word that is in no plan together with the
// words so far rules out all that it becomes when rounds which those treat alike are swapped.
#include "tools/check/scales/words.hpp"

#include <functional>
#include <set>

#include "tools/check/base/errors.hpp"
#include "tools/check/scales/goals.hpp"
#include "tools/check/scales/rounds.hpp"

namespace assay::check::scales {
namespace {

class WordSieve {
 public:
  WordSieve(const Rules& rules, const Block& block, int rounds) : adds_(rules.shows_numbers()) {
    for (const Row& row : block)
      if (!row.terms.empty()) counts_.push_back(row.terms[0].count);
    require(!counts_.empty(), "words need a fake");
    sets_.resize(std::ranges::max(counts_));
    sets_[0] = {0};
    const std::vector<Digits> ways = ways_of_a_bag(rules);
    const Count readings = adds_ ? sets_.size() * rules.bags + 1 : 2;
    require<Refused>(power(ways.size(), rounds) <= kMaxWords &&
                         power(readings, rounds * rules.scales) <= kMaxOutcomesOfWords,
                     "the plan has too many words");
    for (int round = 0; round < rounds; ++round) {
      for (const Word& begun : std::exchange(words_, {})) {
        for (std::size_t way = 0; way < ways.size(); ++way) {
          Word& word = words_.emplace_back(begun);
          word.ways.push_back(way);
          for (const Coins take : ways[way])
            word.shows = word.shows * readings + take, word.coins += take;
        }
      }
    }
    std::ranges::stable_sort(words_, {}, &Word::coins);
    taken_.resize(power(readings, rounds * rules.scales));
    taken_[0] = counts_.size() < block.size() ? 1 : 0;
  }

  bool has_a_plan(Coins coins) {
    std::vector<const Word*> all;
    for (const Word& word : words_)
      if (fits(word)) all.push_back(&word);
    return extend(std::move(all), coins, std::vector<std::size_t>(words_[0].ways.size()));
  }

 private:
  struct Word {
    std::vector<std::size_t> ways{};
    Count shows = 0;  // if it is the only fake
    Coins coins = 0;
  };

  Count with(Count set, const Word& word) const {
    return adds_ ? set + word.shows : set | word.shows;
  }

  bool take(Count outcome) {
    if (std::exchange(taken_[outcome], 1) != 0) return false;
    return trail_.push_back(outcome), true;
  }

  void give_back(std::size_t mark) {
    for (; trail_.size() > mark; trail_.pop_back()) taken_[trail_.back()] = 0;
  }

  // The outcomes of the cases that a further coin brings.
  bool take_all(const Word& word) {
    return std::ranges::all_of(counts_, [&](std::size_t count) {
      return std::ranges::all_of(sets_[count - 1],
                                 [&](Count set) { return take(with(set, word)); });
    });
  }

  bool fits(const Word& word) {
    const std::size_t mark = trail_.size();
    const bool free = take_all(word);
    return give_back(mark), free;
  }

  // Together with the same other fakes, each coin to come needs an outcome of its own.
  bool suffice(const std::vector<const Word*>& words, Coins wanted) {
    return std::ssize(words) >= wanted && std::ranges::all_of(counts_, [&](std::size_t count) {
             return std::ranges::all_of(sets_[count - 1], [&](Count set) {
               const std::size_t mark = trail_.size();
               const auto different = std::ranges::count_if(
                   words, [&](const Word* word) { return take(with(set, *word)); });
               return give_back(mark), different >= wanted;
             });
           });
  }

  using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;
  static Pairs by_kind(const std::vector<std::size_t>& kinds, const Word& word) {
    Pairs pairs;
    for (std::size_t round = 0; round < kinds.size(); ++round)
      pairs.emplace_back(kinds[round], word.ways[round]);
    return pairs;
  }

  // Rounds of one kind have been treated alike. There are no kinds once all differ.
  bool extend(std::vector<const Word*> words, Coins wanted, std::vector<std::size_t> kinds) {
    if (wanted == 0) return true;
    if (std::set(kinds.begin(), kinds.end()).size() == kinds.size()) kinds.clear();
    while (suffice(words, wanted)) {
      const Word& word = *words.back();
      words.pop_back();
      const Pairs own = by_kind(kinds, word);
      std::vector<std::size_t> finer;
      for (const auto& pair : own) finer.push_back(std::ranges::find(own, pair) - own.begin());

      const std::size_t mark = trail_.size();
      const auto before = sets_;
      take_all(word);
      for (std::size_t size = 1; size < sets_.size(); ++size)
        for (const Count set : before[size - 1]) sets_[size].push_back(with(set, word));
      std::vector<const Word*> fitting;
      std::ranges::copy_if(words, std::back_inserter(fitting),
                           [&](const Word* other) { return fits(*other); });
      if (extend(std::move(fitting), wanted - 1, finer)) return true;
      sets_ = before;
      give_back(mark);
      if (!kinds.empty())
        std::erase_if(words, [&](const Word* other) {
          return std::ranges::is_permutation(by_kind(kinds, *other), own);
        });
    }
    return false;
  }

  bool adds_;
  std::vector<std::size_t> counts_;  // of fakes, other than 0
  std::vector<Word> words_{1};
  std::vector<std::vector<Count>> sets_;  // what each set of the words so far shows, by its size
  std::vector<std::uint8_t> taken_;       // by outcome
  std::vector<Count> trail_;
};

}  // namespace

// Two coins with one word would give two cases one outcome, unless all the coins are fake.
void require_no_words(const Rules& rules, const Classes& classes, const Block& block, int rounds) {
  std::set<Coins> offsets;
  for (const Row& row : block)
    for (const Term& term : row.terms) offsets.insert(term.offset);
  const auto has_both = [&](const Row& row) {
    return !row.terms.empty() && row.terms[0].count < classes[0].size;
  };
  require(!rules.two_pans() && !rules.shuffled && tells_each_coin(rules) && classes.size() == 1 &&
              offsets.size() == 1 && std::ranges::any_of(block, has_both),
          "words do not serve this position");
  require(!WordSieve(rules, block, rounds).has_a_plan(classes[0].size), "some words make a plan");
}

}  // namespace assay::check::scales
