#include "search/plans/by_word/signed_word.hpp"

namespace assay::plans {

std::vector<SignedWord> all_words(Budget length) {
  std::vector<SignedWord> words(power_of_three(length));
  for (std::size_t sequence = 0; sequence < words.size(); ++sequence) {
    auto rest = static_cast<int>(sequence);
    for (int at = 0; at < length; ++at, rest /= 3) {
      words[sequence][at] = static_cast<std::int8_t>(rest % 3 - 1);
    }
  }
  return words;
}

Word word_of(const SignedWord& tilts, Budget length) {
  Word word;
  for (int at = 0; at < length; ++at) {
    if (tilts[at] != 0) word.push_back({static_cast<std::uint8_t>(at), tilts[at] > 0});
  }
  return word;
}

SignedWord Relabelling::operator()(const SignedWord& word) const {
  SignedWord image{};
  for (std::size_t at = 0; at < order.size(); ++at) {
    image[at] = static_cast<std::int8_t>(word[order[at]] * ((swapped >> at) % 2 == 1 ? -1 : 1));
  }
  return image;
}

}  // namespace assay::plans
