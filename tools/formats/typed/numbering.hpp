// What the names of coins and the dashes of one text mean. That is settled once, from all its pans.
#pragma once

#include "assay/draft.hpp"
#include "tools/formats/typed/tokens.hpp"

namespace assay::formats {

// How to read "3-5".
enum class Dashes : std::uint8_t { unstated, range, pair };

using TypedPans = std::array<Tokens, 2>;

// Whether two lists of coins are equally long, in either reading of their dashes.
bool equal_pans(Tokens left, Tokens right);

class Numbering {
 public:
  Numbering() = default;

  // Sets the names of `draft`, and adds each choice to its notes. Throws BadInput when a dash fits
  // both of its readings and nothing decides. `in_prose` is whether the weighings are sentences.
  Numbering(std::span<const TypedPans> weighings, const Rules& rules, Dashes dashes, bool in_prose,
            Draft& draft);

  // Both throw BadInput on a range that runs backwards.
  CoinSet coins(Tokens tokens) const { return entry({tokens, {}}).weighing->left; }
  DraftEntry entry(const TypedPans& pans) const;

 private:
  std::vector<Range> runs(Tokens tokens) const;
  void choose_names(std::span<const TypedPans> weighings, const Rules& rules, Draft& draft);
  void choose_dashes(std::span<const TypedPans> weighings, const Rules& rules, bool in_prose,
                     std::vector<std::string>& notes);

  CoinNames names_;
  Dashes dashes_ = Dashes::range;
};

}  // namespace assay::formats
