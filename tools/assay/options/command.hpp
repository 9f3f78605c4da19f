#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "tools/assay/options/namespace.hpp"
#include "tools/formats/options/arguments.hpp"

namespace assay::cli {

// The exit status.
enum class ExitStatus : std::uint8_t {
  ok = 0,         // decided either way, or valid
  wrong = 1,      // a strategy is wrong, or an expectation is not met
  bad_input = 2,  // bad usage, an unreadable input, a refusal or a failed write
  undecided = 3,  // a limit or a signal ended the search
};

// One job of the program. Its caller reports what `run` throws: Stopped and std::bad_alloc as
// ExitStatus::undecided, any other exception as ExitStatus::bad_input.
struct Command {
  std::string_view name;
  std::string_view usage;    // what follows the name
  std::string_view summary;  // one sentence
  std::string_view details{};
  std::vector<OptionGroup> options{};
  std::string_view operand{};                // the name of its operands, if it needs any
  std::vector<std::string_view> examples{};  // whole command lines
  ExitStatus (*run)(const Arguments&) = nullptr;
};

}  // namespace assay::cli
