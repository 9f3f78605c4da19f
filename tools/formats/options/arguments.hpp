// Options are declared once, as data: the parser, the help, the man page and the completion read
// them.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/games/puzzle.hpp"
#include "engine/rules/statement.hpp"

namespace assay::formats {

// What is done with the file that an option names.
enum class FileRole : std::uint8_t { none, read, written, store };

struct Option {
  std::string_view name;   // without dashes
  std::string_view value;  // what the help calls its value; empty for a flag
  std::string_view help;
  std::vector<std::string_view> choices{};  // when not empty, the only values allowed
  bool repeatable = false;
  std::string_view alias{};  // one letter, or another spelling
  FileRole role = FileRole::none;
};

struct OptionGroup {
  std::string_view title;
  std::vector<Option> options;
};

// An option's name without dashes, and its value, which is empty for a flag.
using NamedValue = std::pair<std::string, std::string>;

// The options that were given. Every method that reads a value throws BadInput, naming the option.
class Arguments {
 public:
  Arguments(const std::vector<OptionGroup>& groups, const std::vector<NamedValue>& given,
            std::vector<std::string> operands = {});

  bool has(std::string_view name) const { return values_.contains(name); }
  std::optional<std::string> text(std::string_view name) const;
  std::span<const std::string> all(std::string_view name) const;
  std::optional<std::int64_t> number(std::string_view name, std::int64_t least,
                                     std::int64_t most) const;

  // The words that belong to no option.
  const std::vector<std::string>& operands() const { return operands_; }

  // Gives an option this value, or none.
  void set(std::string_view name, const std::optional<std::string>& value);

  // What the file of --puzzle states, once it is read. Standard input can be read only once.
  std::optional<Statement> puzzle_file;
  std::optional<games::Puzzle> game_file;  // or this

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
  std::vector<std::string> operands_;
};

}  // namespace assay::formats
