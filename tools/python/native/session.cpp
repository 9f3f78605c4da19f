#include "tools/python/native/session.hpp"

#include <fmt/format.h>

#include <new>

#include "assay/answer.hpp"
#include "assay/errors.hpp"
#include "tools/assay/commands/commands.hpp"
#include "tools/assay/commands/dispatch.hpp"
#include "tools/assay/process/progress.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/solve/find.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::python {

using namespace cli;

namespace {

std::string summary_of(const SolveReport& solved) {
  const Solution& solution = solved.solution;
  const auto number = [](std::optional<Budget> budget) {
    return budget ? std::to_string(*budget) : "null";
  };
  const bool found = solved.shown().verdict == Verdict::feasible;
  return fmt::format(
      R"({{"verdict":"{}","weighings":{},"at_most":{},"reason":"{}","stopped_by":{},"average":{}}})",
      name(solution.verdict), number(solution.budget),
      found ? number(solved.shown().budget) : "null", name(solution.reason),
      solution.stop_cause ? json_string(name(*solution.stop_cause)) : "null",
      solved.average && !solution.best ? fmt::format(R"({{"total":{},"cases":{}}})",
                                                     solved.average->total, solved.average->cases)
                                       : "null");
}

}  // namespace

const std::vector<Command>& commands() {
  static const std::vector<Command> offered = [] {
    std::vector<Command> all = all_commands();
    std::erase_if(all, [](const Command& command) { return command.name == "play"; });
    return all;
  }();
  return offered;
}

int Session::ask(const std::vector<std::string>& words) noexcept {
  messages.clear();
  const Caller::Served served(caller);
  const KeptReports kept(messages);
  const auto fail = [&](std::string_view cause, auto status) {
    caller.output.clear();
    report(cause);
    return static_cast<int>(status);
  };
  try {
    // For the work before a command has its limits, such as reading a large table.
    const Watch watch([this] {
      if (caller.must_stop()) throw Stopped(StopCause::signal);
    });
    return static_cast<int>(answer(words));
  } catch (const Stopped& stopped) {
    return fail(to_text(stopped.cause()), ExitStatus::undecided);
  } catch (const std::bad_alloc&) {
    return fail(to_text(StopCause::memory), ExitStatus::undecided);
  } catch (const WriteFailed& failure) {
    return fail(failure.what(), kNotWritten);
  } catch (const std::exception& error) {
    return fail(error.what(), ExitStatus::bad_input);
  }
}

ExitStatus Session::answer(const std::vector<std::string>& words) {
  const std::string& request = words.at(0);
  if (request == ":solve") {
    const ExitStatus status =
        solve_and_keep(arguments_for(command_named(commands(), "solve"), words), solved_);
    caller.output = summary_of(solved_.value().report);
    return status;
  }
  if (!request.starts_with(':')) {
    const Command& command = command_named(commands(), request);
    return command.run(arguments_for(command, words));
  }
  solved_.value().resources.restart();
  const NamedCoins named(solved_->names);
  const Progress progress(solved_->resources.solver());
  if (request == ":show" || request == ":prove") return write(words);
  caller.output = walk(words);
  return ExitStatus::ok;
}

ExitStatus Session::write(const std::vector<std::string>& words) {
  auto& [resources, solved, names] = *solved_;
  const Arguments arguments = arguments_for(command_named(commands(), "solve"), words);
  const Format format = format_from(arguments, kSolveFormats);
  if (format == Format::json || arguments.has("certificate")) check_listable(solved.rules);
  if (arguments.has("certificate")) {
    Output output(arguments.text("certificate"));
    return after_shortfalls(ExitStatus::ok, {certify(output, solved, resources)});
  }
  solved.blank = blank_from(arguments, format);
  Output output(arguments.text("output"));
  return after_shortfalls(ExitStatus::ok, {present(output, format, arguments, solved, resources)});
}

std::string Session::walk(const std::vector<std::string>& words) {
  const Watch watch = solved_->resources.watch();
  if (words[0] == ":child") return steps_.add_child(std::stoul(words.at(1)), words.at(2));
  SolveReport shown = solved_->report;
  unfold_strategy(shown, solved_->resources.solver());
  if (words[0] == ":cases")
    return std::to_string(shown.place ? shown.place->cases() : shown.root->knowledge().cases());
  return shown.place ? steps_.add(shown.place) : steps_.add(*shown.root);
}

}  // namespace assay::python
