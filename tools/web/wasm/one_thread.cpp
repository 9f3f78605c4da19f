// In place of search/runtime/threads.cpp. A page from a file gets no shared memory, so no threads.
#include "search/runtime/threads.hpp"

namespace assay {

struct Threads::Arena {};

Threads::Threads(int /*count*/) {}

Threads::~Threads() = default;

void Threads::run(const std::function<void()>& work) { work(); }

bool Threads::several() const { return false; }

void run_isolated(const std::function<void()>& work) { work(); }

void take_turns(std::size_t count, const std::function<void()>& turn) {
  for (; count > 0; --count) turn();
}

}  // namespace assay
