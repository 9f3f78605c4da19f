#include <sstream>

#include "tools/check/check.hpp"
#include "tools/formats/verify/checked.hpp"
#include "tools/formats/verify/report.hpp"
#include "tools/web/jobs/jobs.hpp"

namespace assay::web {

using namespace formats;

namespace {

Json judged_by_the_checker(std::string text, const std::string& if_valid) {
  std::istringstream in(std::move(text));
  const check::Report report = check::check(in);
  if (report.status == check::Status::refused) throw BadInput(report.text);
  const bool valid = report.status == check::Status::valid;
  return {{"valid", valid},
          {"summary", (valid ? if_valid : "The proof is wrong: ") + report.text},
          {"details", ""}};
}

}  // namespace

Json prove_job(OpenPuzzle& puzzle, const Json& /*request*/) {
  return judged_by_the_checker(write_job(puzzle, {{"format", "certificate"}})["text"],
                               "Verified: ");
}

Json check_job(OpenPuzzle& puzzle, const Json& request) try {
  const std::string text = request.at("text");
  if (text.find("\"assay-certificate\"") != std::string::npos)
    return judged_by_the_checker(text, "Verified, for the puzzle that it states itself: ");

  std::vector<OptionGroup> known = page_options();
  known.push_back({"Strategy", {dashes_option()}});
  Options options = puzzle.options();
  if (const std::string dashes = request.at("dashes"); !dashes.empty())
    options.emplace_back("dashes", dashes);
  const Checked checked(text, "the solution", {known, options}, puzzle.subject().game,
                        &puzzle.solver(), puzzle.fresh_stop().deadline.has_value());
  const VerifyReport& findings = checked.findings();
  std::ostringstream details;
  write_faults(details, findings);
  checked.write_strategy(details << '\n');
  return {{"valid", findings.faults.empty()},
          {"summary", describe(findings)},
          {"details", details.str()}};
} catch (const UnreadableFile& refusal) {
  return {{"valid", false},
          {"summary", "There is no verdict: " + refusal.cause + '.'},
          {"details", refusal.understood}};
}

}  // namespace assay::web
