// What an argument about a puzzle may assume. Each bound and each shortcut states the premises that
// it needs, and each rule states those that it keeps. A rule that states none is refused.
#pragma once

#include <cstdint>

#include "engine/base/enum_set.hpp"
#include "engine/rules/goals.hpp"

namespace assay {

enum class Premise : std::uint8_t {
  // Which weighings are legal.
  two_pans,  // both hold a coin, and to swap them only swaps the roles of the outcomes
  any_pans,  // a pan can hold all the suspects
  untagged,  // coins differ only in the cases, so any pans of equal numbers may be weighed
  reusable,  // a coin may be weighed any number of times
  // What they show.
  fakes_decide,    // the fakes on the pans decide it, and ballast only evens the pans
  memoryless,      // it does not depend on what was weighed before
  three_outcomes,  // there are no more, and pans without a fake balance unless ties tip
  leads_tip,       // those are the balance's: any lead of a pan tips it that way
  ties_balance,    // a case has one true outcome, even where the loads are equal
  equal_fakes,     // all fakes are off by the same amount
  honest,          // no report can be false
  // Who chooses among them.
  adversary,  // a strategy must answer every outcome that some case gives
};

using Premises = EnumSet<Premise>;
using Forms = EnumSet<AnswerForm>;

// An argument holds for a position whose answers have one of the forms, under all of the premises.
struct Needs {
  Forms forms;
  Premises premises;
};

// A new form or premise belongs in none of these sets until somebody puts it there.
namespace needs {

using enum AnswerForm;
using enum Premise;

inline constexpr Forms kNamedFakes{whole_case, fake_coins};
inline constexpr Forms kOneAnswerACase{kNamedFakes, label};
inline constexpr Forms kClassicForms{kOneAnswerACase, genuine_coins};
inline constexpr Forms kUnnamedFakes{label, genuine_coins, some_fakes, any_coin, piles};
inline constexpr Forms kAllForms{kNamedFakes, kUnnamedFakes};

// What positions themselves rest on: they have no history, and hold no more ballast than they use.
inline constexpr Premises kModel{fakes_decide, memoryless};
// Any balance with two pans and three outcomes, whatever is on it.
inline constexpr Premises kBalance{kModel, two_pans, three_outcomes, leads_tip};
// The numbers of heavy and light fakes on the pans decide the one outcome of each case.
inline constexpr Premises kTiltsByCount{kBalance, ties_balance, equal_fakes, adversary};
// The puzzle of the books, but for lies and a pan limit.
inline constexpr Premises kPlain{kTiltsByCount, untagged, reusable};
inline constexpr Premises kAllPremises{kPlain, honest, any_pans};

}  // namespace needs
}  // namespace assay
