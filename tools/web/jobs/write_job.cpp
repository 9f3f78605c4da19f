#include <fmt/format.h>

#include <array>
#include <sstream>

#include "search/bounds/counting.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/render/handout.hpp"
#include "tools/formats/solve/show.hpp"
#include "tools/web/jobs/jobs.hpp"

namespace assay::web {

using namespace formats;

namespace {

// A file is held in memory several times over on its way out of the engine.
constexpr std::streamsize kMostFileBytes = 32 << 20;

constexpr Count kFewestBytesOfALeaf = 50;  // in JSON, with its share of the weighings above it

[[noreturn]] void refuse_the_file() {
  throw BadInput(fmt::format("the file would be over {} MiB, which is too large for a page",
                             kMostFileBytes >> 20));
}

void require_room_for_json(const SolveReport& solved) {
  if (solved.rules.truth) return;
  const Count leaves = solved.root    ? count_answers(solved.root->knowledge())
                       : solved.place ? solved.place->fewest_leaves()
                                      : 0;
  if (leaves > kMostFileBytes / kFewestBytesOfALeaf) refuse_the_file();
}

class FileBuffer : public std::stringbuf {
 private:
  int_type overflow(int_type next) override {
    if (pptr() - pbase() > kMostFileBytes) refuse_the_file();
    return std::stringbuf::overflow(next);
  }
};

std::string file_of(OpenPuzzle& puzzle, const std::string& format, bool whole) {
  constexpr std::array kFormats{Format::text, Format::recipe, Format::json, Format::svg,
                                Format::latex};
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
    if (format == "json") require_room_for_json(solved);
    show(out, format_from(asked, kFormats), solved, puzzle.solver());
  }
  return std::move(buffer).str();
}

}  // namespace

Json write_job(OpenPuzzle& puzzle, const Json& request) {
  std::string text = file_of(puzzle, request.at("format"), request.value("whole", true));
  const bool shortened =
      request.at("format") != "json" && text.find(kDecodingLeftOut) != std::string::npos;
  return {{"text", std::move(text)},
          {"lacks",
           shortened ? "it has all of the plan, but the decoding table is too long for it" : ""}};
}

}  // namespace assay::web
