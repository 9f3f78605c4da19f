#include "tools/assay/process/allocations.hpp"

#include <malloc.h>

#include <atomic>

#include "assay/stop.hpp"
#include "search/runtime/limits.hpp"

namespace assay::cli {
namespace {

std::atomic<std::size_t> allocation_limit{0};

}  // namespace

void limit_allocations(std::size_t bytes) { allocation_limit = bytes; }

bool within_limit(std::size_t bytes) {
  const std::size_t limit = allocation_limit;
  const auto fits = [&] { return bytes <= limit && resident_memory() <= limit - bytes; };
  if (limit == 0 || fits()) return true;
  release_free_memory();
  return fits();
}

void release_free_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace assay::cli
