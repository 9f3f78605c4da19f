// In place of search/runtime/resident_memory.cpp and tools/assay/process/machine.cpp. The heap of
// WebAssembly never shrinks, so what counts is the bytes that are allocated.
#include <malloc.h>

#include <cstdlib>
#include <new>

#include "search/runtime/limits.hpp"
#include "tools/assay/process/allocations.hpp"
#include "tools/assay/process/machine.hpp"

namespace {

std::size_t allocated = 0;

}  // namespace

void* operator new(std::size_t bytes) {
  void* memory = assay::cli::allocate_within_limit(bytes);
  allocated += malloc_usable_size(memory);
  return memory;
}

void operator delete(void* memory) noexcept {
  allocated -= malloc_usable_size(memory);
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept { operator delete(memory); }

std::size_t assay::resident_memory() { return allocated; }

namespace assay::cli {

// The default suits a phone. The heap ends at 2 GiB.
MemoryAllowance memory_allowance() { return {.by_default = 512 << 20, .at_most = 1536 << 20}; }

std::optional<int> quota_of_cores() { return 1; }

std::optional<int> thread_allowance() { return 1; }

}  // namespace assay::cli
