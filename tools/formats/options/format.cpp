#include "tools/formats/options/format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "assay/answer.hpp"
#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
#include "tools/formats/strings/numbers.hpp"

template <>
inline constexpr auto assay::kNames<assay::formats::Format> = std::to_array<std::string_view>(
    {"text", "json", "csv", "markdown", "dot", "svg", "html", "latex", "bfile", "recipe"});

namespace assay::formats {
namespace {

// Files that assay does not write, and the way to them from one that it does.
struct Conversion {
  std::string_view extensions;
  Format from;
  std::string_view how;
  bool is_text = false;  // so --format may choose what such a file gets
};

constexpr std::array kConversions{
    Conversion{"pdf png ps eps", Format::svg, "convert that with rsvg-convert or Inkscape"},
    Conversion{"jpg jpeg gif webp bmp tif tiff", Format::svg, "convert that with ImageMagick"},
    Conversion{"xlsx xls ods numbers", Format::csv, "open that in a spreadsheet"},
    Conversion{"tsv", Format::csv, "open that in a spreadsheet", true},
    Conversion{"docx doc odt rtf pptx pdf", Format::markdown, "convert that with pandoc"},
    Conversion{"xml yaml yml toml jsonl", Format::json, "convert that with yq", true}};

std::string extension_of_output(const Arguments& arguments) {
  const std::filesystem::path path = arguments.text("output").value_or("");
  std::string extension = path.extension().string().erase(0, 1);
  for (char& letter : extension) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return extension;
}

Format format_of_extension(std::string_view extension) {
  if (extension == "md") return Format::markdown;
  if (extension == "gv") return Format::dot;
  if (extension == "htm") return Format::html;
  if (extension == "tex") return Format::latex;
  return named<Format>(extension).value_or(Format::text);
}

bool converts_to(const Conversion& conversion, std::string_view extension) {
  return std::ranges::count(pieces(conversion.extensions, " "), extension) > 0;
}

std::string choose_from(std::span<const Format> offered) {
  return "choose --format from " + joined(format_option(offered).choices, ", ");
}

std::string way_to(std::string_view extension, std::span<const Format> offered) {
  for (const Conversion& conversion : kConversions) {
    if (converts_to(conversion, extension) && std::ranges::count(offered, conversion.from) > 0) {
      return fmt::format("use --format {}, and {}", name(conversion.from), conversion.how);
    }
  }
  const bool sheet = std::ranges::any_of(kConversions, [&](const Conversion& conversion) {
    return conversion.from == Format::csv && converts_to(conversion, extension);
  });
  return choose_from(offered) + (sheet ? ", or use assay table --format csv" : "");
}

}  // namespace

Option format_option(std::span<const Format> offered) {
  Option option{"format", "F", "By default, the extension of --output tells; else it is text."};
  for (const Format format : offered) option.choices.push_back(name(format));
  return option;
}

Option blank_option() {
  return {"blank", "",
          "Make a worksheet: a tree with only its shape, or a plan without its answers."};
}

bool blank_from(const Arguments& arguments, Format format) {
  constexpr std::array kOnPaper{Format::text, Format::dot, Format::svg, Format::latex};
  if (arguments.has("blank") && std::ranges::count(kOnPaper, format) == 0)
    throw BadInput("--blank makes a worksheet: " + choose_from(kOnPaper));
  return arguments.has("blank");
}

Format format_from(const Arguments& arguments, std::span<const Format> offered) {
  const std::string extension = extension_of_output(arguments);
  const auto word = arguments.text("format");
  const Format format = word ? *named<Format>(*word) : format_of_extension(extension);
  const bool foreign = std::ranges::any_of(kConversions, [&](const Conversion& conversion) {
    return converts_to(conversion, extension) && !(word && conversion.is_text);
  });
  if (!foreign && std::ranges::count(offered, format) > 0) return format;
  throw BadInput(fmt::format("this command does not write {}: {}",
                             foreign ? '.' + extension : std::string(name(format)),
                             way_to(extension, offered)));
}

}  // namespace assay::formats
