#include <fmt/core.h>

#include <array>
#include <sstream>

#include "tools/formats/json/values.hpp"
#include "tools/formats/solve/show.hpp"
#include "tools/web/jobs/jobs.hpp"

namespace assay::web {

using namespace formats;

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

std::string file_of(OpenPuzzle& puzzle, const std::string& format, bool whole) {
  constexpr std::array kFormats{Format::text, Format::json, Format::svg, Format::latex};
  FileBuffer buffer;
  std::ostream out(&buffer);
  out.exceptions(std::ios::badbit);
  if (format == "json" || format == "certificate") check_listable(puzzle.subject().rules);
  if (format == "certificate") {
    write_proof(out, puzzle.decided(), puzzle.solver());
  } else {
    const Arguments asked({{"Output", {format_option(kFormats)}}}, {{"format", format}});
    SolveReport solved = puzzle.with_strategy();
    solved.whole = whole;
    show(out, format_from(asked, kFormats), solved, puzzle.solver());
  }
  return std::move(buffer).str();
}

}  // namespace

Json write_job(OpenPuzzle& puzzle, const Json& request) {
  return {{"text", file_of(puzzle, request.at("format"), request.value("whole", true))}};
}

}  // namespace assay::web
