#include "search/runtime/context.hpp"

#include <algorithm>
#include <exception>
#include <mutex>
#include <stdexcept>

#include "search/runtime/threads.hpp"

namespace assay {

Solver::Solver(const SolverOptions& options) : search_(std::make_unique<Search>(options)) {}

Solver::~Solver() = default;

const SolverOptions& Solver::options() const { return search_->options; }

Statistics Solver::statistics() const {
  const Counters& counters = search_->counters;
  return {counters.positions,  counters.listed_positions, counters.weighings,
          counters.table_hits, search_->table.bytes(),    search_->share_done};
}

Context::Context(Search& search, bool aside, std::uint64_t most_steps)
    : search_(search),
      stop_(Watch::current()),
      aside_(aside),
      most_steps_(most_steps),
      threaded_(!aside && search_.threads.several()),
      done_(aside ? own_done_ : search_.share_done) {}

Context::Context(const Context& parent, double share, std::size_t index,
                 const std::atomic<std::size_t>& wanted)
    : search_(parent.search_),
      stop_(parent.stop_),
      aside_(parent.aside_),
      most_steps_(parent.most_steps_),
      threaded_(parent.threaded_),
      among_threads_(parent.among_threads_),
      parent_(&parent),
      index_(index),
      wanted_(&wanted),
      share_(share),
      done_(own_done_),
      watch_([this] { check(); }) {}

void Context::check() const {
  if (stop_) (*stop_)();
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

  const auto run_next = [&] {
    const std::size_t i = next++;
    if (i >= wanted) return;
    try {
      Context piece(*this, share_ / static_cast<double>(count), i, wanted);
      piece.among_threads_ = true;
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
  const auto loop = [&] { take_turns(count, run_next); };
  among_threads_ ? loop() : search_.threads.run([&] { run_isolated(loop); });
  if (error) std::rethrow_exception(error);
  if (failed < wanted) throw std::logic_error("a parallel loop skipped some of its work");
  return wanted;
}

// The loop itself is not isolated, so a thread that runs out of calls helps with the last ones.
void in_parallel(const Solver& solver, std::size_t count,
                 const std::function<void(std::size_t)>& work) {
  if (count == 0) return;
  Context all(solver.search());
  all.among_threads_ = true;
  solver.search().threads.run(
      [&] { all.for_each(count, [&](std::size_t i, const Context&) { work(i); }); });
}

}  // namespace assay
