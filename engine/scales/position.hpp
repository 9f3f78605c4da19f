// What is still possible, up to renumbering the coins.
//
// It is a position as in engine/model/, but a coin may have any state. Two light fakes on a spring
// scale, after 38 of 65 coins have shown -1:
//
//   classes   0: 38 coins    1: 27 coins
//   rows      {1 light in class 0, 1 light in class 1}      38 x 27 cases
//
// A row stands for every way to spread its terms over their classes, and all other coins are
// genuine. Shuffled coins each have a term, so where no two are twins, the rows are the listed
// cases. A plan must serve all outcomes at once, so its rows come in *blocks* that no outcome has
// told apart.
#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/base/count.hpp"
#include "engine/scales/setup.hpp"

namespace assay::scales {

inline constexpr std::size_t kMaxRows = std::size_t{1} << 20;
inline constexpr std::size_t kMaxTerms = std::size_t{1} << 24;
inline constexpr std::size_t kMaxClasses = 20'000;

// What sets the coins of a class apart, other than the cases.
struct Tag {
  std::uint32_t uses = 0;    // under a limit: how many more coins a bag can give
  std::uint16_t weight = 0;  // where the ballast is kept
  State truth = kGenuine;
  bool reference = false;

  auto operator<=>(const Tag&) const = default;
};

struct Class {
  Coins size = 0;
  Tag tag{};

  bool operator==(const Class&) const = default;
};

// So many coins of a class have that state.
struct Term {
  std::uint16_t cls = 0;
  State state = kGenuine;
  std::uint32_t count = 0;

  auto operator<=>(const Term&) const = default;
};

using Terms = std::span<const Term>;

// What a row has beside its terms.
struct Mark {
  std::uint32_t block = 0;
  std::uint16_t label = 0;
  std::uint8_t lies = 0;  // how many readings may still be false

  auto operator<=>(const Mark&) const = default;
};

inline std::uint64_t hash_of(Tag tag) {
  return std::uint64_t{tag.uses} << 33 | std::uint64_t{tag.weight} << 17 |
         std::uint64_t{tag.truth} << 1 | std::uint64_t{tag.reference};
}

// These two leave out the class and the block, whose numbers are only names.
inline std::uint64_t hash_of(const Term& term) {
  return (std::uint64_t{term.count} << 16 | term.state) * 0x9e3779b97f4a7c15;
}
inline std::uint64_t hash_of(Mark mark) { return std::uint64_t{mark.label} << 8 | mark.lies; }

// The rows from `begin` up to `end`.
struct Rows {
  std::size_t begin = 0;
  std::size_t end = 0;
};

class Position {
 public:
  std::vector<Class> classes;

  std::size_t rows() const { return rows_.size(); }
  Rows all_rows() const { return {0, rows()}; }
  std::size_t term_count() const { return terms_.size(); }
  Mark mark(std::size_t row) const { return rows_[row].mark; }
  Terms terms(std::size_t row) const {  // ascending
    return {terms_.data() + (row == 0 ? 0 : rows_[row - 1].end), terms_.data() + rows_[row].end};
  }

  // Sorts the terms, and joins those of one class and state. Throws PositionTooLarge.
  void add(Terms terms, Mark mark);
  void append(const Position& other);  // with classes of its own
  void keep_rows(std::size_t first_rows);
  void set_block(std::size_t row, std::uint32_t block) { rows_[row].mark.block = block; }

  Count cases(std::size_t row) const;
  double rough_cases(std::size_t row) const;  // far past where a Count saturates
  Count cases() const;
  std::uint32_t blocks() const;

  bool operator==(const Position&) const = default;

 private:
  struct Row {
    std::uint32_t end;
    Mark mark;
    bool operator==(const Row&) const = default;
  };

  std::vector<Term> terms_;
  std::vector<Row> rows_;
};

// The ways to choose `count` of `size` coins.
inline Count choices(Coins size, std::uint32_t count) {
  if (count == 1 || count == size) return count == 1 ? static_cast<Count>(size) : 1;
  return binomial(size, static_cast<int>(std::min<Coins>(count, kMaxFakes)));
}
double rough_choices(Coins size, std::uint32_t count);

// The genuine coins that are in no class.
Coins ballast_of(const Setup& setup, const Position& position);

}  // namespace assay::scales
