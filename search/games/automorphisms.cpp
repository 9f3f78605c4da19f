// The symmetries of a game are those of a coloured graph, which McKay and Piperno's nauty finds.
//
//   test --- its outcome --- state that may show it and stay --- its answers
//                 \           |
//                  arc -------+     for each pair of states with a move from one to the other
//                   |
//                  mark --- the state that it leads to
#include <algorithm>
#include <exception>
#include <map>
#include <mutex>
#include <numeric>
#include <tuple>

#include "engine/base/watch.hpp"
#include "search/games/symmetry.hpp"
#include "search/runtime/tuning.hpp"

#define _Thread_local thread_local  // nauty's headers are C
#include <nauty/nausparse.h>

namespace assay::games {
namespace {

enum class Role : std::uint8_t { state, test, outcome, answer, label, mark, arc };

// Its first vertices are the states, and then come the tests.
class ColouredGraph {
 public:
  explicit ColouredGraph(const Arena& arena) : arena_(arena) {
    for (State state = 0; state < arena.states(); ++state) {
      colours_.emplace_back(Role::state, std::ranges::binary_search(arena.start(), state),
                            arena.puzzle().average ? arena.weight(state) : 0);
    }
    for (Test test = 0; test < arena.tests(); ++test) add(Role::test);
    for (Test test = 0; test < arena.tests(); ++test) {
      first_outcomes_.push_back(size());
      for (std::size_t left = arena.outcomes(test).size(); left > 0; --left) add(Role::outcome);
    }
    for_each_edge([&](int one, int other) {
      degrees.resize(colours_.size());
      ++degrees[one];
      ++degrees[other];
    });
    degrees.resize(colours_.size());
    offsets.resize(colours_.size());
    std::inclusive_scan(degrees.begin(), degrees.end(), offsets.begin(), std::plus{},
                        std::size_t{0});
    neighbours.resize(offsets.back());
    for_each_edge([&](int one, int other) {
      neighbours[--offsets[one]] = other;
      neighbours[--offsets[other]] = one;
    });
  }

  int size() const { return static_cast<int>(colours_.size()); }

  // As nauty takes them: the vertices by colour, and a 0 for the last of each colour.
  std::pair<std::vector<int>, std::vector<int>> colouring() const {
    std::vector<int> order(colours_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int vertex) { return colours_[vertex]; });
    std::vector<int> goes_on(order.size());
    for (std::size_t at = 0; at + 1 < order.size(); ++at)
      goes_on[at] = colours_[order[at]] == colours_[order[at + 1]] ? 1 : 0;
    return {order, goes_on};
  }

  std::vector<int> degrees;
  std::vector<std::size_t> offsets;
  std::vector<int> neighbours;

 private:
  int add(Role role) { return colours_.emplace_back(role, false, 0), size() - 1; }

  // Adds it at the first call.
  int vertex(Role role, std::uint32_t one, std::uint32_t other = 0) {
    const auto [found, fresh] = others_.try_emplace({role, one, other}, size());
    return fresh ? add(role) : found->second;
  }

  template <class Visit>
  void for_each_edge(const Visit& join) {
    for (Test test = 0; test < arena_.tests(); ++test) {
      for (int outcome = 0; outcome < std::ssize(arena_.outcomes(test)); ++outcome)
        join(arena_.states() + test, first_outcomes_[test] + outcome);
    }
    for (State state = 0; state < arena_.states(); ++state) {
      Watch::count(arena_.tests());
      for (const AnswerId answer : arena_.answers(state)) join(state, vertex(Role::answer, answer));
      // With the labels kept, the tests of an orbit have the same counts.
      if (!arena_.own_labels() && arena_.label(state) != kNoLabel)
        join(state, vertex(Role::label, arena_.label(state)));
      for (Test test = 0; test < arena_.tests(); ++test) {
        arena_.for_each_move(state, test, [&](std::uint32_t outcome, State to) {
          join(first_outcomes_[test] + outcome, to == state ? state : vertex(Role::arc, state, to));
        });
      }
    }
    for (const auto& [key, own] : others_) {
      const auto [role, from, to] = key;
      if (role == Role::arc) join(own, from), join(own, vertex(Role::mark, to));
    }
    for (const auto& [key, own] : others_)
      if (std::get<Role>(key) == Role::mark) join(own, std::get<1>(key));
  }

  const Arena& arena_;
  std::vector<std::tuple<Role, bool, Count>> colours_;
  std::vector<int> first_outcomes_;
  std::map<std::tuple<Role, std::uint32_t, std::uint32_t>, int> others_;
};

// nauty calls back without a pointer, and is stopped by a global flag, so one search runs at a
// time.
struct Harvest {
  const Arena& arena;
  std::size_t nodes_left;
  Group group{};
  std::exception_ptr stop{};
};

std::mutex nauty_mutex;
Harvest* harvest = nullptr;

template <class Work>
void without_throwing(const Work& work) noexcept {
  try {
    work();
  } catch (...) {
    harvest->stop = std::current_exception();
    nauty_kill_request = 1;
  }
}

// NOLINTNEXTLINE(readability-non-const-parameter)
void keep_generator(int /*count*/, int* image, int* /*orbits*/, int /*orbit_count*/, int /*vertex*/,
                    int /*size*/) {
  without_throwing([&] {
    const State states = harvest->arena.states();
    Symmetry found{{image, image + states}, std::vector<Test>(harvest->arena.tests())};
    for (Test test = 0; test < found.tests.size(); ++test)
      found.tests[image[states + test] - states] = test;
    if (!std::ranges::is_sorted(found.states))
      harvest->group.generators.push_back(std::move(found));
  });
}

void visit_node(graph* /*graph*/, int* /*order*/, int* /*goes_on*/, int /*level*/, int /*cells*/,
                int /*target*/, int /*code*/, int /*words*/, int /*size*/) {
  without_throwing(Watch::poll);
  if (harvest->nodes_left-- == 0) nauty_kill_request = 1;
}

}  // namespace

std::shared_ptr<const Group> symmetries_of(const Arena& arena) {
  ColouredGraph coloured(arena);
  sparsegraph sparse{};
  sparse.nv = coloured.size();
  sparse.nde = coloured.neighbours.size();
  sparse.v = coloured.offsets.data();
  sparse.d = coloured.degrees.data();
  sparse.e = coloured.neighbours.data();
  auto [order, goes_on] = coloured.colouring();
  std::vector<int> orbits(order.size());

  DEFAULTOPTIONS_SPARSEGRAPH(options);
  options.defaultptn = FALSE;
  options.tc_level = 0;  // so it branches on the states, which are few
  options.userautomproc = keep_generator;
  options.usernodeproc = visit_node;
  statsblk statistics;
  Harvest own{arena, tuning::most_nauty_nodes(sparse.nde)};

  const std::scoped_lock lock(nauty_mutex);
  harvest = &own;
  nauty_kill_request = 0;
  sparsenauty(&sparse, order.data(), goes_on.data(), orbits.data(), &options, &statistics, nullptr);
  nauty_freedyn();
  nautil_freedyn();
  nausparse_freedyn();
  harvest = nullptr;
  if (own.stop) std::rethrow_exception(own.stop);
  if (own.group.generators.empty()) return nullptr;
  return std::make_shared<const Group>(std::move(own.group));
}

}  // namespace assay::games
