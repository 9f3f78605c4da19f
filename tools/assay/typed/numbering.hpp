// What the letters and dashes of one file mean. That is settled once, from all its weighings.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/play/draft.hpp"
#include "tools/assay/typed/line.hpp"

namespace assay::cli {

// How to read "3-5".
enum class Dashes : std::uint8_t { unstated, range, pair };

class Numbering {
 public:
  // Throws BadInput when letters and numbers mix, or when a dash fits both of its readings and no
  // other line decides. Adds each choice that it makes to `notes`.
  Numbering(std::span<const TypedLine> lines, const Rules& rules, Dashes dashes,
            std::vector<std::string>& notes);

  bool letters() const { return letters_; }

  // Sets `repeated` to a coin that is named twice, if there is one. Throws BadInput on a range that
  // runs backwards.
  CoinSet coins(const Mentions& mentions, Coins& repeated) const;

  // The weighing of a line that has one.
  DraftEntry entry(const TypedLine& line) const;

 private:
  void choose_letters(std::span<const TypedLine> lines, const Rules& rules,
                      std::vector<std::string>& notes);
  void choose_dashes(std::span<const TypedLine> lines, std::vector<std::string>& notes);
  bool fits(const TypedLine& line, Dashes reading);
  Coins number_of(Coins coin, bool letter) const;

  bool letters_ = false;
  std::array<Coins, 26> letter_numbers_{};
  Dashes dashes_;
};

}  // namespace assay::cli
