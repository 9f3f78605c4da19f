// A weighing in terms of classes of interchangeable coins.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "engine/rules/weights.hpp"

namespace assay {

// How many coins of one class go on each pan.
struct Cut {
  Coins left = 0;
  Coins right = 0;

  auto operator<=>(const Cut&) const = default;
};

// One cut for each class. Ballast makes up the shorter pan.
using Placement = std::vector<Cut>;

// A placement divides each class in three parts, some of them empty.
enum class Side : std::uint8_t { left, right, off };

inline constexpr std::array kSides{Side::left, Side::right, Side::off};
inline constexpr std::size_t kSideCount = kSides.size();

// What a heavy coin on that side adds to the lead of the left pan.
constexpr int leverage(Side side) { return side == Side::off ? 0 : side == Side::left ? 1 : -1; }

constexpr std::size_t part(std::size_t cls, Side side) {
  return kSideCount * cls + static_cast<std::size_t>(side);
}
constexpr std::size_t class_of_part(std::size_t part) { return part / kSideCount; }

// The coins on each pan.
inline Cut total(const Placement& placement) {
  Cut pans;
  for (const Cut& cut : placement) pans = {pans.left + cut.left, pans.right + cut.right};
  return pans;
}

inline constexpr std::uint8_t kNoUseLimit = 255;

// What sets the coins of a class apart, other than the cases in which they are fake.
struct Tag {
  bool ballast = false;             // references and cleared suspects
  std::int8_t truth = 0;            // 1 if they are truly heavy, and -1 if light
  std::uint8_t uses = kNoUseLimit;  // left
  Weight weight{};

  // Once they have been on a pan.
  Tag used() const {
    return {ballast, truth,
            static_cast<std::uint8_t>(uses == kNoUseLimit || uses == 0 ? uses : uses - 1), weight};
  }

  auto operator<=>(const Tag&) const = default;
};

}  // namespace assay
