#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace assay::cli {

// The system calls under an Output. A regular file is written as a draft beside it, which then
// takes its name in one step. Every failure throws WriteFailed.
class Destination {
 public:
  explicit Destination(const std::optional<std::string>& path);
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  ~Destination();

  // Finds a bad folder or a full disk now, and leaves no draft about during a long search.
  void try_out();

  void write(std::string_view bytes);
  bool retract();

  // Unless `durable`, a power cut soon after may leave the name on an empty file.
  void commit(bool durable = true);

 private:
  void choose_file(const std::filesystem::path& path);
  void open_draft();
  void close_and_drop_draft();
  [[noreturn]] void fail();

  std::string label_;             // for messages
  std::filesystem::path target_;  // empty when bytes go straight to `descriptor_`
  std::filesystem::path draft_;   // empty until the first write
  int descriptor_ = -1;
  bool sent_ = false;  // whether any bytes have left for good
};

}  // namespace assay::cli
