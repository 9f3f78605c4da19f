#include "tools/assay/process/signals.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

#include "tools/assay/options/command.hpp"

namespace assay::cli {
namespace {

std::atomic<std::time_t> first_interrupt{0};
std::atomic<bool> ctrl_c{false};
static_assert(std::atomic<std::time_t>::is_always_lock_free, "a signal handler sets it");

// `timeout` sends its signal twice, so only a much later one means that the user has lost patience.
void on_interrupt(int number) {
  constexpr std::time_t kPatienceSeconds = 2;
  if (number == SIGINT) ctrl_c = true;
  const std::time_t now = std::time(nullptr);
  std::time_t first = 0;
  if (!first_interrupt.compare_exchange_strong(first, now) && now - first > kPatienceSeconds) {
    pass_on_ctrl_c();
    _exit(static_cast<int>(ExitStatus::undecided));
  }
}

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = on_interrupt;
  action.sa_flags = SA_NODEFER;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // A closed terminal, `ulimit -t`, and the warnings of job schedulers. nohup ignores the first.
  for (const int number : {SIGHUP, SIGXCPU, SIGUSR1, SIGUSR2, SIGALRM}) {
    struct sigaction before {};
    sigaction(number, nullptr, &before);
    if (before.sa_handler != SIG_IGN) sigaction(number, &action, nullptr);
  }
}

bool interrupted() { return first_interrupt.load(std::memory_order_relaxed) != 0; }

void pass_on_ctrl_c() {
  if (!ctrl_c) return;
  std::signal(SIGINT, SIG_DFL);
  std::raise(SIGINT);
}

}  // namespace assay::cli
