#include "search/plans/by_word/one_fake.hpp"

#include <algorithm>

#include "search/plans/by_word/word_assignment.hpp"
#include "search/runtime/ideas.hpp"

namespace assay::plans {
namespace {

constexpr std::array kWays{Way::light, Way::heavy, Way::either};

constexpr std::size_t way_index(Way way) { return static_cast<std::size_t>(way); }

// Twice the least number of times that coins go on a pan, when each needs a word of its own that is
// not all "off"; kHuge when the words run out. A coin that may be either takes up a word and its
// mirror, and is charged half for each. So the coins of a known way get the shortest words.
Count twice_least_load(const std::array<Coins, 3>& census, Budget budget) {
  auto known = static_cast<Count>(census[way_index(Way::light)] + census[way_index(Way::heavy)]);
  auto halves = static_cast<Count>(2 * census[way_index(Way::either)]);
  Count load = 0;
  Count signs = 1;
  for (int letters = 1; letters <= budget; ++letters) {
    signs = multiply(signs, 2);
    const Count words = multiply(binomial(budget, letters), signs);
    const Count to_known = std::min(words, known);
    const Count to_halves = std::min(words - to_known, halves);
    load = add(load, multiply(2 * to_known + to_halves, letters));
    known -= to_known;
    halves -= to_halves;
  }
  return known + halves > 0 ? kHuge : load;
}

}  // namespace

std::optional<OneFake> OneFake::of(const Position& position) {
  if (!supports(Idea::one_fake_words, position)) return std::nullopt;
  OneFake puzzle;
  std::vector<std::optional<Way>> ways(position.sizes.size());
  for (const Pattern pattern : position.patterns) {
    if (pattern.fakes() > 1) return std::nullopt;
    if (pattern.terms.empty()) puzzle.surely_a_fake_ = false;
    for (const Term& term : pattern.terms) {
      ways[term.cls] = ways[term.cls] ? Way::either : term.heavy > 0 ? Way::heavy : Way::light;
    }
  }
  for (std::size_t cls = 0; cls < ways.size(); ++cls) {
    puzzle.ways_.push_back(*ways[cls]);
    puzzle.census_[way_index(*ways[cls])] += position.sizes[cls];
  }
  puzzle.asks_direction_ = position.form() == AnswerForm::whole_case;
  puzzle.largest_pan_ =
      std::min(position.instrument.pan_limit, (position.suspects() + position.ballast) / 2);
  return puzzle;
}

// A coin that is never weighed looks like no fake at all, and shows no direction.
bool OneFake::may_spare(Way way) const {
  return surely_a_fake_ && census_[way_index(way)] > 0 && (way != Way::either || !asks_direction_);
}

bool OneFake::overloads_pans(Budget budget) const {
  Count least = twice_least_load(census_, budget);
  for (const Way way : kWays) {
    if (!may_spare(way)) continue;
    Census rest = census_;
    --rest[way_index(way)];
    least = std::min(least, twice_least_load(rest, budget));
  }
  return least > multiply(4 * largest_pan_, budget);
}

std::optional<Plan> OneFake::deal(const Knowledge& start, Budget budget, bool spare_one,
                                  std::uint64_t seed, StepMeter& meter) const {
  std::array<std::vector<Word>, 3> words;
  Census weighed = census_;
  if (spare_one) {
    const auto way =
        std::find_if(kWays.rbegin(), kWays.rend(), [&](Way w) { return may_spare(w); });
    if (way == kWays.rend()) return std::nullopt;
    --weighed[way_index(*way)];
    words[way_index(*way)].emplace_back();
  }
  if (twice_least_load(weighed, budget) > multiply(4 * largest_pan_, budget)) return std::nullopt;

  const Position& position = start.position();
  WordAssignment assignment(weighed, budget, seed, meter);
  if (!assignment.even_out(position.pans(), meter)) return std::nullopt;
  for (const Way way : kWays) {
    for (Word& word : assignment.words(way)) words[way_index(way)].push_back(std::move(word));
  }

  Code code;
  for (std::size_t cls = 0; cls < ways_.size(); ++cls) {
    std::vector<Word>& pile = words[way_index(ways_[cls])];
    for (Coins coin = 0; coin < position.sizes[cls]; ++coin, pile.pop_back()) {
      code.push_back({cls, std::move(pile.back())});
    }
  }
  return plan_of(start, std::move(code));
}

}  // namespace assay::plans
