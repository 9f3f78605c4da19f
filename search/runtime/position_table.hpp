#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "engine/model/placement.hpp"
#include "search/runtime/key.hpp"

namespace assay {

enum class Standing : std::uint8_t { open, won, lost };

// What the rounds of search from 0 to `effort` came to.
struct Decision {
  Standing standing = Standing::open;
  int effort = 0;
  Placement placement{};  // when won: the first weighing; empty when won on listed cases
  Count total = 0;        // only in the table of a search for the least average
};

// Decisions shared by all threads, in bounded memory. It may forget, but it compares whole keys and
// so never confuses.
class PositionTable {
 public:
  explicit PositionTable(std::size_t most_bytes);
  ~PositionTable();

  std::optional<Decision> find(const Key& key);
  void store(const Key& key, const Decision& decision);
  std::size_t bytes() const;

 private:
  struct Shard;
  Shard& shard_of(const Key& key) const;

  std::size_t generation_bytes_;
  std::unique_ptr<Shard[]> shards_;
};

}  // namespace assay
