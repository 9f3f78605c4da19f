#include "tools/web/wasm/host.hpp"

#include <emscripten.h>
#include <emscripten/heap.h>

#include <algorithm>
#include <cstdint>
#include <ctime>

// clang-format off
EM_JS(int, request_bytes, (), { return Module["request"].length; });
EM_JS(void, copy_request, (int into), { HEAPU8.set(Module["request"], into); });
EM_JS(void, post_bytes, (bool done, int from, int bytes), {
  Module["receive"](Boolean(done), HEAPU8.subarray(from, from + bytes));
});
EM_JS(bool, grow_heap_to, (double bytes), { return growMemory(bytes); });
// clang-format on
EM_JS_DEPS(host, "$growMemory");

namespace {

constexpr std::size_t kLargestHeap = std::size_t{1} << 31;  // so an address fits an int

}  // namespace

int assay::web::address(const char* at) {
  return static_cast<int>(reinterpret_cast<std::uintptr_t>(at));
}

std::string assay::web::pending_request() {
  std::string request(request_bytes(), '\0');
  copy_request(address(request.data()));
  return request;
}

void assay::web::post(bool done, std::string_view json) {
  post_bytes(done, address(json.data()), static_cast<int>(json.size()));
}

// These two are in place of emscripten's own, which pass 64-bit integers.

extern "C" int clock_gettime(clockid_t /*clock*/, timespec* now) {
  const auto nanoseconds = static_cast<std::int64_t>(emscripten_get_now() * 1e6);
  *now = {.tv_sec = nanoseconds / 1'000'000'000, .tv_nsec = nanoseconds % 1'000'000'000};
  return 0;
}

extern "C" int emscripten_resize_heap(std::size_t bytes) {
  return bytes <= kLargestHeap &&
         grow_heap_to(static_cast<double>(std::min(bytes + bytes / 8, kLargestHeap)));
}
