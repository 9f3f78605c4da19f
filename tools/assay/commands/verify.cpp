#include "tools/assay/commands/commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "assay/errors.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/resources.hpp"
#include "tools/formats/games/game_options.hpp"
#include "tools/formats/options/format.hpp"
#include "tools/formats/render/listing.hpp"
#include "tools/formats/render/presentation.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/verify/checked.hpp"
#include "tools/formats/verify/report.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::cli {
namespace {

constexpr std::array kVerifyFormats{Format::text, Format::dot, Format::svg, Format::html,
                                    Format::latex};

Checked checked_file(const std::string& path, const Arguments& arguments,
                     const std::optional<games::Puzzle>& game, Resources& resources) {
  return {read_strategy_file(path),
          path,
          arguments,
          game,
          &resources.solver(),
          resources.stop().deadline.has_value()};
}

void write_report(std::ostream& out, const Checked& checked) {
  write_comment(out, checked.puzzle());
  checked.write_strategy(out);
  out << '\n';
  write_findings(out, checked.findings());
}

void write_picture(Output& output, Format format, const Checked& checked) {
  Presentation presentation = checked.presentation();
  presentation.whole = output.is_a_file();
  const auto write = format == Format::dot     ? write_dot
                     : format == Format::svg   ? write_svg
                     : format == Format::latex ? write_latex
                                               : write_html;
  write(output.stream(), presentation);
}

// A line for each. A file that cannot be read does not hold up the others.
ExitStatus verify_each(const Arguments& arguments, const std::optional<games::Puzzle>& game,
                       Resources& resources) {
  Output output(arguments.text("output"));
  ExitStatus status = ExitStatus::ok;
  for (const std::string& path : arguments.operands()) {
    std::string line;
    try {
      const Stop stop = resources.fresh_stop();
      const Watch watch(stop.poll());
      const Checked checked = checked_file(path, arguments, game, resources);
      const VerifyReport& findings = checked.findings();
      line = summary(findings);
      if (!findings.faults.empty()) status = std::max(status, ExitStatus::wrong);
    } catch (const UnreadableFile& refusal) {
      line = fmt::format("not read ({})", refusal.cause);
      status = std::max(status, ExitStatus::bad_input);
    } catch (const Stopped& stopped) {
      line = fmt::format("unknown ({})", to_text(stopped.cause()));
      status = ExitStatus::undecided;
    }
    output.stream() << printable(fmt::format("{}: {}", path, line)) << '\n';
  }
  output.commit(status == ExitStatus::undecided ? Extent::partial : Extent::whole);
  return status;
}

ExitStatus run_verify(const Arguments& arguments) {
  const Format format = format_from(arguments, kVerifyFormats);
  const std::optional<games::Puzzle> game = game_from(arguments);
  Resources resources(arguments);
  if (arguments.operands().size() > 1) {
    if (format != Format::text)
      throw BadInput("several files get a line of text each; draw one file at a time");
    return verify_each(arguments, game, resources);
  }
  const Watch watch = resources.watch();
  Output output(arguments.text("output"));
  const Checked checked = checked_file(arguments.operands().front(), arguments, game, resources);
  const VerifyReport& findings = checked.findings();
  const bool valid = findings.faults.empty();
  if (format == Format::text) {
    write_report(output.stream(), checked);
  } else {
    if (!valid || !findings.own_rules.empty()) write_findings(std::cerr, findings);
    if (!findings.only_gaps()) {
      report("a wrong strategy is not drawn, so nothing was written");
      return ExitStatus::wrong;
    }
    write_picture(output, format, checked);
  }
  output.commit();
  return valid ? ExitStatus::ok : ExitStatus::wrong;
}

}  // namespace

Command verify_command() {
  return {
      .name = "verify",
      .usage = "RULES [--weighings W] FILE...",
      .summary = "Check a typed or JSON strategy.",
      .details =
          "FILE is a solution as it was written: a list of weighings (1 2 v 3 4), a tree in signs "
          "or sentences, a grid, or a JSON result, whose own rules count only where the options "
          "state no puzzle. - is standard "
          "input. Several files get one line each. A valid or incomplete strategy can also be "
          "drawn, or made a page.",
      .options = {rule_or_game_options(),
                  {"Strategy", {budget_option(), dashes_option()}},
                  {"Output", {format_option(kVerifyFormats), output_option(), letters_option()}},
                  resource_options()},
      .operand = "FILE",
      .examples = {"assay verify --coins 12 --weighings 3 mine.txt",
                   "assay solve --coins 12 | assay verify --coins 12 -",
                   "assay verify --coins 12 mine.txt -o mine.svg"},
      .run = run_verify};
}

}  // namespace assay::cli
