// A position together with the numbers of its coins: what a person at the scales knows.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "assay/answer.hpp"
#include "engine/scales/normal_form.hpp"
#include "engine/scales/split.hpp"

namespace assay::scales {

// The coins of each part of a round, or of each class.
using Members = std::vector<CoinSet>;

// Those of the classes that the parts have become.
Members regrouped(const Members& parts, std::span<const int> class_of, std::size_t classes);

class Known {
 public:
  // Before the first round of the budget, so after the records. Throws BadInput, NoCases and
  // PositionTooLarge.
  explicit Known(const Rules& rules);

  const Setup& setup() const { return origin_->setup; }
  const Normal& position() const { return position_; }
  const Members& members() const { return members_; }
  CoinSet ballast() const;  // the coins that are in no class

  // Whatever the amounts of their fakes.
  Count cases() const;

  // The bags that have no uses left for a round which is legal otherwise.
  CoinSet worn_by(const Loading& loading) const;

  struct Outcomes {
    std::vector<std::pair<Code, Known>> all;  // that can be reported, ascending
    std::optional<Code> idle;                 // one that leaves every case
  };
  Outcomes after(const Loading& loading) const;

  // A round by the classes of the position, and the coins of its parts.
  std::pair<Placement, Members> placement_of(const Loading& loading) const;

 private:
  struct Origin {
    Setup setup;
    Position position{};  // of all the cases that the rules allow
    Members members{};
  };

  Known(std::shared_ptr<const Origin> origin, const Position& raw, const Members& members,
        Pan taken);
  Alphabets alphabets_of(const Loading& loading) const;

  std::shared_ptr<const Origin> origin_;
  Normal position_;
  Members members_;
  Pan taken_;  // so far, under a limit on uses
};

}  // namespace assay::scales
