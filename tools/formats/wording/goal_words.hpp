// One row for each goal: all that the command reads or writes of it, beyond the form of its
// answers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assay/amount.hpp"
#include "engine/rules/goals.hpp"

namespace assay::formats {

// A way to type a label. Each word lists its spellings, divided by spaces; "K" is the goal's K.
struct TypedLabel {
  std::vector<std::string_view> words;
  Coins label;
};

inline constexpr std::string_view kFakeWords = "fake fakes counterfeit odd bad";
inline constexpr std::string_view kGenuineWords = "genuine real good";

struct GoalWords {
  Goal goal;
  std::string (*task)(const Rules& rules, std::string_view the_fakes,
                      Amount k);  // "Find the fake."

  // The rest is only for AnswerForm::label.
  std::string_view key{};                  // of the answer in JSON
  std::vector<std::string_view> values{};  // its JSON, by label; if none, the label itself
  std::string (*text)(Coins label, Coins k) = nullptr;    // "2 fakes", which verify must read back
  std::string (*clause)(Coins label, Coins k) = nullptr;  // "there are 2 fakes"
  std::vector<TypedLabel> typed{};  // under this goal, before the spellings that all goals share
  bool numbers_count = false;       // whether a typed "2 fakes" is a count, and not coin 2
};

const GoalWords& words_of(Goal goal);

}  // namespace assay::formats
