// Words for coins of which one at most is fake, dealt so that no two cases spell the same.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "search/fixed/by_word/code.hpp"
#include "search/runtime/attempts.hpp"
#include "search/runtime/random.hpp"

namespace assay::fixed {

// Each card is an outcome sequence that is not all balanced; cards 2k and 2k + 1 are mirrors. A
// coin holds the card that it spells when fake. One that may be heavy or light holds the card that
// it spells when heavy, and keeps the mirror from all others.
class WordAssignment {
 public:
  // Deals the cards with the fewest tilts to `census` coins, by Way. There must be enough.
  WordAssignment(const std::array<Coins, 3>& census, Budget length, std::uint64_t seed,
                 StepMeter& meter);

  // Swaps cards until the ballast can even all pans within their limit; false when it stalls.
  bool even_out(Coins ballast, Coins pan_limit, StepMeter& meter);

  // The words of the coins of one way.
  std::vector<Word> words(Way way) const;

 private:
  enum Holder : std::uint8_t { light, heavy, either, mirror_of_either, nobody };

  struct Letter {
    std::uint8_t weighing;
    bool left;
  };
  using Card = std::vector<Letter>;

  static std::uint64_t key_of(Letter letter);

  void print_cards(Card& card, std::size_t letters, StepMeter& meter);
  void give(std::size_t card, Holder holder);
  void swap_holders(std::size_t a, std::size_t b);
  void exchange(std::size_t a, std::size_t b);
  void load_pans(std::size_t card, Coins times);
  Letter letter(std::size_t card, std::size_t at) const;
  std::size_t neighbour(std::size_t card);
  Coins misfit(Coins ballast, Coins pan_limit) const;

  Random random_;
  std::vector<Card> pairs_;                               // the even cards
  std::unordered_map<std::uint64_t, std::size_t> cards_;  // by the sum of their letters' keys
  std::vector<Holder> holder_;
  std::array<std::vector<std::size_t>, 5> hands_;  // cards by holder
  std::vector<std::size_t> place_in_hand_;
  std::vector<Cut> pans_;  // by weighing
};

}  // namespace assay::fixed
