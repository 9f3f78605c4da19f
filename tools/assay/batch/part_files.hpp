// The finished parts of one puzzle and seed. Each process adds lines to a file of its own, and
// reads those of all others as it starts, so none needs a lock. docs/batch.md has the format.
#pragma once

#include <filesystem>
#include <fstream>
#include <mutex>
#include <string>
#include <unordered_map>

#include "search/runtime/part_store.hpp"
#include "tools/assay/options/namespace.hpp"

namespace assay::cli {

class PartFiles final : public PartStore {
 public:
  // Reports each file that has damaged lines, and does without those.
  explicit PartFiles(std::filesystem::path folder);

  std::optional<Decision> find(const Key& key) const override;

  // Throws WriteFailed.
  void keep(const Key& key, const Decision& decision) override;

 private:
  struct Part {
    std::string digest;  // of the key
    Decision decision;
  };

  bool read(const std::string& line);
  std::string checksum(const std::string& text) const;

  std::filesystem::path folder_;
  std::unordered_map<std::uint64_t, Part> parts_;  // by the hash of the key

  std::mutex mutex_;
  std::ofstream own_;
};

}  // namespace assay::cli
