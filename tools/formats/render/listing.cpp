#include "tools/formats/render/listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

#include "tools/formats/strings/escape.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kWidestAligned = 48;

// A sentence stays on one line, where a script can find it.
constexpr std::size_t kWidestComment = 400;

}  // namespace

void write_listing(std::ostream& out, const Listing& listing) {
  std::size_t width = 0;
  for (const ListedLine& line : listing) {
    if (line.text.size() <= kWidestAligned) width = std::max(width, line.text.size());
  }
  for (const auto& [text, comment] : listing) {
    out << (comment.empty() ? text : fmt::format("{:{}}  # {}", text, width, comment)) << '\n';
  }
}

void write_comment(std::ostream& out, std::string_view text) {
  for (const std::string& line : wrapped(text, kWidestComment)) {
    out << (line.empty() ? "#" : "# ") << line << '\n';
  }
}

std::string branch_lead(std::size_t depth, std::string_view sign) {
  return std::string(2 * depth, ' ').append(sign) + ' ';
}

}  // namespace assay::formats
