#include "search/plans/by_word/word_assignment.hpp"

#include <algorithm>
#include <utility>

#include "search/runtime/tuning.hpp"

namespace assay::plans {

WordAssignment::WordAssignment(const std::array<Coins, 3>& census, Budget length,
                               std::uint64_t seed, StepMeter& meter)
    : random_(seed), pans_(length) {
  const auto needed = static_cast<std::size_t>(census[light] + census[heavy] + 2 * census[either]);
  bool enough = false;
  for (int letters = 1; letters <= length; ++letters) {
    if (enough && sequences_within(length, letters) > tuning::kMostSpareWords) break;
    const std::size_t first = pairs_.size();
    Word sequence;
    list_sequences(sequence, letters, meter);
    for (std::size_t at = first; at < pairs_.size(); ++at) {
      Watch::count(kWorkOfAWord);
      std::swap(pairs_[at], pairs_[at + random_.below(pairs_.size() - at)]);
    }
    if (std::exchange(enough, 2 * pairs_.size() >= needed)) break;
  }
  holder_.resize(2 * pairs_.size());
  place_in_holding_.resize(holder_.size());

  // Two coins of one known way even each other with a sequence and its mirror.
  std::size_t sequence = 0;
  for (const Holder way : {light, heavy}) {
    for (Coins coin = 0; coin < census[way]; ++coin, Watch::count(kWorkOfAWord))
      give(sequence++, way);
  }
  if (sequence % 2 == 1) give(sequence++, nobody);
  for (Coins coin = 0; coin < census[either]; ++coin, sequence += 2) {
    Watch::count(kWorkOfAWord);
    Coins lean = 0;
    for (const auto [weighing, left] : pairs_[sequence / 2]) {
      lean += (pans_[weighing].left - pans_[weighing].right) * (left ? 1 : -1);
    }
    give(sequence, lean <= 0 ? either : mirror_of_either);
    give(sequence + 1, lean <= 0 ? mirror_of_either : either);
  }
  while (sequence < holder_.size()) give(sequence++, nobody);
}

// Swapping the pans negates it.
std::uint64_t WordAssignment::key_of(Letter letter) {
  const std::uint64_t key = scramble(letter.weighing + 1);
  return letter.left ? key : -key;
}

// A sequence with one letter more, one less, or one moved; or else the mirror. Under a pan limit
// most sequences are free and few of them help, so a sequence drawn from them all hardly ever
// would.
std::size_t WordAssignment::neighbour(std::size_t sequence) {
  const auto key_of_pair = [&](std::size_t pair) {
    std::uint64_t key = 0;
    for (const Letter letter : pairs_[pair]) key += key_of(letter);
    return key;
  };
  for (std::size_t pair = sequences_.size() / 2; pair < pairs_.size(); ++pair) {
    sequences_.emplace(key_of_pair(pair), 2 * pair);
    sequences_.emplace(-key_of_pair(pair), 2 * pair + 1);
  }
  const Word& letters = pairs_[sequence / 2];
  std::uint64_t key = key_of_pair(sequence / 2);
  if (random_.below(4) > 0) key -= key_of(letters[random_.below(letters.size())]);
  if (random_.below(4) > 0) {
    key += key_of({static_cast<std::uint8_t>(random_.below(pans_.size())), random_.below(2) == 0});
  }
  const auto found = sequences_.find(sequence % 2 == 0 ? key : -key);
  return found == sequences_.end() ? sequence ^ 1 : found->second;
}

// Adds each sequence that continues `sequence` to `letters` letters, and starts on the left.
void WordAssignment::list_sequences(Word& sequence, std::size_t letters, StepMeter& meter) {
  meter.spend();
  if (sequence.size() == letters) return pairs_.push_back(sequence);
  const std::size_t first = sequence.empty() ? 0 : sequence.back().weighing + 1;
  for (std::size_t weighing = first; weighing + letters - sequence.size() <= pans_.size();
       ++weighing) {
    for (const bool left : {true, false}) {
      if (!left && sequence.empty()) continue;
      sequence.push_back({static_cast<std::uint8_t>(weighing), left});
      list_sequences(sequence, letters, meter);
      sequence.pop_back();
    }
  }
}

// Where the holder of `sequence` goes in its `at`th time on the balance.
Letter WordAssignment::letter(std::size_t sequence, std::size_t at) const {
  Letter letter = pairs_[sequence / 2][at];
  if ((sequence % 2 == 1) != (holder_[sequence] == light)) letter.left = !letter.left;
  return letter;
}

void WordAssignment::load_pans(std::size_t sequence, Coins times) {
  if (holder_[sequence] >= mirror_of_either) return;
  for (std::size_t at = 0; at < pairs_[sequence / 2].size(); ++at) {
    const auto [weighing, left] = letter(sequence, at);
    (left ? pans_[weighing].left : pans_[weighing].right) += times;
  }
}

void WordAssignment::give(std::size_t sequence, Holder holder) {
  holder_[sequence] = holder;
  place_in_holding_[sequence] = holdings_[holder].size();
  holdings_[holder].push_back(sequence);
  load_pans(sequence, 1);
}

void WordAssignment::swap_holders(std::size_t a, std::size_t b) {
  for (const std::size_t sequence : {a, b}) load_pans(sequence, -1);
  std::swap(holdings_[holder_[a]][place_in_holding_[a]],
            holdings_[holder_[b]][place_in_holding_[b]]);
  std::swap(place_in_holding_[a], place_in_holding_[b]);
  std::swap(holder_[a], holder_[b]);
  for (const std::size_t sequence : {a, b}) load_pans(sequence, 1);
}

// Swaps the holders of two sequences, and those of their mirrors where a coin holds a whole pair.
// It is its own inverse, so a second call takes back a swap that did not help.
void WordAssignment::exchange(std::size_t a, std::size_t b) {
  const auto paired = [&](std::size_t sequence) {
    return holder_[sequence] == either || holder_[sequence] == mirror_of_either;
  };
  if ((paired(a) || paired(b)) && a / 2 != b / 2) swap_holders(a ^ 1, b ^ 1);
  swap_holders(a, b);
}

// An overload counts for more, so that one coin may leave a full pan before its counterweight does.
Coins WordAssignment::misfit(PanRule rule) const {
  const auto squared = [](Coins over) { return over * over; };
  Coins misfit = 0;
  for (const auto [left, right] : pans_) {
    misfit += squared(rule.shortfall({left, right})) +
              3 * (squared(rule.overload(left)) + squared(rule.overload(right)));
  }
  return misfit;
}

bool WordAssignment::even_out(PanRule rule, StepMeter& meter) {
  std::vector<const std::vector<std::size_t>*> holdings;
  for (const auto& holding : holdings_) {
    if (!holding.empty()) holdings.push_back(&holding);
  }
  // A holding first and then a sequence, so that the few free sequences of a tight puzzle get their
  // turn.
  const auto draw = [&] {
    const auto& holding = *holdings[random_.below(holdings.size())];
    return holding[random_.below(holding.size())];
  };

  const std::size_t patience = tuning::swap_patience(holder_.size(), pans_.size());
  const Coins room = 2 * rule.limit * std::ssize(pans_);
  Coins now = misfit(rule);
  for (std::size_t idle = 0, shakes = 0; now > 0 && shakes < tuning::kMostShakes; ++idle) {
    meter.spend(4 + pans_.size());
    const std::size_t a = draw();
    const bool near = rule.limited() && random_.below(4) > 0;
    const std::size_t b = random_.below(8) == 0 ? a ^ 1 : near ? neighbour(a) : draw();
    if (holder_[a] == holder_[b]) {
      if (holdings.size() == 1) return false;
      continue;
    }
    const Cut before = total(pans_);
    exchange(a, b);
    const Cut after = total(pans_);
    const Coins next = misfit(rule);
    // Once the pans hold too much between them, moving coins about cannot mend it.
    const bool overdrawn = after.left + after.right > std::max(room, before.left + before.right);
    if (overdrawn || (next > now && idle < patience)) {
      exchange(a, b);
      if (idle > 2 * patience) break;
      continue;
    }
    if (idle >= patience) ++shakes;
    if (next < now || idle >= patience) idle = 0;
    now = next;
  }
  return now == 0;
}

std::vector<Word> WordAssignment::words(Way way) const {
  std::vector<Word> words;
  for (const std::size_t sequence : holdings_[static_cast<std::size_t>(way)]) {
    Watch::count(kWorkOfAWord);
    Word& word = words.emplace_back();
    for (std::size_t at = 0; at < pairs_[sequence / 2].size(); ++at)
      word.push_back(letter(sequence, at));
  }
  return words;
}

}  // namespace assay::plans
