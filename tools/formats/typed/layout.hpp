// From lines to one stream of tagged tokens: margins, comments, tables, legends and groups.
#pragma once

#include <array>
#include <deque>
#include <map>

#include "engine/base/watch.hpp"
#include "tools/formats/typed/vocabulary.hpp"

namespace assay::formats {

using Legend = std::map<char, char>;  // from the writer's signs to < = >
using Indent = std::array<int, 2>;    // with tabs of 4, and of 8

struct Layout {
  Style style{};
  int least_heading = 2;  // a line that starts with so many # is no comment; with 0, nothing is
  Legend legend{};

  std::vector<Token> tokens{};     // each line ends in one with the tag '\n'
  std::vector<Indent> indents{};   // by line, from 1; a heading has less than any text
  std::deque<std::string> rows{};  // of tables, written out

  // Fills in the members above from plain lines, which must outlive them.
  void read(std::span<const std::string_view> lines);

  // Whether a text by itself has any of these tags.
  bool says(std::string_view text, std::string_view tags) const {
    return has(tagged(tokenise(text, 0), style), tags);
  }
};

}  // namespace assay::formats
