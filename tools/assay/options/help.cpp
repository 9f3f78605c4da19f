#include "tools/assay/options/help.hpp"

#include <fmt/format.h>

#include "engine/base/joined.hpp"
#include "tools/formats/strings/numbers.hpp"

namespace assay::cli {
namespace {

constexpr std::size_t kHelpWidth = 80;

// `lead`, then `text` in a column that begins at `indent`.
std::string hanging(std::string_view lead, std::size_t indent, std::string_view text) {
  std::string lines;
  std::string line(lead);
  const auto end_line = [&] {
    lines += line + '\n';
    line.clear();
  };
  if (!lead.empty() && lead.size() + 2 > indent) end_line();
  for (const std::string_view word : pieces(text, " ")) {
    if (line.size() > indent && line.size() + 1 + word.size() > kHelpWidth) end_line();
    line.resize(line.size() > indent ? line.size() + 1 : indent, ' ');
    line += word;
  }
  end_line();
  return lines;
}

std::string paragraphs(std::string_view text) {
  std::string lines;
  for (const std::string_view paragraph : pieces(text, "\n")) lines += hanging("", 0, paragraph);
  return lines;
}

}  // namespace

std::string_view version() { return ASSAY_VERSION; }

std::string synopsis(const Option& option) {
  std::string text = fmt::format("--{}", option.name);
  if (option.alias.size() == 1) text = fmt::format("-{}, {}", option.alias, text);
  if (option.alias.size() > 1) text += fmt::format(", --{}", option.alias);
  if (!option.value.empty()) text += fmt::format(" {}", option.value);
  return text;
}

std::string meaning(const Option& option) {
  if (option.choices.empty()) return std::string(option.help);
  return fmt::format("{}: {}", joined(option.choices, " | "), option.help);
}

std::string help(const Command& command) {
  std::string text = fmt::format("Usage: assay {} {}\n\n{}", command.name, command.usage,
                                 paragraphs(command.summary));
  if (!command.details.empty()) text += '\n' + paragraphs(command.details);
  for (const OptionGroup& group : command.options) {
    text += fmt::format("\n{}:\n", group.title);
    for (const Option& option : group.options) {
      text += hanging("  " + synopsis(option), 24, meaning(option));
    }
  }
  return text + fmt::format("\nExamples:\n  {}\n\n{}", joined(command.examples, "\n  "),
                            paragraphs(kExitStatuses));
}

std::string overview(const std::vector<Command>& commands) {
  std::string text = fmt::format("Usage: assay COMMAND [OPTIONS]\n\n{}\n\nCommands:\n", kPurpose);
  for (const Command& command : commands) {
    text += hanging(fmt::format("  {}", command.name), 12, command.summary);
  }
  text += "\nExamples:\n";
  for (const Command& command : commands) {
    if (!command.examples.empty()) text += fmt::format("  {}\n", command.examples.front());
  }
  return text +
         "\nassay COMMAND --help lists its options; assay --version prints the version,\n"
         "and assay --build the name of this build in the cells of a store.\n\n" +
         paragraphs(kExitStatuses);
}

}  // namespace assay::cli
