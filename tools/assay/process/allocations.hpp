// A Stop sees memory only when it is polled, and one large allocation could leap past the limit
// between two polls. So the program's operator new asks first, and throws std::bad_alloc if
// refused.
#pragma once

#include <cstddef>

namespace assay::cli {

inline constexpr std::size_t kLargeAllocation = std::size_t{1} << 20;

// Of the whole process. At first there is no limit.
void limit_allocations(std::size_t bytes);

// Whether the process may take `bytes` more.
bool within_limit(std::size_t bytes);

// Hands freed memory back to the system, so that it no longer counts against the limit.
void release_free_memory();

}  // namespace assay::cli
