#include "tools/assay/commands/dispatch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <new>

#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
#include "tools/assay/options/help.hpp"
#include "tools/assay/process/file_roles.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/signals.hpp"
#include "tools/formats/options/command_line.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/verify/submission.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::cli {
namespace {

ExitStatus print_text(std::string_view text) {
  Output output;
  output.stream() << text;
  output.commit();
  return ExitStatus::ok;
}

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  if (command.operand.empty() && !operands.empty()) {
    throw BadInput(fmt::format("unexpected argument {}", quote(operands.front())));
  }
  if (!command.operand.empty() && operands.empty()) {
    throw BadInput(
        fmt::format("{} is missing: assay {} {}", command.operand, command.name, command.usage));
  }
}

ExitStatus run_command(const std::vector<Command>& commands,
                       const std::vector<std::string>& words) {
  const std::string first = words.empty() ? "" : words.front();
  if (first == "--version") return print_text(fmt::format("assay {}\n", version()));
  if (first == "--build") return print_text(fmt::format("{}\n", build_id()));
  if (first == "help" || asks_for_help(first)) {
    return print_text(words.size() > 1 ? help(command_named(commands, words[1]))
                                       : overview(commands));
  }
  const Command& command = command_named(commands, first);
  if (std::ranges::any_of(words, asks_for_help)) return print_text(help(command));

  return command.run(arguments_for(command, words));
}

}  // namespace

const Command& command_named(const std::vector<Command>& commands, std::string_view word) {
  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    if (command.name == word) return command;
    names.push_back(command.name);
  }
  throw BadInput(
      fmt::format("{}: begin with one of {}, or see assay --help",
                  word.empty() ? "the command is missing" : quote(word) + " is no command",
                  joined(names, ", ")));
}

Arguments arguments_for(const Command& command, const std::vector<std::string>& words) {
  Arguments arguments = parse_command_line(command.options, {words.begin() + 1, words.end()});
  check_operands(command, arguments.operands());
  check_file_roles(command, arguments);
  take_in_puzzle_file(arguments);
  return arguments;
}

ExitStatus dispatch(const std::vector<Command>& commands, const std::vector<std::string>& words) {
  catch_interrupts();
  try {
    return run_command(commands, words);
  } catch (const Stopped& stopped) {
    report(fmt::format("unknown: {}", to_text(stopped.cause())));
    return ExitStatus::undecided;
  } catch (const std::bad_alloc&) {
    report(fmt::format("unknown: {}", to_text(StopCause::memory)));
    return ExitStatus::undecided;
  } catch (const UnreadableFile& refusal) {
    report(refusal.what());
    std::cerr << refusal.understood;
    return ExitStatus::bad_input;
  } catch (const std::exception& error) {
    // A signal makes a read that was waiting fail, which is no fault of the input.
    if (interrupted()) {
      report(fmt::format("unknown: {}", to_text(StopCause::signal)));
      return ExitStatus::undecided;
    }
    report(error.what());
    return ExitStatus::bad_input;
  }
}

}  // namespace assay::cli
