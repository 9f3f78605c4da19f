#include "search/fixed/by_word/word_assignment.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace assay::fixed {
namespace {

// Cards with one tilt more than needed give the swaps room, unless there are more than this.
constexpr Count kMostSpareCards = 1 << 16;

}  // namespace

WordAssignment::WordAssignment(const std::array<Coins, 3>& census, Budget length,
                               std::uint64_t seed, StepMeter& meter)
    : random_(seed), pans_(length) {
  const auto needed = static_cast<std::size_t>(census[light] + census[heavy] + 2 * census[either]);
  bool enough = false;
  for (int letters = 1; letters <= length; ++letters) {
    if (enough && sequences_within(length, letters) > kMostSpareCards) break;
    const std::size_t first = pairs_.size();
    Card card;
    print_cards(card, letters, meter);
    for (std::size_t at = first; at < pairs_.size(); ++at) {
      std::swap(pairs_[at], pairs_[at + random_.below(pairs_.size() - at)]);
    }
    if (std::exchange(enough, 2 * pairs_.size() >= needed)) break;
  }
  holder_.resize(2 * pairs_.size());
  place_in_hand_.resize(holder_.size());

  // Two coins of one known way even each other with a card and its mirror.
  std::size_t card = 0;
  for (const Holder way : {light, heavy}) {
    for (Coins coin = 0; coin < census[way]; ++coin) give(card++, way);
  }
  if (card % 2 == 1) give(card++, nobody);
  for (Coins coin = 0; coin < census[either]; ++coin, card += 2) {
    Coins lean = 0;
    for (const auto [weighing, left] : pairs_[card / 2]) {
      lean += (pans_[weighing].left - pans_[weighing].right) * (left ? 1 : -1);
    }
    give(card, lean <= 0 ? either : mirror_of_either);
    give(card + 1, lean <= 0 ? mirror_of_either : either);
  }
  while (card < holder_.size()) give(card++, nobody);
}

// Swapping the pans negates it.
std::uint64_t WordAssignment::key_of(Letter letter) {
  const std::uint64_t key = scramble(letter.weighing + 1);
  return letter.left ? key : -key;
}

// A card with one letter more, one less, or one moved; or else the mirror. Under a pan limit most
// cards are free and few of them help, so a card drawn from the whole deck hardly ever would.
std::size_t WordAssignment::neighbour(std::size_t card) {
  const auto key_of_pair = [&](std::size_t pair) {
    std::uint64_t key = 0;
    for (const Letter letter : pairs_[pair]) key += key_of(letter);
    return key;
  };
  for (std::size_t pair = cards_.size() / 2; pair < pairs_.size(); ++pair) {
    cards_.emplace(key_of_pair(pair), 2 * pair);
    cards_.emplace(-key_of_pair(pair), 2 * pair + 1);
  }
  const Card& letters = pairs_[card / 2];
  std::uint64_t key = key_of_pair(card / 2);
  if (random_.below(4) > 0) key -= key_of(letters[random_.below(letters.size())]);
  if (random_.below(4) > 0) {
    key += key_of({static_cast<std::uint8_t>(random_.below(pans_.size())), random_.below(2) == 0});
  }
  const auto found = cards_.find(card % 2 == 0 ? key : -key);
  return found == cards_.end() ? card ^ 1 : found->second;
}

// Adds each card that continues `card` to `letters` letters, and starts on the left.
void WordAssignment::print_cards(Card& card, std::size_t letters, StepMeter& meter) {
  meter.spend();
  if (card.size() == letters) return pairs_.push_back(card);
  const std::size_t first = card.empty() ? 0 : card.back().weighing + 1;
  for (std::size_t weighing = first; weighing + letters - card.size() <= pans_.size(); ++weighing) {
    for (const bool left : {true, false}) {
      if (!left && card.empty()) continue;
      card.push_back({static_cast<std::uint8_t>(weighing), left});
      print_cards(card, letters, meter);
      card.pop_back();
    }
  }
}

