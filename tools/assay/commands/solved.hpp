// What `solve` does with a puzzle after the search. A Caller may ask for each step again.
#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <string>

#include "assay/draft.hpp"
#include "tools/assay/options/command.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/resources.hpp"
#include "tools/formats/options/format.hpp"
#include "tools/formats/solve/report.hpp"

namespace assay::cli {

inline constexpr std::array kSolveFormats{Format::text, Format::recipe, Format::json, Format::dot,
                                          Format::svg,  Format::html,   Format::latex};

struct Solved {
  explicit Solved(const Arguments& arguments) : resources(arguments) {}

  Resources resources;
  SolveReport report;
  CoinNames names;
};

// The command `solve`.
ExitStatus solve_and_keep(const Arguments& arguments, std::optional<Solved>& kept);

// A part of the job that was left undone, although the verdict stands.
struct Shortfall {
  ExitStatus status;
  std::string message;
};

std::optional<Shortfall> certify(Output& output, const SolveReport& solved, Resources& resources);
std::optional<Shortfall> present(Output& output, Format format, const Arguments& arguments,
                                 SolveReport solved, Resources& resources);

// Reports them. The first gives the status, if that was ok.
ExitStatus after_shortfalls(ExitStatus status,
                            std::initializer_list<std::optional<Shortfall>> shortfalls);

}  // namespace assay::cli
