#include "tools/assay/commands/commands.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "assay/errors.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/resources.hpp"
#include "tools/formats/options/format.hpp"
#include "tools/formats/render/listing.hpp"
#include "tools/formats/render/presentation.hpp"
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/verify/report.hpp"
#include "tools/formats/wording/coin_names.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::cli {
namespace {

constexpr std::array kVerifyFormats{Format::text, Format::dot, Format::svg, Format::html,
                                    Format::latex};

void write_report(std::ostream& out, const Submission& submission, const VerifyReport& findings) {
  write_comment(out, describe(submission.rules));
  write_draft(out, submission.draft, submission.rules);
  out << '\n';
  write_findings(out, findings);
}

void write_picture(Output& output, Format format, const Submission& submission,
                   const VerifyReport& findings) {
  const Rules& rules = submission.rules;
  Draft draft = submission.draft;
  // A plan that stops short has no decoding table, so it is drawn as a tree with gaps.
  if (draft.plan && !findings.faults.empty()) {
    draft.plan = false;
    for (int at = 1; at < std::ssize(draft.entries); ++at) draft.entries[at - 1].next.fill(at);
  }
  const Presentation presentation{
      .puzzle = describe(rules),
      .verdict = (draft.title.empty() ? "" : draft.title + '\n') + describe(findings),
      .coins = rules.coins,
      .reference = rules.reference,
      .root = Node(Knowledge(rules), follow(draft)),
      .plan = draft.plan ? std::optional(plan_of(draft)) : std::nullopt,
      .whole = output.is_a_file()};
  const auto write = format == Format::dot     ? write_dot
                     : format == Format::svg   ? write_svg
                     : format == Format::latex ? write_latex
                                               : write_html;
  write(output.stream(), presentation);
}

// A line for each. A file that cannot be read does not hold up the others.
ExitStatus verify_each(const Arguments& arguments, Resources& resources) {
  Output output(arguments.text("output"));
  ExitStatus status = ExitStatus::ok;
  for (const std::string& path : arguments.operands()) {
    std::string line;
    try {
      const Stop stop = resources.fresh_stop();
      const Watch watch(stop.poll());
      const Submission submission = read_submission(path, arguments);
      const NamedCoins named(submission.draft.names);
      const VerifyReport findings =
          check_with_advice(submission, resources.solver(), resources.stop().deadline.has_value());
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
  Resources resources(arguments);
  if (arguments.operands().size() > 1) {
    if (format != Format::text)
      throw BadInput("several files get a line of text each; draw one file at a time");
    return verify_each(arguments, resources);
  }
  const Watch watch = resources.watch();
  const Submission submission = read_submission(arguments.operands().front(), arguments);
  const NamedCoins named(submission.draft.names);
  Output output(arguments.text("output"));
  const VerifyReport findings =
      check_with_advice(submission, resources.solver(), resources.stop().deadline.has_value());
  const bool valid = findings.faults.empty();
  if (format == Format::text) {
    write_report(output.stream(), submission, findings);
  } else {
    if (!valid || !findings.own_rules.empty()) write_findings(std::cerr, findings);
    if (!findings.only_gaps()) {
      report("a wrong strategy is not drawn, so nothing was written");
      return ExitStatus::wrong;
    }
    write_picture(output, format, submission, findings);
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
      .options = {rule_options(),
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
