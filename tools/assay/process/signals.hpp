#pragma once

namespace assay::cli {

// From now on SIGINT and SIGTERM only set a flag, and make a blocked read or write fail with EINTR.
// One more, some seconds after the first, ends the process.
void catch_interrupts();

// Whether one of them has come.
bool interrupted();

}  // namespace assay::cli
