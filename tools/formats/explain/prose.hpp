// The sentences and layout that the parts of an explanation share.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "assay/solution.hpp"
#include "engine/model/position.hpp"

namespace assay::formats {

using TextRow = std::vector<std::string>;

// Paragraphs and tables, in no particular format.
struct Prose {
  struct Block {
    std::string text{};
    std::vector<TextRow> rows{};  // in place of that
    bool headed = true;           // by the first of them
  };
  std::vector<Block> blocks{};
  std::vector<std::string> lemmas{};  // those among the paragraphs, as JSON

  Prose& operator+=(const Prose& more);
  friend Prose operator+(Prose first, const Prose& second) { return first += second; }
};

inline Prose paragraph(std::string text) { return {{{std::move(text)}}}; }
inline Prose columns(std::vector<TextRow> rows, bool headed = true) {
  return {{{"", std::move(rows), headed}}};
}

// What `explain` finds.
struct Explanation {
  Solution solution;
  Prose prose;
};

// Like counted(), but a count that has saturated reads "at least 2^62".
std::string so_many(Count number, std::string_view noun);

// "8/10/8".
std::string slashed(const std::vector<Count>& cases);

// "2 weighings have 3 x 3 = 9 outcomes".
std::string supply_text(const Position& position, Budget budget);

// What a position asks of the budget: "10 cases", "4 different answers", "24 cases, which with the
// lies take up 264 outcomes".
std::string demand_text(const Position& position, Budget budget);

}  // namespace assay::formats
