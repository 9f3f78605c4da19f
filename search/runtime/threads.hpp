// All that the search asks of oneTBB. Only context.cpp starts parallel work.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace assay {

class Threads {
 public:
  explicit Threads(int count);  // 0 is all cores; fewer if the system refuses so many
  ~Threads();

  bool several() const;

  // The functions below keep to these threads while they are called from within `work`.
  void run(const std::function<void()>& work);

 private:
  struct Arena;
  std::unique_ptr<Arena> arena_;
};

// A thread that waits within `work` takes up nothing from outside it, which may have a deadline of
// its own.
void run_isolated(const std::function<void()>& work);

// Calls `turn`, which must not throw, `count` times on all the threads.
void take_turns(std::size_t count, const std::function<void()>& turn);

}  // namespace assay
