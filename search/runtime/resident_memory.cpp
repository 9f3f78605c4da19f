#include <unistd.h>

#include <fstream>

#include "search/runtime/limits.hpp"

namespace assay {

std::size_t resident_memory() {
  std::size_t mapped = 0;
  std::size_t resident = 0;
  std::ifstream("/proc/self/statm") >> mapped >> resident;
  return resident * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

}  // namespace assay