// Where the holder of `card` goes in its `at`th time on the balance.
WordAssignment::Letter WordAssignment::letter(std::size_t card, std::size_t at) const {
  Letter letter = pairs_[card / 2][at];
  if ((card % 2 == 1) != (holder_[card] == light)) letter.left = !letter.left;
  return letter;
}

void WordAssignment::load_pans(std::size_t card, Coins times) {
  if (holder_[card] >= mirror_of_either) return;
  for (std::size_t at = 0; at < pairs_[card / 2].size(); ++at) {
    const auto [weighing, left] = letter(card, at);
    (left ? pans_[weighing].left : pans_[weighing].right) += times;
  }
}

void WordAssignment::give(std::size_t card, Holder holder) {
  holder_[card] = holder;
  place_in_hand_[card] = hands_[holder].size();
  hands_[holder].push_back(card);
  load_pans(card, 1);
}

void WordAssignment::swap_holders(std::size_t a, std::size_t b) {
  for (const std::size_t card : {a, b}) load_pans(card, -1);
  std::swap(hands_[holder_[a]][place_in_hand_[a]], hands_[holder_[b]][place_in_hand_[b]]);
  std::swap(place_in_hand_[a], place_in_hand_[b]);
  std::swap(holder_[a], holder_[b]);
  for (const std::size_t card : {a, b}) load_pans(card, 1);
}

// Made twice, it changes nothing.
void WordAssignment::exchange(std::size_t a, std::size_t b) {
  const auto paired = [&](std::size_t card) {
    return holder_[card] == either || holder_[card] == mirror_of_either;
  };
  if ((paired(a) || paired(b)) && a / 2 != b / 2) swap_holders(a ^ 1, b ^ 1);
  swap_holders(a, b);
}

// An overload counts for more, so that one coin may leave a full pan before its counterweight does.
Coins WordAssignment::misfit(Coins ballast, Coins pan_limit) const {
  const auto squared = [](Coins over) { return over > 0 ? over * over : 0; };
  Coins misfit = 0;
  for (const auto [left, right] : pans_) {
    misfit += squared(std::abs(left - right) - ballast) +
              3 * (squared(left - pan_limit) + squared(right - pan_limit));
  }
  return misfit;
}

bool WordAssignment::even_out(Coins ballast, Coins pan_limit, StepMeter& meter) {
  std::vector<const std::vector<std::size_t>*> hands;
  for (const auto& hand : hands_) {
    if (!hand.empty()) hands.push_back(&hand);
  }
  // A hand first and then a card, so that the few free cards of a full deck get their turn.
  const auto draw = [&] {
    const auto& hand = *hands[random_.below(hands.size())];
    return hand[random_.below(hand.size())];
  };

  // The last swap has to be just the right one, which takes about as many tries as there are cards.
  const std::size_t patience = 200 + 2 * holder_.size() + 64 * pans_.size() * pans_.size();
  const Coins room = 2 * pan_limit * std::ssize(pans_);
  Coins now = misfit(ballast, pan_limit);
  for (std::size_t idle = 0, shakes = 0; now > 0 && shakes < 16; ++idle) {
    meter.spend(4 + pans_.size());
    const std::size_t a = draw();
    const bool near = pan_limit < kNoPanLimit && random_.below(4) > 0;
    const std::size_t b = random_.below(8) == 0 ? a ^ 1 : near ? neighbour(a) : draw();
    if (holder_[a] == holder_[b]) {
      if (hands.size() == 1) return false;
      continue;
    }
    const Cut before = total(pans_);
    exchange(a, b);
    const Cut after = total(pans_);
    const Coins next = misfit(ballast, pan_limit);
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
  for (const std::size_t card : hands_[static_cast<std::size_t>(way)]) {
    Word& word = words.emplace_back(pans_.size(), Side::off);
    for (std::size_t at = 0; at < pairs_[card / 2].size(); ++at) {
      const auto [weighing, left] = letter(card, at);
      word[weighing] = left ? Side::left : Side::right;
    }
  }
  return words;
}

}  // namespace assay::fixed
