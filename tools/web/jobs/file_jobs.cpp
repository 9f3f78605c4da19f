#include <fmt/core.h>

#include <array>
#include <sstream>

#include "tools/assay/json/values.hpp"
#include "tools/assay/render/listing.hpp"
#include "tools/assay/solve/show.hpp"
#include "tools/assay/verify/report.hpp"
#include "tools/assay/wording/wording.hpp"
#include "tools/check/check.hpp"
#include "tools/web/jobs/jobs.hpp"

namespace assay::web {

using namespace cli;

namespace {

// A file is held in memory several times over on its way out of the engine.
constexpr std::streamsize kMostFileBytes = 32 << 20;

class FileBuffer : public std::stringbuf {
 private:
  int_type overflow(int_type next) override {
    if (pptr() - pbase() > kMostFileBytes) {
      throw BadInput(fmt::format("the file would be over {} MiB; the command line writes it",
                                 kMostFileBytes >> 20));
    }
    return std::stringbuf::overflow(next);
  }
};

std::string file_of(OpenPuzzle& puzzle, const std::string& format) {
  constexpr std::array kFormats{Format::text, Format::json, Format::svg, Format::latex};
  FileBuffer buffer;
  std::ostream out(&buffer);
  out.exceptions(std::ios::badbit);
  if (format == "json" || format == "certificate") check_listable(puzzle.rules());
  if (format == "certificate") {
    write_proof(out, puzzle.solved(), puzzle.solver(), puzzle.stop());
  } else {
    const Arguments asked({{"Output", {format_option(kFormats)}}}, {{"format", format}});
    show(out, format_from(asked, kFormats), puzzle.with_strategy(), puzzle.solver(), puzzle.stop());
  }
  return std::move(buffer).str();
}

Json judged_by_the_checker(std::string text) {
  std::istringstream in(std::move(text));
  const check::Report report = check::check(in);
  if (report.status == check::Status::refused) throw BadInput(report.text);
  const bool valid = report.status == check::Status::valid;
  return {{"valid", valid},
          {"summary", (valid ? "Verified: " : "The proof is wrong: ") + report.text},
          {"details", ""}};
}

}  // namespace

Json write_job(OpenPuzzle& puzzle, const Json& request) {
  return {{"text", file_of(puzzle, request.at("format"))}};
}

Json prove_job(OpenPuzzle& puzzle, const Json& /*request*/) {
  return judged_by_the_checker(file_of(puzzle, "certificate"));
}

Json check_job(OpenPuzzle& puzzle, const Json& request) {
  const std::string text = request.at("text");
  if (text.find("\"assay-certificate\"") != std::string::npos) return judged_by_the_checker(text);

  std::vector<OptionGroup> known = page_options();
  known.push_back({"Strategy", {dashes_option()}});
  Options options = puzzle.options();
  if (const std::string dashes = request.at("dashes"); !dashes.empty())
    options.emplace_back("dashes", dashes);
  const Submission submission =
      submission_in(text, "the solution", {known, options}, puzzle.stop().poll());
  const NamedCoins named(submission.draft.names);
  const VerifyReport findings = check_with_advice(submission, puzzle.solver(), puzzle.stop());
  std::ostringstream details;
  write_faults(details, findings);
  write_comment(details << '\n', describe(submission.rules));
  write_draft(details, submission.draft, submission.rules);
  return {{"valid", findings.faults.empty()},
          {"summary", describe(findings)},
          {"details", details.str()}};
}

}  // namespace assay::web
