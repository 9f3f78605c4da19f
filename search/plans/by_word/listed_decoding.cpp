#include "search/plans/by_word/listed_decoding.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <numeric>

#include "engine/model/amounts.hpp"
#include "search/runtime/tuning.hpp"

namespace assay::plans {
namespace {

class Lister {
 public:
  explicit Lister(const Position& position) : position_(position), first_(position.sizes.size()) {
    std::exclusive_scan(position.sizes.begin(), position.sizes.end(), first_.begin(), Coins{0});

    std::map<int, int> numbers;  // by label
    for (const Pattern pattern : position.patterns) {
      std::vector<Fake> fakes;
      for (const auto [cls, heavy, light] : pattern.terms)
        for (int fake = 0; fake < heavy + light; ++fake) {
          const int amount =
              pattern.amounts == 0 ? 1 : 1 + (pattern.amounts >> 2 * fakes.size() & 3);
          fakes.push_back({cls, fake >= heavy, static_cast<std::uint8_t>(amount)});
        }
      one_.lies = pattern.lies;
      const int label = labelled(position.goal) ? label_in(position, pattern) : 0;
      place(fakes, numbers.try_emplace(label, numbers.size()).first->second, 0);
    }
  }

  ListedCases take() { return std::move(listed_); }

 private:
  // Fakes that are alike take their coins in order, so that no case comes twice.
  void place(std::span<const Fake> fakes, int label, Coins from) {
    if (fakes.empty()) return add(label);
    const Fake fake = fakes.front();
    const Coins last = position_.sizes[fake.cls] - std::ranges::count(fakes, fake);
    for (Coins at = from; at <= last; ++at) {
      Watch::count(1 + one_.fakes.size());
      const auto coin = static_cast<std::uint32_t>(first_[fake.cls] + at);
      if (std::ranges::count(one_.fakes, coin, &ListedCases::Fake::coin) > 0) continue;
      one_.fakes.push_back({coin, fake.excess()});
      place(fakes.subspan(1), label, fakes.size() > 1 && fakes[1] == fake ? at + 1 : 0);
      one_.fakes.pop_back();
    }
  }

  void add(int label) {
    Watch::count(kWorkOfACase);
    std::vector<ListedCases::Fake> named = one_.fakes;
    const bool directed = position_.form() != AnswerForm::fake_coins;
    for (ListedCases::Fake& fake : named) fake.excess = directed && fake.excess > 0 ? 1 : 0;
    std::ranges::sort(named);
    const auto [found, is_new] = kin_.try_emplace({std::move(named), label}, listed_.kin.size());
    if (is_new) listed_.kin.push_back({{}, label});
    listed_.kin[found->second].cases.push_back(one_);
    listed_.labels = std::max(listed_.labels, label + 1);
    listed_.plain = listed_.plain && is_new && one_.lies == 0;
  }

  static constexpr std::size_t kWorkOfACase = 64;

