// Which coins can be fake together, and with what outcome, without splitting the position.
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "engine/model/placement.hpp"

namespace assay::three_sets {

class FakeTriples {
 public:
  static constexpr int kMaxFakes = 31;  // so that the tilts of a case fit in a word

  // No pattern has more than kMaxFakes fakes.
  explicit FakeTriples(const Position& position);

  void place(const Placement& placement);
  Coins size(std::size_t part) const { return sizes_[part]; }

  // The outcomes that can be reported in a case with a fake in each of up to three parts. A part
  // that is named twice has to hold two.
  std::bitset<3> outcomes(std::initializer_list<std::size_t> parts) const;

 private:
  // The tilts that one term can bring about: bit t + fakes for the tilt t. It is indexed by the
  // fakes that are asked of each side, two bits a side.
  struct TiltSets {
    Term term;
    std::array<std::uint64_t, 64> tilts{};
  };

  struct Row {
    std::vector<std::size_t> tilt_sets;  // by class
    int fakes = 0;
    bool may_lie = false;
  };

  void work_out(TiltSets& sets) const;

  const Position& position_;
  std::vector<Coins> sizes_;  // by part
  std::vector<TiltSets> tilt_sets_;
  std::vector<Row> rows_;  // the most cases first, as they are the likeliest to answer
};

}  // namespace assay::three_sets
