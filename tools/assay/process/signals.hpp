#pragma once

namespace assay::cli {

// From now on the signals that ask a process to end only set a flag, and make a blocked read or
// write fail with EINTR. One more, some seconds after the first, ends the process.
void catch_interrupts();

// Whether one of them has come.
bool interrupted();

// If SIGINT has come, ends the process by it. A shell takes any exit status as a sign that the
// program has dealt with Ctrl-C, and goes on with its loop or script.
void pass_on_ctrl_c();

}  // namespace assay::cli
