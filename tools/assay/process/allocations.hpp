// A Stop sees memory only when it is polled, and one large allocation could leap past the limit
// between two polls. So the program's operator new asks first, and throws std::bad_alloc if
// refused.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <new>

namespace assay::cli {

// Of the whole process. At first there is no limit.
void limit_allocations(std::size_t bytes);

// Whether the process may take `bytes` more.
bool within_limit(std::size_t bytes);

// For operator new. The memory is malloc's.
inline void* allocate_within_limit(std::size_t bytes) {
  constexpr std::size_t kLarge = std::size_t{1} << 20;
  const bool allowed = bytes < kLarge || within_limit(bytes);
  void* memory = allowed ? std::malloc(bytes > 0 ? bytes : 1) : nullptr;
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

// Hands freed memory back to the system, so that it no longer counts against the limit.
void release_free_memory();

}  // namespace assay::cli
