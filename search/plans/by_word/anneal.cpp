#include "search/plans/by_word/anneal.hpp"

#include <algorithm>
#include <cstdlib>

#include "search/plans/by_word/code.hpp"
#include "search/runtime/tuning.hpp"

namespace assay::plans {

namespace {

// Its cost is the errors of the decoding, and the coins by which the weighings are illegal.
class Annealing {
 public:
  Annealing(const Position& position, const ListedCases& listed, Budget length, std::uint64_t seed,
            StepMeter& meter)
      : position_(position),
        length_(length),
        meter_(meter),
        random_(seed),
        decoding_(listed, position.instrument, length, meter),
        pans_(length) {
    for (std::size_t cls = 0; cls < position.sizes.size(); ++cls) {
      const Tag tag = position.tags.empty() ? Tag{} : position.tags[cls];
      coins_.insert(coins_.end(), position.sizes[cls], {cls, tag.weight, tag.uses});
      metals_ = std::max<std::size_t>(metals_, tag.weight.metal + 1);
      heaviest_ = std::max(heaviest_, tag.weight.amount);
    }
    leads_.resize(length * metals_);
  }

  Code run() {
    while (cost() > 0) {
      const double cooled =
          static_cast<double>(meter_.spent()) / static_cast<double>(meter_.limit());
      const double uphill = tuning::kFirstChanceUphill +
                            (tuning::kLastChanceUphill - tuning::kFirstChanceUphill) * cooled;
      std::int64_t most = cost();
      while (by_chance(uphill)) ++most;
      made_.clear();
      move();
      if (cost() <= most) continue;
      for (std::size_t at = made_.size(); at-- > 0;) set(made_[at]);
    }
    Code code;
    for (std::size_t coin = 0; coin < coins_.size(); ++coin) {
      code.push_back({coins_[coin].cls, {}});
      for (Budget weighing = 0; weighing < length_; ++weighing)
        if (const int letter = decoding_.letter(coin, weighing))
          code.back().word.push_back({static_cast<std::uint8_t>(weighing), letter > 0});
    }
    return code;
  }

 private:
  struct Coin {
    std::size_t cls;
    Weight weight;
    int uses;  // left
  };

  struct Change {
    std::size_t coin;
    Budget weighing;
    int letter;
  };

  bool by_chance(double chance) {
    return static_cast<double>(random_.next() >> 11) < chance * 0x1p53;
  }
  std::int64_t cost() const { return decoding_.errors() + misfit_; }

  Coins misfit_of(Budget weighing) const {
    Coins misfit = tuning::kCostOfOverload * position_.pans().overload(pans_[weighing]);
    for (std::size_t metal = 0; metal < metals_; ++metal) {
      const Coins lead = std::abs(leads_[weighing * metals_ + metal]) - position_.ballast;
      misfit += lead > 0 ? 1 + (lead - 1) / heaviest_ : 0;
    }
    return misfit;
  }

  void set(const Change& change) {
    const auto [coin, weighing, letter] = change;
    const int before = decoding_.letter(coin, weighing);
    misfit_ -= misfit_of(weighing);
    Coin& own = coins_[coin];
    own.uses -= std::abs(letter) - std::abs(before);
    leads_[weighing * metals_ + own.weight.metal] += own.weight.amount * (letter - before);
    pans_[weighing].left += (letter > 0) - (before > 0);
    pans_[weighing].right += (letter < 0) - (before < 0);
    misfit_ += misfit_of(weighing);
    decoding_.set(coin, weighing, letter);
  }

  // A coin without a use left first gives up another weighing.
  void change(std::size_t coin, Budget weighing, int letter) {
    if (coins_[coin].uses == 0 && decoding_.letter(coin, weighing) == 0) {
      const Budget first = random_.below(length_);
      for (Budget step = 0; step < length_ && coins_[coin].uses == 0; ++step)
        if (decoding_.letter(coin, (first + step) % length_) != 0)
          change(coin, (first + step) % length_, 0);
      if (coins_[coin].uses == 0) return;
    }
    made_.push_back({coin, weighing, decoding_.letter(coin, weighing)});
    set({coin, weighing, letter});
  }

  // Changes one letter, and mostly also one of another coin that evens the pans again.
  void move() {
    meter_.spend(4);
    const auto confused =
        by_chance(tuning::kChanceOfAim) ? decoding_.confused_coin(random_) : std::nullopt;
    const std::size_t coin = confused ? *confused : random_.below(coins_.size());
    const Budget weighing = random_.below(length_);
    const int before = decoding_.letter(coin, weighing);
    const int letter = (before + 2 + random_.below(2)) % 3 - 1;
    change(coin, weighing, letter);
    if (misfit_of(weighing) == 0 || !by_chance(tuning::kChanceOfEvening)) return;
    for (int tries = 0; tries < tuning::kTriesToEven; ++tries) {
      const std::size_t other = random_.below(coins_.size());
      const int evening = decoding_.letter(other, weighing) + before - letter;
      if (other != coin && std::abs(evening) <= 1) return change(other, weighing, evening);
    }
  }

  const Position& position_;
  Budget length_;
  StepMeter& meter_;
  Random random_;
  ListedDecoding decoding_;
  std::vector<Coin> coins_;
  std::size_t metals_ = 1;
  Coins heaviest_ = 1;
  std::vector<Cut> pans_;     // by weighing
  std::vector<Coins> leads_;  // by weighing and metal
  Coins misfit_ = 0;

  std::vector<Change> made_;  // what takes back the last move
};

}  // namespace

Plan annealed_plan(const Knowledge& start, const ListedCases& listed, Budget length,
                   std::uint64_t seed, StepMeter& meter) {
  return plan_of(start, Annealing(start.position(), listed, length, seed, meter).run());
}

}  // namespace assay::plans
