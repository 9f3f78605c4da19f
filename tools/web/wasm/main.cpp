// The one function that page/worker.js calls, and the messages that go back to it.
#include <emscripten.h>

#include <string>

#include "tools/assay/process/signals.hpp"
#include "tools/web/jobs/responder.hpp"

// clang-format off
EM_JS(std::size_t, request_bytes, (), { return BigInt(Module["request"].length); });
EM_JS(void, copy_request, (char* into), { HEAPU8.set(Module["request"], Number(into)); });
EM_JS(void, post_to_page, (bool done, const char* json, std::size_t bytes), {
  Module["receive"](Boolean(done), HEAPU8.subarray(Number(json), Number(json + bytes)));
});
// clang-format on

namespace {

constexpr double kMillisecondsBetweenReports = 200;

assay::web::Responder responder;
double next_report = 0;

}  // namespace

// In place of tools/assay/process/signals.cpp. Every job polls this, so it is where progress is
// reported. No message reaches a busy worker: the page stops one by ending it.
bool assay::cli::interrupted() {
  if (const double now = emscripten_get_now(); now >= next_report) {
    next_report = now + kMillisecondsBetweenReports;
    const std::string progress = responder.progress();
    post_to_page(false, progress.data(), progress.size());
  }
  return false;
}

extern "C" EMSCRIPTEN_KEEPALIVE void respond() {
  std::string request(request_bytes(), '\0');
  copy_request(request.data());
  next_report = emscripten_get_now() + kMillisecondsBetweenReports;
  const std::string reply = responder.reply(request);
  post_to_page(true, reply.data(), reply.size());
}
