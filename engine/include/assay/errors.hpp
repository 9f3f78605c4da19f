#pragma once

#include <functional>
#include <stdexcept>

namespace assay {

// Called now and then during long work, which it may end by throwing.
using Poll = std::function<void()>;

// Input that makes no sense, or lies past a stated limit. The message names the cause in one line.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Rules that leave no case at all.
class NoCases : public BadInput {
 public:
  using BadInput::BadInput;
};

// A puzzle that needs more weighings than a strategy may have.
class BudgetTooLarge : public BadInput {
 public:
  using BadInput::BadInput;
};

// A position with more patterns or classes than the model holds.
class PositionTooLarge : public BadInput {
 public:
  using BadInput::BadInput;
};

}  // namespace assay
