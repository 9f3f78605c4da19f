#include "search/adaptive/solver.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/task_arena.h>

#include <limits>
#include <stdexcept>

#include "engine/base/errors.hpp"
#include "engine/base/hash.hpp"
#include "search/adaptive/search.hpp"
#include "search/bounds/counting.hpp"

namespace assay {

struct Solver::State {
  explicit State(const SolverOptions& given)
      : options(given),
        threads(given.threads > 0 ? given.threads : tbb::info::default_concurrency()),
        arena(threads),
        rounds(scramble(given.seed), given.table_bytes) {
    // An arena alone gets no more threads than there are cores.
    if (threads > tbb::info::default_concurrency())
      more_threads.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }

  Decision decide(const Position& position, Budget budget, int most_effort, const Stop& stop) {
    if (exceeds_bound(position, budget)) return {Standing::lost};
    Decision decision;
    const auto deepen = [&] {
      for (int effort = 0; decision.standing == Standing::open && effort <= most_effort; ++effort)
        decision =
            rounds.decide({position, budget, effort}, Context(stop, threads > 1, share_done));
    };
    try {
      // A thread that waits here must not take up another caller's work, which has its own
      // deadline.
      arena.execute([&] { tbb::this_task_arena::isolate(deepen); });
    } catch (const PositionTooLarge&) {
      throw Stopped(StopCause::position_size);
    }
    return decision;
  }

  SolverOptions options;
  int threads;
  std::optional<tbb::global_control> more_threads;
  tbb::task_arena arena;
  AdaptiveSearch rounds;
  std::atomic<double> share_done{0};
};

namespace {

constexpr int kAnyEffort = std::numeric_limits<int>::max() - 1;

}  // namespace

Solver::Solver(const SolverOptions& options) : state_(std::make_unique<State>(options)) {}

Solver::~Solver() = default;

bool Solver::wins(const Position& position, Budget budget, const Stop& stop) {
  return try_to_win(position, budget, kAnyEffort, stop).value();
}

std::optional<bool> Solver::try_to_win(const Position& position, Budget budget, int effort,
                                       const Stop& stop) {
  const Standing standing = state_->decide(position, budget, effort, stop).standing;
  if (standing == Standing::open) return std::nullopt;
  return standing == Standing::won;
}

Win Solver::how_to_win(const Position& position, Budget budget, const Stop& stop) {
  Decision decision = state_->decide(position, budget, kAnyEffort, stop);
  if (decision.standing != Standing::won || settled(position))
    throw std::logic_error("asked how to win a position that is lost or settled");
  if (!decision.placement.empty()) return std::move(decision.placement);
  std::atomic<double> unreported;
  return state_->rounds.listed_tree({position, budget, decision.effort},
                                    Context(stop, false, unreported));
}

void Solver::run(const std::function<void()>& work) { state_->arena.execute(work); }

const SolverOptions& Solver::options() const { return state_->options; }

Statistics Solver::statistics() const {
  const Counters& counters = state_->rounds.counters();
  return {counters.positions,  counters.listed_positions,      counters.weighings,
          counters.table_hits, state_->rounds.table().bytes(), state_->share_done};
}

}  // namespace assay
