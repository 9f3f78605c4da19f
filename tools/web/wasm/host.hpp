// All that a running job asks of JavaScript. No call passes a 64-bit integer, so no pointer or size
// either: WebKit 2.50 crashes if it has to convert one for a worker that is being ended.
#pragma once

#include <string>
#include <string_view>

namespace assay::web {

std::string pending_request();

// Sends page/worker.js the reply if `done`, and otherwise a report of progress.
void post(bool done, std::string_view json);

// Where JavaScript finds these bytes in the heap.
int address(const char* at);

}  // namespace assay::web
