#include "tools/assay/process/paths.hpp"

#include <unistd.h>

#include <string>
#include <system_error>

namespace assay::cli {
namespace {

namespace fs = std::filesystem;

bool names_a_descriptor(const fs::path& file) {
  return file.string().starts_with("/proc/") && file.parent_path().filename() == "fd";
}

// weakly_canonical() does not follow a link to a file that is not there yet, and it does follow
// the link of a descriptor.
fs::path past_links(const std::string& path) {
  constexpr int kMostLinks = 40;
  fs::path file = fs::absolute(path);
  for (int links = 0;; ++links) {
    std::error_code error;
    if (const fs::path folder = canonical(file.parent_path(), error); !error)
      file = folder / file.filename();
    if (links == kMostLinks || names_a_descriptor(file) || !is_symlink(file, error)) return file;
    file = file.parent_path() / read_symlink(file);
  }
}

}  // namespace

std::optional<int> descriptor_of(const std::optional<std::string>& path) {
  if (!path || path == "-" || path == "/dev/stdout") return STDOUT_FILENO;
  std::error_code missing;
  const fs::path file = past_links(*path);
  if (file.string().starts_with("/proc/" + std::to_string(getpid()) + '/') &&
      names_a_descriptor(file) && is_symlink(file, missing))
    return std::stoi(file.filename());
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    if (is_regular_file(file, missing) &&
        equivalent(file, "/proc/self/fd/" + std::to_string(stream), missing))
      return stream;
  }
  return std::nullopt;
}

fs::path replaced_by(const std::optional<std::string>& path) {
  if (descriptor_of(path)) return {};
  std::error_code error;
  fs::path file = past_links(*path);
  if (names_a_descriptor(file) || (exists(file, error) && !is_regular_file(file, error))) return {};
  return file;
}

}  // namespace assay::cli
