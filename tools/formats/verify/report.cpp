#include "tools/formats/verify/report.hpp"

#include <fmt/format.h>

#include <ostream>

#include "tools/formats/strings/escape.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {

std::string describe(const VerifyReport& findings) {
  const auto& faults = findings.faults;
  if (faults.empty()) {
    return fmt::format("The strategy is valid: it settles every case within {}.",
                       counted(findings.weighings, findings.noun));
  }
  const bool missing = findings.only_gaps();
  return fmt::format("The strategy is {}: it has {}{}.", missing ? "incomplete" : "wrong",
                     faults.size() == kMaxFaults ? "at least " : "",
                     counted(std::ssize(faults), missing ? "gap" : "fault"));
}

Marking Marking::of(std::string file, const VerifyReport& findings) {
  const WordedFault* const fault = findings.chief_fault();
  std::string all;
  for (const std::string& sentence : {fault != nullptr ? elided(fault->text, 200) + '.' : "",
                                      findings.advice, findings.own_rules})
    all.append(all.empty() || sentence.empty() ? "" : " ").append(sentence);
  if (!all.empty()) all.pop_back();
  return {std::move(file),
          findings.faults.empty() ? "valid"
          : findings.only_gaps()  ? "incomplete"
                                  : "wrong",
          all, findings};
}

std::string to_text(const Marking& marking) {
  const auto& [file, verdict, remark, findings] = marking;
  return printable(
      fmt::format("{}: {}{}{}", file, verdict,
                  verdict == "valid" ? " in " + counted(findings->weighings, findings->noun) : "",
                  remark.empty() ? "" : " (" + remark + ')'));
}

std::string to_csv(const Marking& marking) {
  const auto& [file, verdict, remark, findings] = marking;
  const int line = findings && !findings->faults.empty() ? findings->chief_fault()->line : 0;
  return fmt::format("{},{},{},{},{},{}", csv_cell(file), verdict,
                     verdict == "valid" ? std::to_string(findings->weighings) : "",
                     findings ? std::to_string(findings->faults.size()) : "",
                     line > 0 ? std::to_string(line) : "", csv_cell(remark));
}

void write_findings(std::ostream& out, const VerifyReport& findings) {
  write_faults(out << describe(findings) << '\n', findings);
}

void write_faults(std::ostream& out, const VerifyReport& findings) {
  if (!findings.own_rules.empty()) out << printable(findings.own_rules) << '\n';
  if (!findings.advice.empty()) out << findings.advice << '\n';
  for (const WordedFault& fault : findings.faults) {
    out << "  " << fault.text << ".\n";
    if (!fault.source.empty())
      out << fmt::format("    Line {} reads: {}\n", fault.line,
                         printable(elided(fault.source, 160)));
  }
  if (!findings.faults.empty() && findings.only_gaps()) {
    out << fmt::format(
        "For the whole of a missing branch, give assay solve each {} on the way there, like "
        "--after {}.\n",
        findings.noun.substr(findings.noun.rfind(' ') + 1), findings.after_example);
  }
}

}  // namespace assay::formats
