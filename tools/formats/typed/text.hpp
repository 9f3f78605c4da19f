// A whole text as phrases.
#pragma once

#include "tools/formats/typed/grammar.hpp"
#include "tools/formats/typed/numbering.hpp"

namespace assay::formats {

inline constexpr std::size_t kLinesWithAKey = 40;

struct Text {
  std::span<const std::string_view> lines;
  const Rules& rules;
  Dashes dashes;

  Layout layout{};
  std::vector<Phrase> phrases{};
  Numbering numbering{};

  // Fills in the layout and the phrases, in the script that makes the most weighings.
  void parse(int least_heading);

  // Settles the numbering by these pans, and starts a draft with its names and notes.
  Draft number_by(std::vector<TypedPans> pans);

  bool valid(const Draft& draft) const;

  // Whether the coins that a condition speaks of are on the right pan; nothing if they do not fit.
  std::optional<bool> on_the_right(const Phrase& condition, const Weighing& weighing) const;
};

}  // namespace assay::formats
