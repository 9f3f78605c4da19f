#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace assay::check {

// The file does not prove its claim.
class Invalid : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The file was not judged: it is of another format, or past a stated limit.
class Refused : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <typename Error = Invalid, typename... Args>
void require(bool holds, fmt::format_string<Args...> cause, Args&&... args) {
  if (!holds) [[unlikely]] {
    throw Error(fmt::format(cause, std::forward<Args>(args)...));
  }
}

}  // namespace assay::check
