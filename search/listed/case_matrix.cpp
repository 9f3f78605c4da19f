#include "search/listed/case_matrix.hpp"

#include <algorithm>
#include <numeric>

#include "engine/model/case_walk.hpp"
#include "search/listed/pack.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {
namespace {

void fill_cases(CaseMatrix& matrix) {
  make_room(matrix.all, matrix.words);
  std::fill_n(matrix.all.begin(), matrix.words, ~Bits{0});
  matrix.all[matrix.words - 1] >>= -matrix.cases & (kWordBits - 1);
}

// Adds the bits of `source` to `target` from bit `at` on. It has a word to spare.
void copy_bits(std::span<const Bits> source, Bits* target, std::size_t at) {
  target += at / kWordBits;
  for (const Bits bits : source) {
    *target |= bits << at % kWordBits;
    *++target |= bits >> 1 >> (kWordBits - 1 - at % kWordBits);
  }
}

// Gives the cases consecutive bits. The cases that share a choice of coins so far form one run.
class Lister {
 public:
  Lister(const Position& position, CaseMatrix& matrix) : matrix_(matrix) {
    std::exclusive_scan(position.sizes.begin(), position.sizes.end(), std::back_inserter(first_),
                        Coins{0});
  }

  bool pick(std::size_t cls, Coins place, bool heavy, const auto& below) {
    const std::size_t begin = listed_;
    below();
    mark((first_[cls] + place) * matrix_.ways + (heavy ? matrix_.ways - 1 : 0), begin);
    return true;
  }

  bool finish() { return ++listed_, true; }

 private:
  void mark(std::size_t column, std::size_t begin) {
    Bits* bits = &matrix_.columns[column * matrix_.words];
    for (std::size_t bit = begin; bit < listed_; bit = (bit / kWordBits + 1) * kWordBits) {
      const std::size_t length = std::min<std::size_t>(listed_ - bit, kWordBits);
      bits[bit / kWordBits] |= ~Bits{0} >> (kWordBits - length) << bit % kWordBits;
    }
  }

  CaseMatrix& matrix_;
  std::vector<Coins> first_;  // by class: its first coin
  std::size_t listed_ = 0;
};

}  // namespace

bool CaseMatrix::list(const Position& position, std::span<const UntouchedCoin> untouched) {
  bool light = false;
  bool heavy = false;
  for (const Pattern pattern : position.patterns) {
    light = light || pattern.light() > 0;
    heavy = heavy || pattern.heavy() > 0;
  }
  std::vector<Coins> first;  // by class: its first suspect
  std::exclusive_scan(position.sizes.begin(), position.sizes.end(), std::back_inserter(first),
                      Coins{0});
  std::vector<Coins> sizes = position.sizes;
  undrawn.clear();
  factor = 1;
  for (const UntouchedCoin& coin : untouched) {
    undrawn.push_back({coin, static_cast<std::uint16_t>(first[coin.cls] + --sizes[coin.cls])});
    factor *= coin.ways();
  }
  suspects.clear();
  for (std::size_t cls = 0; cls < sizes.size(); ++cls)
    for (Coins place = 0; place < sizes[cls]; ++place)
      suspects.push_back(static_cast<std::uint16_t>(first[cls] + place));

  const Position touched = thinned(position, std::move(sizes));
  cases = static_cast<int>(touched.cases());
  coins = static_cast<int>(suspects.size());
  ballast = static_cast<int>(position.ballast);
  most_fakes = touched.most_fakes();
  ways = light && heavy ? 2 : 1;
  words = words_for(cases);
  fill_cases(*this);
  columns.assign(words * coins * ways, 0);
  Lister lister(touched, *this);
  CaseWalk<Lister>::run(touched, lister);
  return !light;
}

void CaseMatrix::draw() {
  const auto [coin, suspect] = undrawn.back();
  const std::size_t wider = words_for(cases * coin.ways());
  const int old_columns = coins * ways;
  spare_.assign(wider * (old_columns + ways) + 2, 0);
  for (int old = 0; old < old_columns; ++old)
    for (int copy = 0; copy < coin.ways(); ++copy)
      copy_bits({&columns[old * words], words}, &spare_[old * wider], std::size_t(copy) * cases);
  Bits* own = &spare_[old_columns * wider];
  if (coin.light) copy_bits({all.data(), words}, own, cases);
  if (coin.heavy)
    copy_bits({all.data(), words}, own + (ways - 1) * wider, std::size_t(coin.ways() - 1) * cases);
  columns.swap(spare_);

  make_room(suspects, coins + 1);
  suspects[coins++] = suspect;
  undrawn.pop_back();
  factor /= coin.ways();
  cases *= coin.ways();
  ++most_fakes;
  words = wider;
  fill_cases(*this);
}

void CaseMatrix::select(const CaseMatrix& parent, const Bits* kept, int count) {
  cases = count;
  most_fakes = parent.most_fakes;
  ways = parent.ways;
  undrawn = parent.undrawn;
  factor = parent.factor;
  words = words_for(count);
  fill_cases(*this);
  make_room(columns, words * parent.coins * ways + 2);
  make_room(suspects, parent.coins);

  int live = 0;
  int certain = 0;
  int cleared = 0;
  if (parent.words == 1 && factor == 1) {
    const Bits mask = all[0] = kept[0];
    const int last = ways - 1;
    for (int coin = 0; coin < parent.coins; ++coin) {
      const Bits light = columns[live << last] = parent.columns[coin << last] & mask;
      const Bits heavy = columns[(live << last) + last] =
          parent.columns[(coin << last) + last] & mask;
      suspects[live] = parent.suspects[coin];
      certain += light == mask;
      cleared += (light | heavy) == 0;
      live += (light | heavy) != 0 && (light != mask || certain <= tuning::kListedCertainFakes);
    }
  } else {
    std::fill_n(columns.begin(), words * parent.coins * ways, 0);
    const Packer pack({kept, parent.words}, packs_wide(), spare_);
    for (int coin = 0; coin < parent.coins; ++coin) {
      bool fake = false;
      for (int way = 0; way < ways; ++way)
        fake |= pack(parent.column(coin, way), &columns[(live * ways + way) * words]);
      suspects[live] = parent.suspects[coin];
      live += fake;
      cleared += !fake;
    }
  }
  coins = live;
  ballast = parent.ballast + cleared;
}

}  // namespace assay
