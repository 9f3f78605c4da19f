// The one function that page/worker.js calls, and the messages that go back to it.
#include <emscripten.h>

#include "tools/assay/process/signals.hpp"
#include "tools/web/jobs/responder.hpp"
#include "tools/web/wasm/host.hpp"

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
    web::post(false, responder.progress());
  }
  return false;
}

extern "C" EMSCRIPTEN_KEEPALIVE void respond() {
  next_report = emscripten_get_now() + kMillisecondsBetweenReports;
  assay::web::post(true, responder.reply(assay::web::pending_request()));
}
