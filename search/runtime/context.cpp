#include "search/runtime/context.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <stdexcept>

#include "search/runtime/threads.hpp"

namespace assay {

Context::Context(const Stop& stop, const Settings& settings, std::atomic<double>* share_done)
    : stop_(stop),
      settings_(settings),
      threaded_(has_several_threads()),
      done_(share_done ? *share_done : own_done_) {
  done_ = 0;
}

Context::Context(const Context& parent, double share, std::size_t index,
                 const std::atomic<std::size_t>& wanted)
    : stop_(parent.stop_),
      settings_(parent.settings_),
      threaded_(parent.threaded_),
      parent_(&parent),
      index_(index),
      wanted_(&wanted),
      share_(share),
      done_(own_done_) {}

void Context::check() const {
  stop_.check();
  for (const Context* context = this; context->parent_; context = context->parent_)
    if (context->index_ >= context->wanted_->load(std::memory_order_relaxed)) throw Abandoned{};
}

// Hands up what is left of this piece's share. Retries may not take a piece past its own share.
void Context::finish() const {
  if (share_ < 1e-4) return;
  double gain = share_;
  for (const Context* context = this; context && gain > 0; context = context->parent_) {
    gain = std::clamp(context->share_ - context->done_, 0.0, gain);
    context->done_ += gain;
  }
}

std::size_t Context::find_first(std::size_t count, bool parallel, const Test& test) const {
  if (parallel && threaded_ && count > 1) return find_first_in_parallel(count, test);
  const std::atomic<std::size_t> wanted{count};
  for (std::size_t i = 0; i < count; ++i) {
    const Context piece(*this, share_ / static_cast<double>(count), i, wanted);
    if (test(i, piece)) return i;
    piece.finish();
  }
  return count;
}

void Context::for_each(std::size_t count,
                       const std::function<void(std::size_t, const Context&)>& work) const {
  const std::atomic<std::size_t> wanted{1};
  Context(*this, 0, 0, wanted).find_first(count, true, [&](std::size_t i, const Context& piece) {
    work(i, piece);
    return false;
  });
}

// "All failed" may mean "impossible", so it is concluded only from a count of the tests that did.
std::size_t Context::find_first_in_parallel(std::size_t count, const Test& test) const {
  std::atomic<std::size_t> next{0};
  std::atomic<std::size_t> wanted{count};
  std::atomic<std::size_t> failed{0};
  std::exception_ptr error;
  std::mutex mutex;

  const Poll* const watched = Watch::current();
  const auto run_next = [&] {
    const Watch watch(watched);
    const std::size_t i = next++;
    if (i >= wanted) return;
    try {
      const Context piece(*this, share_ / static_cast<double>(count), i, wanted);
      if (test(i, piece)) {
        const std::scoped_lock lock(mutex);
        wanted = std::min(wanted.load(), i);
      } else {
        ++failed;
        piece.finish();
      }
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (i >= wanted) return;
      error = std::current_exception();
      wanted = 0;
    }
  };
  take_turns(count, run_next);
  if (error) std::rethrow_exception(error);
  if (failed < wanted) throw std::logic_error("a parallel loop skipped some of its work");
  return wanted;
}

}  // namespace assay
