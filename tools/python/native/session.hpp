#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/assay/commands/solved.hpp"
#include "tools/assay/process/caller.hpp"
#include "tools/python/native/steps.hpp"

namespace assay::python {

// The commands that Python may run: all but `play`.
const std::vector<cli::Command>& commands();

// Answers requests, one at a time. A request is a command line, or one of these:
//   :solve OPTIONS         as `solve`, but it prints a summary, and keeps the puzzle for the others
//   :show OPTIONS          writes the result as `solve` would with those options for its output
//   :prove --certificate=FILE
//   :root, :child N OUTCOME  a step of the strategy, as in Steps
//   :cases                 how many the strategy begins with
class Session {
 public:
  static constexpr int kNotWritten = 4;

  // The exit status, or kNotWritten. The output is the caller's.
  int ask(const std::vector<std::string>& words) noexcept;

  cli::Caller caller;
  std::string messages;  // a line for each

 private:
  cli::ExitStatus answer(const std::vector<std::string>& words);
  cli::ExitStatus write(const std::vector<std::string>& words);
  std::string walk(const std::vector<std::string>& words);

  std::optional<cli::Solved> solved_;
  Steps steps_;
};

}  // namespace assay::python
