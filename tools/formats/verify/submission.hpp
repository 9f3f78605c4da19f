// A strategy file, together with the puzzle that it is meant for.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "tools/formats/options/arguments.hpp"
#include "tools/formats/typed/reader.hpp"

namespace assay::formats {

inline constexpr std::size_t kMaxTypedBytes = std::size_t{4} << 20;
inline constexpr std::size_t kMaxJsonBytes = std::size_t{32} << 20;

struct Submission {
  Rules rules{};
  std::optional<Budget> budget{};
  Draft draft{};
  std::string text{};       // of a typed strategy
  std::string own_rules{};  // in sentences, where a JSON result states others
};

// Bad input that lies in the strategy's file, and not in the options.
struct UnreadableFile : BadInput {
  UnreadableFile(const std::string& name, const std::string& why, std::string read = "")
      : BadInput(name + ": " + why), cause(why), understood(std::move(read)) {}

  std::string cause;
  std::string understood;  // in the plain form, with a mark at each place that was not
};

// --dashes READING.
Option dashes_option();

// "-" is standard input. Throws UnreadableFile.
std::string read_strategy_file(const std::string& path);

// Reads the text of a typed or JSON file. The rules of a JSON result count only where the options
// state no whole puzzle. Throws BadInput, naming the file.
Submission submission_in(const std::string& text, const std::string& path,
                         const Arguments& arguments);

}  // namespace assay::formats
