#include "search/scales/nearest.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "engine/base/watch.hpp"
#include "search/runtime/tuning.hpp"

namespace assay::scales {

std::vector<Position> nearest_to_the_truth(const Setup& setup, const Position& position) {
  std::vector<std::tuple<double, bool, std::size_t>> order;
  std::vector<double> leads;  // of each class, over what it weighs in the row
  for (std::size_t row = 0; row < position.rows(); ++row) {
    Watch::count(position.classes.size());
    leads.clear();
    for (const auto& [size, tag] : position.classes)
      leads.push_back(static_cast<double>(size * setup.effects[tag.truth]));
    bool differs = false;
    for (const Term& term : position.terms(row)) {
      leads[term.cls] -= static_cast<double>(term.count * setup.effects[term.state]);
      differs = differs || term.state != position.classes[term.cls].tag.truth;
    }
    order.emplace_back(std::inner_product(leads.begin(), leads.end(), leads.begin(), 0.0), differs,
                       row);
  }
  std::ranges::sort(order);

  std::vector<Position> all;
  Position near;
  near.classes = position.classes;
  for (std::size_t rows = tuning::kNearestCases;
       rows * tuning::kGrowthOfNearestCases <= order.size();
       rows *= tuning::kGrowthOfNearestCases) {
    while (near.rows() < rows) {
      const std::size_t row = std::get<std::size_t>(order[near.rows()]);
      near.add(position.terms(row), position.mark(row));
    }
    all.push_back(near);
  }
  return all;
}

}  // namespace assay::scales
