// The ways to place the coins of one piece. They serve every heap that has the piece.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "search/scales/prover.hpp"

namespace assay::scales {

// What one outcome leaves of a piece.
struct Share {
  std::uint32_t outcome;  // numbered by the Menus
  Heap heap{};
  std::uint64_t hash = 0;
  std::vector<int> class_of{};  // of each part
};

struct Option {
  Placement parts;
  std::vector<Share> shares{};
};

// The cases of the first few outcomes in one word, with a bit for each that tells when it is past
// the room of a branch.
class Gauge {
 public:
  explicit Gauge(Count room);

  std::uint64_t empty() const { return empty_; }
  std::uint64_t of(std::uint32_t outcome, Count cases) const {
    return outcome < fields_ ? cases << outcome * bits_ : 0;
  }
  bool overflows(std::uint64_t word) const { return (word & overflows_) != 0; }

 private:
  std::uint32_t bits_;
  std::uint32_t fields_;
  std::uint64_t empty_ = 0;
  std::uint64_t overflows_ = 0;
};

// All that leave no branch of the piece lost, with the most even first.
struct Menu {
  std::vector<Option> options;
  std::vector<std::uint64_t> cases;  // of each, by the gauge
  std::vector<Citation> citations;   // for the others, where counting does not refute them
};

// Adds a citation, unless one of those refutes the round already.
void cite(std::vector<Citation>& citations, const Placement& round,
          const std::function<Citation()>& make);

class Menus {
 public:
  explicit Menus(Prover& own) : prover(own), splitter_(own.setup) {}

  // A branch has `room` for so many cases that count. Null if the options are too many.
  const Menu* of(const Piece* piece, Budget budget, Count room, bool mirrored);

  std::size_t outcomes() const { return numbers_.size(); }

  // A lost lemma that embeds in the heap, or null. Unless it is to be `exact`, nothing is searched.
  const LemmaPtr& refutation(const Heap& heap, std::uint64_t hash, Budget budget, bool exact);

  Prover& prover;

 private:
  // Only a hint, as another heap may have the same hash.
  struct Memo {
    std::uint64_t hash = 0;
    std::uint64_t losses =
        0;  // that the library had when none of them fitted, or kHuge if it is won
    LemmaPtr lost{};
  };

  void offer(Menu& menu, const Position& position, Placement parts, Budget budget, Count room);

  std::uint32_t number_of(Code outcome) {
    return numbers_.try_emplace(outcome, numbers_.size()).first->second;
  }

  std::map<std::tuple<const Piece*, Budget, Count, bool>, std::optional<Menu>> menus_;
  std::map<Code, std::uint32_t> numbers_;
  std::vector<Memo> memos_ = std::vector<Memo>(1);
  std::size_t misses_ = 0;
  Splitter splitter_;
  Position joined_;
};

}  // namespace assay::scales
