// The words, numbers and signs of a recipe, without its comments.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assay/coins.hpp"

namespace assay::formats {

// Wherever it takes `words`, any of them will do. Spaces divide them.
class RecipeScanner {
 public:
  struct Word {
    std::string_view text{};  // empty at the end
    std::string folded{};     // in lower case
    int line = 0;
    Coins value = -1;  // of a number
  };

  explicit RecipeScanner(std::string_view text);  // which must outlive it

  const Word& peek(std::size_t ahead = 0) const {
    return words_[std::min(at_ + ahead, words_.size() - 1)];
  }
  bool at_end() const { return peek().text.empty(); }
  bool at(std::string_view words, std::size_t ahead = 0) const;
  bool at_number() const { return peek().value >= 0; }
  bool at_name(std::size_t ahead = 0) const;

  const Word& next() { return at_end() ? peek() : words_[at_++]; }
  bool take(std::string_view words) { return at(words) && (next(), true); }
  bool take_phrase(std::string_view all_words);
  std::size_t place() const { return at_; }
  void go_to(std::size_t place) { at_ = place; }

  // These throw BadInput, which says that `wanted` should stand here.
  [[noreturn]] void refuse(std::string_view wanted) const;
  void expect(std::string_view words, std::string_view wanted);
  Coins number(std::string_view wanted);

 private:
  std::vector<Word> words_;
  std::size_t at_ = 0;
};

}  // namespace assay::formats
