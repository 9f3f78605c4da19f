// What is wrong with a submission, in words.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "assay/check_strategy.hpp"
#include "tools/formats/verify/completion.hpp"
#include "tools/formats/verify/submission.hpp"

namespace assay::formats {

struct WordedFault {
  int line = 0;
  std::string text{};    // names the line, and gives the counterexample
  bool missing = false;  // something is left out, and nothing is wrong
  std::string source{};  // that line in the writer's own words, if it has words
};

struct VerifyReport {
  std::vector<WordedFault> faults{};   // by line; none when the strategy is valid
  Budget weighings = 0;                // the most that any case needs
  std::string_view noun = "weighing";  // what that counts
  std::string advice{};                // a sentence, if there is any
  std::string own_rules{};             // as in the Submission
  std::string_view after_example = "'1 2 < 3 4', in letters or in numbers from 1";

  bool only_gaps() const { return std::ranges::all_of(faults, &WordedFault::missing); }

  // The first that is more than a gap, or else the first gap, if there is one.
  const WordedFault* chief_fault() const {
    return faults.empty() ? nullptr : &*std::ranges::min_element(faults, {}, &WordedFault::missing);
  }
};

// What an illegal weighing has: "coin 3 on both pans". `repeated` is a coin that a pan lists twice.
std::vector<std::string> faults_of_pans(const Weighing& weighing, const Rules& rules,
                                        Coins repeated = 0);

// `complete` gives the advice on each missing branch.
VerifyReport check(const Submission& submission, const Completer& complete);

// The same with advice from the search, which also says if fewer weighings would do.
VerifyReport check_with_advice(const Submission& submission, Solver& solver, bool has_time_limit);

}  // namespace assay::formats
