#include "search/solutions/every_round.hpp"

#include <optional>

#include "engine/scales/boxes.hpp"
#include "search/scales/tally.hpp"

namespace assay::solutions {
namespace {

using scales::Placement;

class EveryRound {
 public:
  EveryRound(const scales::Setup& setup, const scales::Slots& slots,
             const scales::Position& position, Budget budget,
             const std::function<void(const Placement&)>& visit)
      : setup_(setup),
        slots_(slots),
        classes_(position.classes.size()),
        visit_(visit),
        boxes_(setup, slots, position, false, *this) {
    if (position.rows() > 0) tally_.emplace(setup, position, budget, true);
  }

  void run() { boxes_.walk(); }

  bool admits(std::size_t cls) {
    bool fits = setup_.rules.truth || setup_.rules.shuffled;
    if (!fits) if_it_fits(cls, [&] { fits = true; });
    return fits;
  }

  template <class Next>
  bool placed(std::size_t cls, const Next& next) {
    if_it_fits(cls, [&] {
      if (cls + 1 < classes_) {
        next();
      } else if (is_loaded()) {
        visit_(boxes_.placement());
      }
    });
    return false;
  }

 private:
  template <class Work>
  void if_it_fits(std::size_t cls, const Work& work) {
    if (!tally_) return work();
    const std::size_t mark = tally_->mark();
    if (tally_->add(cls, boxes_.placement(), meter_)) work();
    tally_->undo(mark);
  }

  bool is_loaded() const {
    bool some = false;
    for (int scale = 0; scale < setup_.scales; ++scale) {
      bool left = false;
      bool right = false;
      for (const scales::Part& part : boxes_.placement()) {
        left = left || slots_.takes(part.slot)[scale] > 0;
        right = right || slots_.takes(part.slot)[scale] < 0;
      }
      if (setup_.two_pans && left != right) return false;
      some = some || left;
    }
    return some;
  }

  const scales::Setup& setup_;
  const scales::Slots& slots_;
  std::size_t classes_;
  const std::function<void(const Placement&)>& visit_;
  StepMeter meter_;
  std::optional<scales::Tally> tally_;
  scales::Boxes<EveryRound> boxes_;
};

}  // namespace

void for_every_round(const scales::Setup& setup, const scales::Slots& slots,
                     const scales::Position& position, Budget budget,
                     const std::function<void(const Placement&)>& visit) {
  EveryRound(setup, slots, position, budget, visit).run();
}

}  // namespace assay::solutions
