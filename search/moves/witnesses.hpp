// Under Goal::genuine, a few cases are enough to refute nearly every last weighing.
//
// An outcome clears no coin that is fake in a case which gives it. So when some of its cases blame
// too many coins between them, it is not settled.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/model/position.hpp"
#include "engine/rules/placement.hpp"

namespace assay {

class Witnesses {
 public:
  static constexpr Coins kMaxSuspects = 64;

  // Draws some cases of `position`.
  explicit Witnesses(const Position& position);

  // True only when an outcome is not settled. The cuts before class `from` are those of the call
  // before.
  bool refute(const Placement& placement, std::size_t from);

 private:
  using Mask = std::uint64_t;  // a bit for each suspect, class by class

  struct Witness {
    Mask heavy = 0;
    Mask light = 0;
  };
  struct Pans {
    Mask left = 0;
    Mask right = 0;
  };

  int most_blamed_;
  std::vector<int> first_;  // by class: its first suspect
  std::vector<Witness> cases_;
  std::vector<Pans> pans_;  // by the number of classes that are placed
};

}  // namespace assay
