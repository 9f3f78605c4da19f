#include "tools/assay/commands/commands.hpp"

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

constexpr std::array kVerifyFormats{Format::text, Format::csv,  Format::dot,
                                    Format::svg,  Format::html, Format::latex};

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

void write_picture(Output& output, Format format, const Checked& checked, bool blank) {
  Presentation presentation = checked.presentation();
  presentation.whole = output.is_a_file();
  presentation.blank = blank;
  if (blank) presentation.verdict.clear();
  const auto write = format == Format::dot     ? write_dot
                     : format == Format::svg   ? write_svg
                     : format == Format::latex ? write_latex
                     : format == Format::text  ? write_text
                                               : write_html;
  write(output.stream(), presentation);
}

// A line for each. A file that cannot be read does not hold up the others.
ExitStatus verify_each(const Arguments& arguments, Format format,
                       const std::optional<games::Puzzle>& game, Resources& resources) {
  Output output(arguments.text("output"));
  ExitStatus status = ExitStatus::ok;
  const auto marking_of = [&](const std::string& path) -> Marking {
    try {
      const Stop stop = resources.fresh_stop();
      const Watch watch(stop.poll());
      const Checked checked = checked_file(path, arguments, game, resources);
      if (!checked.findings().faults.empty()) status = std::max(status, ExitStatus::wrong);
      return Marking::of(path, checked.findings());
    } catch (const UnreadableFile& refusal) {
      status = std::max(status, ExitStatus::bad_input);
      return {path, "not read", refusal.cause};
    } catch (const Stopped& stopped) {
      status = ExitStatus::undecided;
      return {path, "unknown", std::string(to_text(stopped.cause()))};
    }
  };
  for (const std::string& path : arguments.operands()) {
    const Marking marking = marking_of(path);
    if (format == Format::csv && &path == arguments.operands().data())
      output.stream() << kMarkingColumns << '\n';
    output.stream() << (format == Format::csv ? to_csv(marking) : to_text(marking)) << '\n';
  }
  output.commit(status == ExitStatus::undecided ? Extent::partial : Extent::whole);
  return status;
}

ExitStatus run_verify(const Arguments& arguments) {
  const Format format = format_from(arguments, kVerifyFormats);
  const std::optional<games::Puzzle> game = game_from(arguments);
  Resources resources(arguments);
  const bool blank = blank_from(arguments, format);
  if (arguments.operands().size() > 1 || format == Format::csv) {
    if (blank || (format != Format::text && format != Format::csv))
      throw BadInput("several files get a line of text or CSV each; draw one file at a time");
    return verify_each(arguments, format, game, resources);
  }
  const Watch watch = resources.watch();
  Output output(arguments.text("output"));
  const Checked checked = checked_file(arguments.operands().front(), arguments, game, resources);
  const VerifyReport& findings = checked.findings();
  const bool valid = findings.faults.empty();
  if (format == Format::text && !blank) {
    write_report(output.stream(), checked);
  } else {
    if (!valid || !findings.own_rules.empty()) write_findings(std::cerr, findings);
    if (!findings.only_gaps() && (blank || format == Format::html)) {
      report(
          "a wrong strategy makes no page or worksheet, so nothing was written; svg, dot and latex "
          "mark its faults");
      return ExitStatus::wrong;
    }
    write_picture(output, format, checked, blank);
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
          "or sentences, a recipe by groups, a grid, or a JSON result, whose own rules count only "
          "where the options "
          "state no puzzle. - is standard input. Several files get one line each, of text or CSV. "
          "A strategy can also be drawn, with any faults marked, or made a page.",
      .options = {rule_or_game_options(),
                  {"Strategy", {budget_option(), dashes_option()}},
                  {"Output",
                   {format_option(kVerifyFormats), output_option(), letters_option(),
                    blank_option()}},
                  resource_options()},
      .operand = "FILE",
      .examples = {"assay verify --coins 12 --weighings 3 mine.txt",
                   "assay solve --coins 12 | assay verify --coins 12 -",
                   "assay verify --coins 12 mine.txt -o mine.svg",
                   "assay verify --coins 12 mine.txt yours.txt -o marks.csv"},
      .run = run_verify};
}

}  // namespace assay::cli
