#include "tools/assay/options/format.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "engine/base/errors.hpp"
#include "engine/base/joined.hpp"
#include "engine/game/names.hpp"

template <>
inline constexpr auto assay::kNames<assay::cli::Format> =
    std::to_array<std::string_view>({"text", "json", "csv", "markdown", "dot", "svg", "html"});

namespace assay::cli {
namespace {

Format format_of_file(const std::filesystem::path& path) {
  std::string extension = path.extension().string().erase(0, 1);
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  if (extension == "md") return Format::markdown;
  if (extension == "gv") return Format::dot;
  if (extension == "htm") return Format::html;
  return named<Format>(extension).value_or(Format::text);
}

}  // namespace

Option format_option(std::span<const Format> offered) {
  Option option{"format", "F", "By default, the extension of --output tells; else it is text."};
  for (const Format format : offered) option.choices.push_back(name(format));
  return option;
}

Format format_from(const Arguments& arguments, std::span<const Format> offered) {
  if (const auto word = arguments.text("format")) return *named<Format>(*word);
  const Format format = format_of_file(arguments.text("output").value_or(""));
  if (std::ranges::count(offered, format) == 0) {
    throw BadInput(fmt::format("this command does not write {}: choose --format from {}",
                               name(format), joined(format_option(offered).choices, ", ")));
  }
  return format;
}

}  // namespace assay::cli
