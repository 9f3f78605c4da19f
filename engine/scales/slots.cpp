#include "engine/scales/slots.hpp"

#include <numeric>

namespace assay::scales {

constexpr std::size_t kMaxSlots = 2100;

bool Slots::list(const Setup& setup, Digits& takes, Coins left) {
  if (takes.size() == scales_) {
    takes_.insert(takes_.end(), takes.begin(), takes.end());
    Part& part = parts_.emplace_back(Part{.lever = setup.code_of(takes)});
    for (const Coins take : takes) part.taken += std::abs(take);
    return parts_.size() <= kMaxSlots;
  }
  const Coins most =
      std::min({left, setup.pan_limit, setup.rules.scale == Scale::detector ? 1 : left});
  for (Coins take = 0; take <= most;
       take = setup.two_pans && take > 0 ? -take : std::abs(take) + 1) {
    takes.push_back(take);
    const bool fits = list(setup, takes, left - std::abs(take));
    takes.pop_back();
    if (!fits) return false;
  }
  return true;
}

Slots::Slots(const Setup& setup) : scales_(setup.scales) {
  Digits takes;
  for (Coins most = setup.rules.bags; !list(setup, takes, most); most = most * 3 / 4) {
    complete_ = false;
    takes_.clear();
    parts_.clear();
  }
}

bool has_mirror_images(const Setup& setup, const Position& position) {
  const Rules& rules = setup.rules;
  if (setup.two_pans || setup.scales > 1) return true;
  if (!setup.shows_numbers || rules.pan_limit || rules.uses || rules.truth) return false;
  const auto load_in = [&](std::size_t row) {
    Coins load = 0;
    for (const Term& term : position.terms(row)) load += term.count * setup.effects[term.state];
    return load;
  };
  for (std::size_t row = 1; row < position.rows(); ++row)
    if (load_in(row) != load_in(0)) return false;
  return true;
}

Loads::Loads(const Setup& setup, const Slots& slots, const Position& position)
    : setup_(setup),
      slots_(slots),
      matters_(setup.even_pans || setup.rules.pan_limit),
      ballast_(ballast_of(setup, position)) {
  if (!matters_) return;
  std::size_t metals = 1;
  for (const Class& cls : position.classes) {
    weights_.push_back(setup.keeps_ballast ? setup.weights[cls.tag.weight] : Weight{});
    metals = std::max<std::size_t>(metals, weights_.back().metal + 1);
  }
  pans_.resize(2 * static_cast<std::size_t>(setup.scales));
  leads_.resize(metals * setup.scales);
}

}  // namespace assay::scales
