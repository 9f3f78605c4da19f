#include "tools/assay/process/permissions.hpp"

#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <algorithm>
#include <string>
#include <string_view>

namespace assay::cli {

bool copy_permissions(const std::filesystem::path& model, int descriptor) {
  constexpr std::size_t kMostAttributeBytes = std::size_t{1} << 16;  // the kernel's limit
  struct stat wanted {};
  struct stat own {};
  if (stat(model.c_str(), &wanted) != 0 || fstat(descriptor, &own) != 0) return false;
  bool same = (own.st_uid == wanted.st_uid && own.st_gid == wanted.st_gid) ||
              fchown(descriptor, wanted.st_uid, wanted.st_gid) == 0;

  // A new file inherits the default ACL of its folder, which the model may have shed.
  fremovexattr(descriptor, "system.posix_acl_access");
  std::string names(kMostAttributeBytes, '\0');
  std::string value(kMostAttributeBytes, '\0');
  names.resize(std::max<ssize_t>(0, listxattr(model.c_str(), names.data(), names.size())));
  for (std::size_t at = 0; at < names.size(); at = names.find('\0', at) + 1) {
    const char* name = &names[at];
    const ssize_t size = getxattr(model.c_str(), name, value.data(), value.size());
    const bool copied = size >= 0 && fsetxattr(descriptor, name, value.data(), size, 0) == 0;
    same = same && (copied || !std::string_view(name).starts_with("system."));
  }
  fchmod(descriptor, wanted.st_mode & 0777);
  return same;
}

}  // namespace assay::cli
