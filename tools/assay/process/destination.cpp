#include "tools/assay/process/destination.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

#include "search/runtime/stop.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/signals.hpp"
#include "tools/assay/strings/quote.hpp"

namespace assay::cli {

namespace {

// Pipes, devices and open descriptors cannot be replaced, only written to.
bool names_a_stream(const std::string& path) {
  std::error_code ignored;
  return path == "/dev/stderr" || path.starts_with("/dev/fd/") ||
         (std::filesystem::exists(path, ignored) &&
          !std::filesystem::is_regular_file(path, ignored));
}

}  // namespace

Destination::Destination(const std::optional<std::string>& path) {
  const bool standard = !path || path == "-" || path == "/dev/stdout";
  label_ = standard ? "standard output" : quote_path(*path);
  if (standard || names_a_stream(*path)) {
    descriptor_ =
        standard ? dup(STDOUT_FILENO) : open(path->c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail();
  } else {
    choose_file(*path);
  }
}

Destination::~Destination() { close_and_drop_draft(); }

void Destination::choose_file(const std::filesystem::path& path) {
  // Replace the file that a link points to, and not the link.
  std::error_code error;
  target_ = is_symlink(path, error) ? weakly_canonical(path, error) : absolute(path, error);
  errno = error.value();
  if (error || (access(target_.c_str(), W_OK) != 0 && errno != ENOENT)) fail();
}

void Destination::try_out() {
  if (target_.empty()) return;
  write("\n");
  retract();
}

void Destination::open_draft() {
  // A random name, since processes on different hosts may share the folder.
  static thread_local std::mt19937_64 random(std::random_device{}());
  const auto draft = target_.parent_path() / fmt::format(".assay-{:016x}", random());
  descriptor_ = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor_ < 0) fail();
  draft_ = draft;
  if (struct stat earlier{}; stat(target_.c_str(), &earlier) == 0) {
    fchmod(descriptor_, earlier.st_mode & 0777);
  }
}

void Destination::write(std::string_view bytes) {
  if (descriptor_ < 0) open_draft();
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
      sent_ = target_.empty();
    } else if (errno != EINTR) {
      fail();
    } else if (interrupted()) {
      throw Stopped(StopCause::signal);
    }
  }
}

bool Destination::retract() {
  if (!target_.empty()) close_and_drop_draft();
  return !sent_;
}

void Destination::commit(bool durable) {
  if (target_.empty()) return;
  if (descriptor_ < 0) open_draft();
  if (durable && fdatasync(descriptor_) != 0) fail();
  if (rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

void Destination::close_and_drop_draft() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
  descriptor_ = -1;
  draft_.clear();
}

void Destination::fail() {
  const std::string cause = std::generic_category().message(errno);
  close_and_drop_draft();
  throw WriteFailed(fmt::format("cannot write {}: {}", label_, cause));
}

}  // namespace assay::cli
