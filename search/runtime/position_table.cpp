#include "search/runtime/position_table.hpp"

#include <algorithm>
#include <mutex>
#include <string_view>
#include <vector>

namespace assay {
namespace {

constexpr std::size_t kShards = 64;

// How a record begins. A loss adds its ground to the last.
enum ResultCode : std::uint8_t { kOpen, kByWeighing, kOnListedCases, kLost };

}  // namespace

// An open-addressed index over records that lie end to end: key length, key, decision.
class PositionTable::Generation {
 public:
  std::size_t bytes() const { return records_.capacity() + slots_.capacity() * sizeof(Slot); }

  std::optional<Decision> find(const Key& key) {
    if (slots_.empty()) return std::nullopt;
    const Slot& slot = slot_of(key);
    if (slot.record == 0) return std::nullopt;
    const char* bytes = &records_[slot.record];
    const std::size_t length = take_number(bytes);
    bytes += length;
    const std::uint64_t code = take_number(bytes);
    Decision decision{.effort = static_cast<int>(take_number(bytes)), .total = take_number(bytes)};
    if (code >= kLost) decision.result = Loss(static_cast<Ground>(code - kLost));
    if (code == kOnListedCases) decision.result = Win(OnListedCases{});
    if (code != kByWeighing) return decision;
    Placement placement(take_number(bytes));
    for (Cut& cut : placement)
      cut = {static_cast<Coins>(take_number(bytes)), static_cast<Coins>(take_number(bytes))};
    decision.result = Win(std::move(placement));
    return decision;
  }

  void store(const Key& key, const Decision& decision) {
    if (2 * used_ >= slots_.size()) grow();
    Slot& slot = slot_of(key);
    const Slot fresh{static_cast<std::uint32_t>(key.hash),
                     static_cast<std::uint32_t>(records_.size())};
    put_number(records_, key.bytes.size());
    records_ += key.bytes;
    const Result& result = decision.result;
    const Placement* placement = result.won_by<Placement>();
    put_number(records_, result.lost() ? kLost + static_cast<int>(result.loss().ground())
                         : placement   ? kByWeighing
                         : result.won_by<OnListedCases>() ? kOnListedCases
                                                          : kOpen);
    put_number(records_, decision.effort);
    put_number(records_, decision.total);
    if (placement) {
      put_number(records_, placement->size());
      for (const Cut& cut : *placement) {
        put_number(records_, cut.left);
        put_number(records_, cut.right);
      }
    }
    used_ += slot.record == 0 ? 1 : 0;
    slot = fresh;
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t record = 0;  // an offset; 0 in a free slot
  };

  Slot& slot_of(const Key& key) {
    for (std::size_t i = key.hash;; ++i) {
      Slot& slot = slots_[i & (slots_.size() - 1)];
      if (slot.record == 0) return slot;
      if (slot.hash != static_cast<std::uint32_t>(key.hash)) continue;
      const char* bytes = &records_[slot.record];
      const std::size_t length = take_number(bytes);
      if (std::string_view(bytes, length) == key.bytes) return slot;
    }
  }

  void grow() {
    std::vector<Slot> larger(std::max<std::size_t>(16, 2 * slots_.size()));
    for (const Slot& slot : slots_) {
      if (slot.record == 0) continue;
      std::size_t i = slot.hash;
      while (larger[i & (larger.size() - 1)].record != 0) ++i;
      larger[i & (larger.size() - 1)] = slot;
    }
    slots_ = std::move(larger);
  }

  std::string records_ = " ";
  std::vector<Slot> slots_;
  std::size_t used_ = 0;
};

// When the young generation is full it replaces the old one. What is still in use gets copied back.
struct alignas(64) PositionTable::Shard {
  void store(const Key& key, const Decision& decision, std::size_t generation_bytes) {
    if (young.bytes() > generation_bytes) {
      std::swap(old, young);
      Generation empty;
      std::swap(young, empty);
    }
    young.store(key, decision);
  }

  std::mutex mutex;
  Generation young;
  Generation old;
};

// A shard has two generations, and each may double in size with its last record.
PositionTable::PositionTable(std::size_t most_bytes)
    : generation_bytes_(std::min(most_bytes / kShards / 4, std::size_t{1} << 30)),
      shards_(std::make_unique<Shard[]>(kShards)) {}

PositionTable::~PositionTable() = default;

PositionTable::Shard& PositionTable::shard_of(const Key& key) const {
  return shards_[(key.hash >> 32) % kShards];
}

std::optional<Decision> PositionTable::find(const Key& key) {
  Shard& shard = shard_of(key);
  const std::scoped_lock lock(shard.mutex);
  if (auto decision = shard.young.find(key)) return decision;
  auto decision = shard.old.find(key);
  if (decision) shard.store(key, *decision, generation_bytes_);
  return decision;
}

void PositionTable::store(const Key& key, const Decision& decision) {
  if (key.bytes.size() > generation_bytes_) return;
  Shard& shard = shard_of(key);
  const std::scoped_lock lock(shard.mutex);
  shard.store(key, decision, generation_bytes_);
}

std::size_t PositionTable::bytes() const {
  std::size_t sum = 0;
  for (std::size_t i = 0; i < kShards; ++i) {
    const std::scoped_lock lock(shards_[i].mutex);
    sum += shards_[i].young.bytes() + shards_[i].old.bytes();
  }
  return sum;
}

}  // namespace assay
