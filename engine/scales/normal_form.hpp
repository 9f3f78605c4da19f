// One form for positions that are the same but for the names of their classes.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/scales/position.hpp"

namespace assay::scales {

inline constexpr int kGone = -1;

// Classes and rows that have nothing to do with the others: a case lies within one component.
struct Component {
  std::uint32_t classes;  // where its own end
  std::uint32_t rows;
};

// Cleared coins are in no class, unless the ballast is kept. Twins, which can be swapped without a
// change to the cases, are in one. The largest component comes first, and the rows come by their
// last class. Renumbered copies of a position mostly, but not always, come out equal.
struct Normal : Position {
  std::vector<Component> components;
};

class Normaliser {
 public:
  explicit Normaliser(const Setup& setup) : setup_(setup) {}

  // `class_of` gets the new class of each old one, or kGone.
  void operator()(const Position& raw, Normal& normal, std::vector<int>& class_of);

 private:
  struct Look {
    double share = 0;  // of the cases in which one coin has some state: equal for twins
    double cases = 0;  // of the component, at its root
    std::uint64_t colour = 0;
    std::uint64_t next = 0;
    std::uint64_t component_colour = 0;
    std::uint32_t root = 0;
    std::uint32_t rows = 0;
    std::uint32_t component_rows = 0;
    bool accompanied = false;  // by another coin, in some case
  };

  std::uint32_t root_of(std::uint32_t cls);
  void look_at(const Position& position);
  bool join_twins(const Position& position, std::vector<int>& class_of);
  bool are_twins(const Position& position, std::uint16_t a, std::uint16_t b);
  bool has_row(const Position& position, Terms terms, Mark mark);
  void refine(const Position& position);
  void sort_classes(const Position& position);
  void renumber(const Position& position, const std::vector<int>& class_of, Position& renumbered);
  void mark_components(Normal& normal) const;

  const Setup& setup_;
  std::vector<Look> looks_;
  std::vector<std::uint32_t> order_;      // of the classes
  std::vector<std::uint32_t> row_order_;  // once it is needed
  std::vector<std::uint64_t> block_colours_;
  std::vector<int> places_;
  std::vector<Term> terms_;
  Position joined_, unsorted_, swapped_;
};

}  // namespace assay::scales
