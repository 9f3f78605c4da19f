#include "tools/assay/batch/part_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <random>
#include <sstream>
#include <utility>

#include "tools/assay/batch/store.hpp"
#include "tools/assay/process/output.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::cli {
PartFiles::PartFiles(std::filesystem::path folder) : folder_(std::move(folder)) {
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, missing)) {
    if (entry.path().extension() != ".parts" || !entry.is_regular_file()) continue;
    std::ifstream file(entry.path(), std::ios::binary);
    int damaged = 0;
    // A last line without its end is still being written, or its writer was killed.
    for (std::string line; std::getline(file, line) && !file.eof();) damaged += read(line) ? 0 : 1;
    if (damaged == 0) continue;
    report(fmt::format("{} has damaged or foreign parts ({}); doing without them",
                       quote_path(entry.path().string()), damaged));
  }
}

// The name of the folder holds the seed, on which the decisions depend.
std::string PartFiles::checksum(const std::string& text) const {
  return digest(folder_.filename().string() + ' ' + text);
}

bool PartFiles::read(const std::string& line) {
  const std::size_t last = line.rfind(' ');
  const std::string text = line.substr(0, last);
  if (last == std::string::npos || line.substr(last + 1) != checksum(text)) return false;

  std::istringstream words(text);
  std::uint64_t hash = 0;
  Part part;
  std::string standing;
  words >> hash >> part.digest >> standing >> part.decision.effort;
  if (!words) return false;
  Placement placement;
  for (Cut cut; words >> cut.left >> cut.right;) placement.push_back(cut);
  if (standing == "won") part.decision.result = Win(std::move(placement));
  if (standing == "lost") part.decision.result = stored_loss();

  // A task that stays open has a line for each round.
  const auto [known, fresh] = parts_.try_emplace(hash, part);
  const Decision& before = known->second.decision;
  if (!fresh && before.result.open() && before.effort <= part.decision.effort)
    known->second = std::move(part);
  return true;
}

std::optional<Decision> PartFiles::find(const Key& key) const {
  const auto known = parts_.find(key.hash);
  if (known == parts_.end() || known->second.digest != digest(key.bytes)) return std::nullopt;
  return known->second.decision;
}

void PartFiles::keep(const Key& key, const Decision& decision) {
  std::string text = fmt::format("{} {} {} {}", key.hash, digest(key.bytes),
                                 decision.result.won()    ? "won"
                                 : decision.result.lost() ? "lost"
                                                          : "open",
                                 decision.effort);
  if (const auto* placement = decision.result.won_by<Placement>())
    for (const Cut& cut : *placement) text += fmt::format(" {} {}", cut.left, cut.right);
  text += fmt::format(" {}\n", checksum(text));

  const std::scoped_lock lock(mutex_);
  if (!own_.is_open()) {
    create_store_folder(folder_);
    std::random_device random;
    own_.open(folder_ / fmt::format("{}-{:08x}{:08x}.parts", build_id(), random(), random()),
              std::ios::app);
  }
  if (own_ << text << std::flush) return;
  throw WriteFailed(
      fmt::format("cannot write in {}: {}", quote_path(folder_.string()), std::strerror(errno)));
}

}  // namespace assay::cli
