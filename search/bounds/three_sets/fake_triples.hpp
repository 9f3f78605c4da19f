// Which coins can be fake together, and with what outcome, without splitting the position.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "engine/model/position.hpp"
#include "engine/rules/placement.hpp"
#include "search/bounds/three_sets/three_sets.hpp"

namespace assay::three_sets {

class FakeTriples {
 public:
  static constexpr int kMaxFakes = 31;  // so that the tilts of a case fit in a word

  // No pattern has more than kMaxFakes fakes.
  explicit FakeTriples(const Position& position);

  // False when it makes more than kMaxParts parts.
  bool place(const Placement& placement);

  // What the outcome leaves of the parts that have coins, which become parts 0, 1, and so on.
  Suspects suspects(Outcome outcome) const;

 private:
  // A number for each of so many patterns. The processor adds them all at once.
  static constexpr std::size_t kLanes = 8;
  using Lanes = std::int16_t __attribute__((vector_size(2 * kLanes)));

  // How many fakes are asked of each side of a class, two bits a side, and at most three in all.
  using Ask = std::size_t;
  static constexpr Ask kAsks = 64;

  static std::size_t index_of(Ask ask, int pan, std::size_t chunk) {
    return (2 * chunk + pan) * kAsks + ask;
  }

  // What one class can add to the tilt when it holds the fakes that are asked.
  struct Reaches {
    // The most that it adds to the lead of the right pan (0) and of the left (1), by pattern; far
    // below 0 when the pattern has no such case.
    Lanes lead(Ask ask, int pan, std::size_t chunk) const {
      return leads[index_of(ask, pan, chunk)];
    }

    std::vector<Lanes> leads;
    std::vector<std::array<std::uint64_t, kAsks>> tilts{};  // by term: bit t + fakes for the tilt t
    std::vector<std::size_t> term_of_row{};
  };

  struct Part {
    std::size_t cls = 0;
    Ask ask = 0;  // for one fake
    Coins size = 0;
  };

  struct Query;
  Reaches reaches_of(std::size_t cls, Cut cut) const;
  bool occurs(Outcome outcome, const Part& a, const Part& b, const Part& c) const;
  bool balances(const Query& query, std::size_t row) const;

  const Position& position_;
  std::size_t chunks_;                          // of kLanes patterns
  std::vector<std::map<Cut, Reaches>> by_cut_;  // by class: those worked out so far
  std::vector<const Reaches*> placed_;          // by class
  std::vector<Lanes> lies_;                     // a lead that lets a lie give any outcome
  std::array<std::vector<Lanes>, 2> leads_;     // that, and all classes when nothing is asked
  std::vector<Part> parts_;                     // that have coins
};

}  // namespace assay::three_sets
