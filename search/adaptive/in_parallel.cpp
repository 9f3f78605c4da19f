#include "search/adaptive/in_parallel.hpp"

#include "search/runtime/threads.hpp"

namespace assay {

const Settings& settings_of(const Solver& solver) {
  return solver.options().settings ? *solver.options().settings : kDefaultSettings;
}

void with_context(Solver& solver, const Stop& stop,
                  const std::function<void(const Context&)>& work) {
  const Watch watch(stop.poll());
  solver.run([&] { run_isolated([&] { work(Context(stop, settings_of(solver))); }); });
}

// The loop itself is not isolated, so a thread that runs out of calls helps with the last ones.
void in_parallel(Solver& solver, std::size_t count, const std::function<void(std::size_t)>& work) {
  const Stop never;
  solver.run([&] {
    Context(never).for_each(count,
                            [&](std::size_t i, const Context&) { run_isolated([&] { work(i); }); });
  });
}

}  // namespace assay
