#include "tools/assay/process/destination.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>

#include "assay/stop.hpp"
#include "tools/assay/process/caller.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/assay/process/paths.hpp"
#include "tools/assay/process/permissions.hpp"
#include "tools/assay/process/signals.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::cli {

// fsync(2): syncing a file does not sync its entry in the folder.
void sync_folder(const std::filesystem::path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

Destination::Destination(const std::optional<std::string>& path)
    : label_(path.value_or("-") == "-" ? "standard output" : quote_path(*path)),
      target_(replaced_by(path)) {
  if (Caller* caller = Caller::current(); caller != nullptr && path.value_or("-") == "-") {
    handed_to_ = &caller->output;
  } else if (target_.empty()) {
    const std::optional<int> own = descriptor_of(path);
    descriptor_ = own ? dup(*own) : open(path->c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail();
  } else if (access(target_.c_str(), W_OK) != 0 && errno != ENOENT) {
    fail();
  }
}

Destination::~Destination() { close_and_drop_draft(); }

void Destination::try_out() {
  if (target_.empty()) return;
  if (!open_draft()) {
    close_and_drop_draft();
    throw WriteFailed(fmt::format(
        "cannot replace {} and keep its owner and permissions: remove it, or give another name",
        label_));
  }
  write("\n");
  retract();
}

std::optional<std::string> Destination::step_aside() {
  std::error_code missing;
  if (target_.empty() || file_size(target_, missing) == 0 || missing) return std::nullopt;
  if (descriptor_ < 0) open_draft();
  for (int number = 1;; ++number) {
    const std::string name =
        fmt::format("{}.partial{}{}", target_.stem().string(),
                    number > 1 ? fmt::format("-{}", number) : "", target_.extension().string());
    // Creating it claims the name, whatever other runs do meanwhile.
    const std::filesystem::path beside = target_.parent_path() / name;
    if (const int claim = open(beside.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0600); claim >= 0) {
      close(claim);
      target_ = beside;
      return name;
    }
    if (errno != EEXIST) fail();
  }
}

bool Destination::open_draft() {
  // A random name, since processes on different hosts may share the folder.
  static thread_local std::mt19937_64 random(std::random_device{}());
  const auto draft = target_.parent_path() / fmt::format(".assay-{:016x}", random());
  const bool replaces = access(target_.c_str(), F_OK) == 0;
  descriptor_ =
      open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
  if (descriptor_ < 0) fail();
  draft_ = draft;
  return !replaces || copy_permissions(target_, descriptor_);
}

void Destination::write(std::string_view bytes) {
  if (handed_to_ != nullptr) return void(handed_to_->append(bytes));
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
  if (handed_to_ != nullptr) handed_to_->clear();
  if (!target_.empty()) close_and_drop_draft();
  return !sent_;
}

void Destination::commit(bool durable) {
  if (target_.empty()) return;
  if (descriptor_ < 0) open_draft();
  if (durable && fdatasync(descriptor_) != 0) fail();
  if (rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
  if (durable) sync_folder(target_.parent_path());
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
