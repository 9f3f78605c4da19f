#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include "tools/assay/options/namespace.hpp"

namespace assay::cli {

// Waits until the names in a folder are on the disk, as far as its file system can.
void sync_folder(const std::filesystem::path& folder);

// The system calls under an Output. A regular file is written as a draft beside it, which then
// takes its name in one step. Every failure throws WriteFailed.
class Destination {
 public:
  explicit Destination(const std::optional<std::string>& path);
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  ~Destination();

  // Finds a bad folder, a full disk or an owner that cannot be kept now, and leaves no draft about
  // during a long search.
  void try_out();

  // Where the target holds anything, turns to a new file beside it, and returns that file's name.
  std::optional<std::string> step_aside();

  void write(std::string_view bytes);
  bool retract();

  // Unless `durable`, a power cut soon after may leave the earlier file, or an empty one.
  void commit(bool durable = true);

 private:
  bool open_draft();  // false if it lacks the permissions of the target
  void close_and_drop_draft();
  [[noreturn]] void fail();

  std::string label_;             // for messages
  std::filesystem::path target_;  // empty when bytes go straight to `descriptor_`
  std::filesystem::path draft_;   // empty until the first write
  int descriptor_ = -1;
  std::string* handed_to_ = nullptr;  // a Caller's, in place of standard output
  bool sent_ = false;                 // whether any bytes have left for good
};

}  // namespace assay::cli
