// Usage: assay-manual MAN_PAGE COMPLETION
// Writes the man page and the bash completion from the declarations of the commands.
#include <fmt/format.h>

#include <string>
#include <vector>

#include "engine/base/joined.hpp"
#include "tools/assay/commands/commands.hpp"
#include "tools/assay/options/help.hpp"
#include "tools/assay/process/output.hpp"

namespace assay::cli {
namespace {

// One line of running text. "\&" keeps a leading dot or quote from being read as a request.
std::string roff(std::string_view text) {
  std::string line = "\\&";
  for (const char letter : text) {
    if (letter == '-' || letter == '\\') line += '\\';
    line += letter == '\n' ? std::string("\n.br\n\\&") : std::string(1, letter);
  }
  return line + '\n';
}

std::string man_section(const Command& command) {
  std::string text =
      fmt::format(".SS {}{}", roff(fmt::format("assay {} {}", command.name, command.usage)),
                  roff(command.summary));
  if (!command.details.empty()) text += roff(command.details);
  for (const OptionGroup& group : command.options) {
    text += ".PP\n.I " + roff(group.title);
    for (const Option& option : group.options) {
      text += fmt::format(".TP\n.B {}{}", roff(synopsis(option)), roff(meaning(option)));
    }
  }
  text += ".PP\n.I Examples\n.PP\n.EX\n";
  for (const std::string_view example : command.examples) text += roff(example);
  return text + ".EE\n";
}

std::string man_page(const std::vector<Command>& commands) {
  std::string text = fmt::format(
      ".TH ASSAY 1 \"\" \"assay {}\"\n.SH NAME\nassay \\- {}\n"
      ".SH SYNOPSIS\n.B assay\n.I COMMAND\n.RI [ OPTIONS ]\n.SH COMMANDS\n",
      version(), kPurpose);
  for (const Command& command : commands) text += man_section(command);
  return text + fmt::format(".SH EXIT STATUS\n{}.SH SEE ALSO\n.BR assay\\-check (1)\n",
                            roff(kExitStatuses));
}

// The branches of a `case` on "COMMAND PREVIOUS_WORD". One that sets no words completes file names.
std::string completion_cases(const Command& command) {
  std::string cases;
  std::string names = "--help";
  for (const OptionGroup& group : command.options) {
    for (const Option& option : group.options) {
      names += fmt::format(" --{}", option.name);
      if (option.value.empty()) continue;
      const bool path = option.value == "FILE" || option.value == "DIR";
      cases += fmt::format("    '{} --{}'", command.name, option.name);
      if (!option.alias.empty()) {
        cases += fmt::format(" | '{} {}{}'", command.name, option.alias.size() == 1 ? "-" : "--",
                             option.alias);
      }
      cases +=
          path ? ") return ;;\n" : fmt::format(") words='{}' ;;\n", joined(option.choices, " "));
    }
  }
  return cases + fmt::format("    '{} '*) {}words='{}' ;;\n", command.name,
                             command.operand.empty() ? "" : "[[ $2 == -* ]] || return 0; ", names);
}

std::string completion(const std::vector<Command>& commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += fmt::format("{} ", command.name);
    cases += completion_cases(command);
  }
  return fmt::format(R"sh(# shellcheck shell=bash
_assay() {{
  local words='{}--help --version'
  ((COMP_CWORD == 1)) || case "${{COMP_WORDS[1]}} $3" in
{}  esac
  compopt +o default 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}}
complete -o default -F _assay assay
)sh",
                     names, cases);
}

void write_file(const char* path, const std::string& text) {
  Output output(path);
  output.stream() << text;
  output.commit();
}

}  // namespace
}  // namespace assay::cli

int main(int argc, char** argv) {
  using namespace assay::cli;
  if (argc != 3) return 2;
  write_file(argv[1], man_page(all_commands()));
  write_file(argv[2], completion(all_commands()));
}
