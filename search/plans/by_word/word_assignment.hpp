// Words for coins of which one at most is fake, dealt so that no two cases spell the same.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "engine/model/position.hpp"
#include "search/average/totals.hpp"
#include "search/plans/by_word/code.hpp"
#include "search/runtime/random.hpp"
#include "search/runtime/step_meter.hpp"

namespace assay::plans {

// The outcome sequences that are not all balanced are numbered so that 2k and 2k + 1 are mirrors. A
// coin holds the sequence that it spells when fake. One that may be heavy or light holds the
// sequence that it spells when heavy, and keeps the mirror from all others.
class WordAssignment {
 public:
  // Deals the sequences with the fewest tilts to `census` coins, by Way. There must be enough.
  WordAssignment(const std::array<Coins, 3>& census, Budget length, std::uint64_t seed,
                 StepMeter& meter);

  // Swaps sequences until the ballast can even all pans within their limit; false when it stalls.
  bool even_out(PanRule rule, StepMeter& meter);

  // The words of the coins of one way.
  std::vector<Word> words(Way way) const;

 private:
  enum Holder : std::uint8_t { light, heavy, either, mirror_of_either, nobody };

  static std::uint64_t key_of(Letter letter);

  void list_sequences(Word& sequence, std::size_t letters, StepMeter& meter);
  void give(std::size_t sequence, Holder holder);
  void swap_holders(std::size_t a, std::size_t b);
  void exchange(std::size_t a, std::size_t b);
  void load_pans(std::size_t sequence, Coins times);
  Letter letter(std::size_t sequence, std::size_t at) const;
  std::size_t neighbour(std::size_t sequence);
  Coins misfit(PanRule rule) const;

  Random random_;
  std::vector<Word> pairs_;                                   // the even sequences
  std::unordered_map<std::uint64_t, std::size_t> sequences_;  // by the sum of their letters' keys
  std::vector<Holder> holder_;
  std::array<std::vector<std::size_t>, 5> holdings_;  // sequences by holder
  std::vector<std::size_t> place_in_holding_;
  std::vector<Cut> pans_;  // by weighing
};

}  // namespace assay::plans
