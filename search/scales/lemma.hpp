// What the search has found out, in the form in which a certificate states it.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/scales/spread.hpp"
#include "search/runtime/result.hpp"
#include "search/scales/pieces.hpp"

namespace assay::scales {

// A budget that never runs out.
inline constexpr Budget kNoBudget = kMaxBudget + 1;

constexpr Budget one_less(Budget budget) { return budget == kNoBudget ? budget : budget - 1; }

struct Lemma;
using LemmaPtr = std::shared_ptr<const Lemma>;

// What an outcome leaves lies within a won lemma, or holds all of any other. There is no lemma if
// it is settled.
struct Link {
  LemmaPtr lemma{};
  std::vector<int> class_of{};  // in the lemma, for each part of the round
  Code outcome = 0;
};

struct Fork {
  Placement round{};
  std::vector<Link> links{};
};

// Some outcome of a round, which may be partial, leaves all the cases of a lost lemma.
struct Citation {
  Placement parts;
  Link link;
};

// Why a lost lemma holds, where no bound says so.
enum class Argument : std::uint8_t {
  rounds,  // counting and the citations refute each
  inside,  // the cases of the one citation are there before any round
  words,   // no words for the coins make a plan
};

struct Lemma {
  Heap heap;
  Budget budget = 0;  // in which it is lost, or the most rounds that its strategy takes
  std::optional<Loss> loss{};
  std::vector<Citation> citations{};  // only for a certificate
  Argument argument = Argument::rounds;
  bool plan = false;

  std::optional<Fork> win{};

  // For an average: the total of its strategy. Without one, no strategy within the budget has less,
  // and a certificate has the rounds whose branches need lemmas to show that.
  Count total = 0;
  std::vector<Fork> forks{};
};

// `class_of` has the class in `heap` of each part.
inline Link link_to(LemmaPtr lemma, const Heap& heap, std::vector<int> class_of, Code outcome = 0) {
  const std::vector<int> further = classes_in(heap, lemma->heap, lemma->win.has_value());
  for (int& cls : class_of) cls = cls == kGone ? kGone : further[cls];
  return {std::move(lemma), std::move(class_of), outcome};
}

}  // namespace assay::scales
