#include "tools/assay/process/file_roles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "assay/errors.hpp"
#include "tools/assay/process/paths.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::cli {
namespace {

struct FileUse {
  std::string label;
  FileRole role;
  std::string path;
};

std::vector<FileUse> file_uses(const Command& command, const Arguments& arguments) {
  std::vector<FileUse> uses;
  for (const std::string& path : arguments.operands()) {
    uses.push_back({std::string(command.operand), FileRole::read, path});
  }
  for (const OptionGroup& group : command.options) {
    for (const Option& option : group.options) {
      if (option.role == FileRole::none || !arguments.has(option.name)) continue;
      uses.push_back({fmt::format("--{}", option.name), option.role, *arguments.text(option.name)});
    }
  }
  if (!arguments.has("output")) uses.push_back({"the result", FileRole::written, "-"});
  return uses;
}

// A store owns its folder's name, and the folder of each version in it.
bool belongs_to_store(const std::filesystem::path& file, const std::string& store) {
  std::error_code error;
  const std::filesystem::path inside =
      weakly_canonical(file, error)
          .lexically_relative(weakly_canonical(std::filesystem::absolute(store), error));
  const std::string first = inside.empty() ? "" : inside.begin()->string();
  return first == "." || (first.size() > 1 && first[0] == 'v' &&
                          first.find_first_not_of("0123456789", 1) == std::string::npos);
}

// Whether writing `written` would cost `other` its contents.
bool spoils(const FileUse& written, const FileUse& other) {
  const bool both_written = other.role == FileRole::written;
  const std::optional<int> descriptor = descriptor_of(written.path);
  if (both_written && descriptor && descriptor == descriptor_of(other.path)) return true;
  const std::filesystem::path target = replaced_by(written.path);
  if (target.empty()) return false;
  if (other.role == FileRole::store) return belongs_to_store(target, other.path);
  if (both_written && other.path == "-") return false;
  const std::string path = other.path == "-" ? "/dev/stdin" : other.path;
  std::error_code missing;
  return equivalent(target, path, missing) || (both_written && target == replaced_by(path));
}

// All that assay writes is text, so it is a slip to give it a document or an archive to replace.
void refuse_unless_text(const FileUse& written) {
  std::string start(std::size_t{1} << 12, ' ');
  std::ifstream(replaced_by(written.path), std::ios::binary).read(start.data(), std::ssize(start));
  if (start.find('\0') == std::string::npos && !start.starts_with("%PDF")) return;
  throw BadInput(fmt::format("{} is not a text file, and would be lost: give {} another name",
                             quote_path(written.path), written.label));
}

}  // namespace

void check_file_roles(const Command& command, const Arguments& arguments) {
  const std::vector<FileUse> uses = file_uses(command, arguments);
  for (const FileUse& written : uses) {
    for (const FileUse& other : uses) {
      if (written.role != FileRole::written || &written == &other || !spoils(written, other))
        continue;
      throw BadInput(fmt::format(
          "{} and {} lead to the same place, {}, and one would be lost: give {} another name",
          written.label, other.label, quote_path(written.path), written.label));
    }
    if (written.role == FileRole::written) refuse_unless_text(written);
  }
}

}  // namespace assay::cli
