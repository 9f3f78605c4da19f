// Least budgets and capacities as integer sequences, some of whose values may be open.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "assay/coins.hpp"

namespace assay::formats {

struct SequenceValue {
  Coins index = 0;
  std::optional<Coins> counting_bound{};
  Coins at_least = 0;
  std::optional<Coins> at_most{};
  bool never = false;  // there is no value

  bool proved() const { return never || at_most == at_least; }
};

struct Sequence {
  std::string name;                     // among several
  std::vector<SequenceValue> values{};  // ascending by index
};

struct Plot {
  std::string title;
  std::string index_label;
  std::string value_label;
  std::vector<Sequence> sequences{};
  std::string footnote{};
};

// An OEIS b-file. It ends before the first open value, and has -1 for never; it reports both.
void write_bfile(std::ostream& out, const Sequence& sequence);

// A panel for each sequence, beside its counting bound.
void write_plot(std::ostream& out, const Plot& plot);

}  // namespace assay::formats
