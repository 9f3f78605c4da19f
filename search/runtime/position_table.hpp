#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "engine/rules/placement.hpp"
#include "search/runtime/key.hpp"
#include "search/runtime/result.hpp"

namespace assay {

// What the rounds of search from 0 to `effort` came to.
struct Decision {
  Result result{};
  int effort = 0;
  Count total = 0;  // only under a Key::of_total()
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
  class Generation;
  struct Shard;
  Shard& shard_of(const Key& key) const;

  std::size_t generation_bytes_;
  std::unique_ptr<Shard[]> shards_;
};

}  // namespace assay
