// Finished cells on disk, one small file each:
//
//   DIR/v1/FAMILY/w3/coins13-ref0.cell     the verdict, with its rules, its build and a checksum
//   DIR/v1/FAMILY/w3/coins13-ref0.jsonl    its certificate, on request
//
// FAMILY is a hash of the other rules, or of a listed game. A file appears in one step and its
// bytes depend only on the cell and the build, so any number of processes may share a store without
// locks.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "assay/solve.hpp"
#include "engine/games/puzzle.hpp"
#include "tools/assay/options/namespace.hpp"

namespace assay::cli {

// SHA-1, written as a UUID.
std::string digest(const std::string& text);

// Throws WriteFailed.
void create_store_folder(const std::filesystem::path& folder);

// Where a store keeps a puzzle, and how its cells state it.
struct Shelf {
  Shelf(const Rules& rules);                  // throws BadInput if they are too long to state
  explicit Shelf(const games::Puzzle& game);  // by a hash, as its table may be large

  std::string puzzle;
  std::string family;
  std::string stem;
  int version = 1;  // of its certificates
};

class Store {
 public:
  // Creates the folder if need be. Throws WriteFailed unless it can be written, and BadInput
  // if it is of a later version.
  explicit Store(const std::filesystem::path& folder);

  // Nothing when the entry is missing, or damaged, which is reported. Throws BadInput on one of a
  // later version.
  std::optional<Solution> load(const Shelf& shelf, Budget budget) const;

  // The budgets under which this puzzle may have an entry.
  std::vector<Budget> budgets(const Shelf& shelf) const;

  // False when it is missing, or cut off, which is reported.
  bool has_certificate(const Shelf& shelf, Budget budget) const;

  // Requires a decided solution. `durable` waits for the disk, which only a costly cell is worth.
  void save(const Shelf& shelf, const Solution& solution, bool durable) const;

  // The folders above it exist once the cell is saved.
  std::filesystem::path certificate_path(const Shelf& shelf, Budget budget) const;

  // For PartFiles. It may not exist yet.
  std::filesystem::path parts_folder(const Shelf& shelf, std::uint64_t seed) const;

 private:
  std::filesystem::path entry_path(const Shelf& shelf, Budget budget) const;

  std::filesystem::path root_;
};

}  // namespace assay::cli
