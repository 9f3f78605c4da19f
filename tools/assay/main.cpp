#include <csignal>
#include <cstdlib>
#include <new>

#include "tools/assay/commands/commands.hpp"
#include "tools/assay/commands/dispatch.hpp"
#include "tools/assay/process/allocations.hpp"
#include "tools/assay/process/signals.hpp"

// AddressSanitizer needs its own allocator.
#ifndef __SANITIZE_ADDRESS__
void* operator new(std::size_t bytes) { return assay::cli::allocate_within_limit(bytes); }
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}
#endif

int main(int argc, char** argv) {
  // A closed pipe ends the program quietly, whatever its parent chose. A limit on file size is a
  // failed write like any other.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  const auto status = assay::cli::dispatch(assay::cli::all_commands(), {argv + 1, argv + argc});
  assay::cli::pass_on_ctrl_c();
  return static_cast<int>(status);
}