  const Position& position_;
  std::vector<Coins> first_;  // by class
  ListedCases listed_;
  ListedCases::Case one_{};
  std::map<std::pair<std::vector<ListedCases::Fake>, int>, std::uint32_t> kin_;
};

// Only the true case must be told from others, so all its rivals get one label. It comes first, and
// the other cases with its answer go.
void set_the_truth_apart(const Position& position, ListedCases& listed) {
  std::vector<ListedCases::Fake> truth;
  std::uint32_t coin = 0;
  for (std::size_t cls = 0; cls < position.sizes.size(); ++cls)
    for (Coins at = 0; at < position.sizes[cls]; ++at, ++coin)
      if (position.tags[cls].truth != 0) truth.push_back({coin, position.tags[cls].truth});
  const auto own = std::ranges::find_if(listed.kin, [&](const ListedCases::Kin& kin) {
    return std::ranges::any_of(kin.cases, [&](const auto& one) { return one.fakes == truth; });
  });
  std::vector<ListedCases::Kin> kin{{{{truth, 0}}, 1}};
  for (ListedCases::Kin& other : listed.kin)
    if (&other != &*own && (!labelled(position.goal) || other.label != own->label))
      kin.push_back({std::move(other.cases), 0});
  listed.kin = std::move(kin);
  listed.labels = 2;
}

}  // namespace

std::optional<ListedCases> ListedCases::of(const Position& position) {
  if (position.cases() > tuning::kMostAnnealedCases ||
      position.coins() > tuning::kMostAnnealedCoins)
    return std::nullopt;
  if (!one_answer_a_case(position.goal) &&
      (position.patterns.have_amounts() || !each_case_has_an_answer(position)))
    return std::nullopt;
  ListedCases listed = Lister(position).take();
  if (position.instrument.truth) set_the_truth_apart(position, listed);
  listed.kin_of.resize(position.coins());
  for (std::uint32_t kin = 0; kin < listed.kin.size(); ++kin)
    for (const Fake& fake : listed.kin[kin].cases.front().fakes)
      listed.kin_of[fake.coin].push_back(kin);
  listed.plain = listed.plain && keeps(position, Premise::ties_balance);
  return listed;
}

ListedDecoding::ListedDecoding(const ListedCases& listed, const Instrument& instrument,
                               Budget length, StepMeter& meter)
    : listed_(listed),
      length_(length),
      meter_(meter),
      outcomes_(instrument.outcomes().size()),
      letters_(listed.kin_of.size() * length),
      slots_(listed.kin.size()) {
  Count entries = 0;
  for (const ListedCases::Kin& kin : listed.kin) {
    for (const auto& [fakes, lies] : kin.cases) {
      most_tilt_ = std::max(most_tilt_, kMaxAmount * static_cast<int>(fakes.size()));
      entries = add(entries, sequences_within(length, lies));
    }
  }
  // While no coin is weighed, each weighing may show every outcome that is true of level pans.
  const auto level = std::ranges::count_if(instrument.outcomes(), [&](Outcome outcome) {
    return instrument.tilts_of(outcome).contains(0);
  });
  for (Budget weighing = 0; weighing < length; ++weighing) entries = multiply(entries, level);
  if (entries > tuning::kMostSlots) throw CutShort();
  meter.spend(entries);
  for (int tilt = -most_tilt_; tilt <= most_tilt_; ++tilt) {
    shown_.push_back(0);
    for (const Outcome outcome : instrument.outcomes())
      shown_.back() |= instrument.tilts_of(outcome).contains(tilt) ? 1U << index(outcome) : 0;
  }
  const Count most =
      std::min(tuning::kMostSlots / listed.labels, multiply(entries, tuning::kSlotsOfAnEntry));
  Count sequences = 1;
  for (Budget weighing = 0; weighing < length; ++weighing) {
    places_.push_back(
        static_cast<std::uint32_t>(sequences <= most ? sequences : scramble(weighing)));
    sequences = multiply(sequences, outcomes_);
  }
  mask_ = static_cast<std::uint32_t>(std::bit_ceil(std::min(sequences, most)) - 1);
  meter.spend(std::uint64_t{mask_} / 32 * listed.labels);
  entries_.resize((mask_ + std::size_t{1}) * listed.labels);
  for (std::size_t kin = 0; kin < slots_.size(); ++kin) enter_anew(kin);
}

int ListedDecoding::tilt(const ListedCases::Case& one, Budget weighing) const {
  int tilt = 0;
  for (const auto [coin, excess] : one.fakes) tilt += excess * letter(coin, weighing);
  return tilt;
}

int ListedDecoding::rivals(std::uint32_t slot, int label) const {
  if (listed_.labels == 1) return entries_[slot];
  const auto own = std::span(entries_).subspan(std::size_t{slot} * listed_.labels, listed_.labels);
  return std::reduce(own.begin(), own.end()) - own[label];
}

void ListedDecoding::enter(std::uint32_t slot, int label) {
  errors_ += rivals(slot, label);
  ++entries_[std::size_t{slot} * listed_.labels + label];
}

void ListedDecoding::withdraw(std::uint32_t slot, int label) {
  --entries_[std::size_t{slot} * listed_.labels + label];
  errors_ -= rivals(slot, label);
}

// Begins with the first true outcome of each weighing, and then lets one weighing after the other
// report something else.
void ListedDecoding::enter_anew(std::size_t kin) {
  const auto& [cases, label] = listed_.kin[kin];
  std::vector<std::uint32_t>& slots = slots_[kin];
  for (const std::uint32_t slot : slots) withdraw(slot, label);
  slots.clear();
  for (const ListedCases::Case& one : cases) {
    reports_.assign(1, {0, one.lies});
    std::uint32_t base = 0;
    for (Budget weighing = 0; weighing < length_; ++weighing) {
      const unsigned shown = shown_at(tilt(one, weighing));
      const unsigned first = std::countr_zero(shown);
      base += first * places_[weighing];
      const std::size_t before = reports_.size();
      meter_.spend(1 + before / 4);
      for (std::size_t at = 0; at < before; ++at) {
        const auto [slot, lies] = reports_[at];
        if (lies == 0 && std::has_single_bit(shown)) continue;
        for (unsigned other = 0; other < outcomes_; ++other)
          if (const int left = lies - ((shown >> other & 1) == 0 ? 1 : 0);
              other != first && left >= 0)
            reports_.emplace_back(slot + (other - first) * places_[weighing], left);
      }
    }
    for (const auto& [slot, lies] : reports_) slots.push_back((base + slot) & mask_);
  }
  if (cases.size() > 1) {
    std::ranges::sort(slots);
    slots.erase(std::ranges::unique(slots).begin(), slots.end());
  }
  for (const std::uint32_t slot : slots) enter(slot, label);
}

void ListedDecoding::set(std::size_t coin, Budget weighing, int letter) {
  std::int8_t& own = letters_[coin * length_ + weighing];
  const std::int8_t before = std::exchange(own, letter);
  meter_.spend(1 + listed_.kin_of[coin].size());
  for (const std::uint32_t kin : listed_.kin_of[coin]) {
    if (!listed_.plain) {
      enter_anew(kin);
      continue;
    }
    const auto& [cases, label] = listed_.kin[kin];
    int tilt = 0;
    int change = 0;
    for (const auto [fake, excess] : cases.front().fakes) {
      tilt += excess * this->letter(fake, weighing);
      change += fake == coin ? excess * (letter - before) : 0;
    }
    const int step = std::countr_zero(shown_at(tilt)) - std::countr_zero(shown_at(tilt - change));
    if (step == 0) continue;
    std::uint32_t& slot = slots_[kin].front();
    withdraw(slot, label);
    slot = (slot + step * places_[weighing]) & mask_;
    enter(slot, label);
  }
}

std::optional<std::size_t> ListedDecoding::confused_coin(Random& random) const {
  for (std::size_t tries = listed_.kin.size() / 4 + 1; errors_ > 0 && tries > 0; --tries) {
    const std::size_t kin = random.below(slots_.size());
    const std::vector<ListedCases::Fake>& fakes = listed_.kin[kin].cases.front().fakes;
    meter_.spend();
    if (!fakes.empty() && rivals(slots_[kin][random.below(slots_[kin].size())],
                                 listed_.kin[kin].label) > (listed_.labels == 1 ? 1 : 0))
      return fakes[random.below(fakes.size())].coin;
  }
  return std::nullopt;
}

}  // namespace assay::plans
