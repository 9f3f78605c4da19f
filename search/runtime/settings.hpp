#pragma once

#include <bitset>

#include "search/runtime/ideas.hpp"
#include "search/runtime/tuning.hpp"

namespace assay {

// What tests and benchmarks may change about the search. No verdict depends on any of it.
struct Settings {
  std::bitset<kIdeas.size()> off{};

  // Lowering these sends small puzzles down the paths that large ones take.
  Count cases_worth_threads = tuning::kCasesWorthThreads;
  std::uint64_t steps_of_one_box = tuning::kStepsOfOneBox;
  std::uint64_t first_enumeration = tuning::kFirstEnumeration;
  std::uint64_t first_plan_steps = tuning::kFirstPlanSteps;
  std::size_t terms_held = tuning::kMostTermsHeld;
  std::uint64_t (*polls_before_symmetries)(Count cells) = tuning::polls_before_symmetries;
  std::size_t states_for_symmetries = tuning::kLeastStatesForSymmetries;

  bool always_use_slack = false;

  void switch_off(Idea idea) { off.set(static_cast<std::size_t>(idea)); }

  bool is_on(Idea idea) const { return !off[static_cast<std::size_t>(idea)]; }

  bool uses(Idea idea, const Position& position) const {
    return is_on(idea) && supports(idea, position);
  }
};

inline constexpr Settings kDefaultSettings;

}  // namespace assay
