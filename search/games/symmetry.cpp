#include "search/games/symmetry.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "engine/base/watch.hpp"
#include "search/games/partition.hpp"
#include "search/runtime/random.hpp"
#include "search/runtime/tuning.hpp"

namespace assay::games {
namespace {

States image_of(Position position, const States& map) {
  States image(position.begin(), position.end());
  for (State& state : image) state = state == kBreak ? kBreak : map[state];
  return image;
}

// It does not depend on the order of the blocks, or on that within one.
std::uint64_t fingerprint(Position position) {
  std::uint64_t all = 0;
  std::uint64_t block = 0;
  for (const State state : position) {
    if (state == kBreak) all += scramble(std::exchange(block, 0));
    if (state != kBreak) block += scramble(state + 1);
  }
  return all + scramble(block);
}

bool keeps(const States& map, Position position) {
  States image = image_of(position, map);
  for (auto begin = image.begin(); begin != image.end();) {
    const auto end = std::find(begin, image.end(), kBreak);
    std::sort(begin, end);
    begin = end == image.end() ? end : end + 1;
  }
  std::vector<Block> blocks = blocks_of(image);
  States joined;
  join_blocks(blocks, joined);
  return std::ranges::equal(joined, position);
}

// The images of a position, each with the generator that takes it a step back towards the position.
class Orbit {
 public:
  Orbit(const Group& group, Position position) : group_(group) {
    std::vector<States> inverses;
    for (const Symmetry& generator : group.generators) {
      States& inverse = inverses.emplace_back(generator.states.size());
      for (State state = 0; state < inverse.size(); ++state)
        inverse[generator.states[state]] = state;
    }
    std::vector<States> queue{{position.begin(), position.end()}};
    ways_.emplace(fingerprint(position), Way{0, 0});
    steps_.push_back({0, 0});
    for (std::uint32_t from = 0; from < queue.size(); ++from) {
      const States here = std::move(queue[from]);
      for (std::uint32_t by = 0; by < inverses.size(); ++by) {
        Watch::count(here.size());
        States image = image_of(here, inverses[by]);
        if (!ways_.try_emplace(fingerprint(image), Way{by, from}).second) continue;
        steps_.push_back({by, from});
        queue.push_back(std::move(image));
      }
    }
  }

  bool alone() const { return steps_.size() == 1; }

  // A random word, and then the way back from where it has taken the position.
  std::vector<std::uint32_t> round_trip(Position position, Random& random) const {
    const auto generators = static_cast<std::uint32_t>(group_.generators.size());
    std::vector<std::uint32_t> word;
    States image(position.begin(), position.end());
    for (std::uint32_t left = 2 * generators + random.below(4U); left > 0; --left) {
      word.push_back(random.below(generators));
      image = image_of(image, group_.generators[word.back()].states);
    }
    const auto found = ways_.find(fingerprint(image));
    if (found == ways_.end() || found->first == fingerprint(position)) return word;
    for (Way way = found->second;; way = steps_[way.to]) {
      word.push_back(way.by);
      if (way.to == 0) return word;
    }
  }

 private:
  struct Way {
    std::uint32_t by;
    std::uint32_t to;
  };

  const Group& group_;
  std::unordered_map<std::uint64_t, Way> ways_;
  std::vector<Way> steps_;
};

// Schreier's lemma, with a few random elements. Each is checked, as fingerprints may collide.
std::shared_ptr<const Group> keeping(const std::shared_ptr<const Group>& above, Position position) {
  const Orbit orbit(*above, position);
  const auto keeps_it = [&](const Symmetry& one) { return keeps(one.states, position); };
  if (orbit.alone() && std::ranges::all_of(above->generators, keeps_it)) return above;

  Group group{{}, above};
  Symmetry identity{States(above->generators[0].states.size()),
                    std::vector<Test>(above->generators[0].tests.size())};
  std::iota(identity.states.begin(), identity.states.end(), 0);
  std::iota(identity.tests.begin(), identity.tests.end(), 0);
  Random random(fingerprint(position));
  for (int draw = 0; draw < tuning::kRandomSymmetries; ++draw) {
    Symmetry next{identity.states, {}, orbit.round_trip(position, random)};
    Watch::count(next.word.size() * (identity.states.size() + identity.tests.size()));
    for (const std::uint32_t by : next.word)
      for (State& state : next.states) state = above->generators[by].states[state];
    const auto is_the_same = [&](const Symmetry& one) { return one.states == next.states; };
    if (is_the_same(identity) || std::ranges::any_of(group.generators, is_the_same) ||
        !keeps_it(next))
      continue;
    next.tests = identity.tests;
    for (auto by = next.word.rbegin(); by != next.word.rend(); ++by)
      for (Test& test : next.tests) test = above->generators[*by].tests[test];
    group.generators.push_back(std::move(next));
  }
  return group.generators.empty() ? nullptr : std::make_shared<const Group>(std::move(group));
}

}  // namespace

std::vector<Test> Group::orbits() const {
  Partition orbits(generators.front().tests.size());
  for (const Symmetry& generator : generators)
    for (Test test = 0; test < generator.tests.size(); ++test)
      orbits.unite(test, generator.tests[test]);
  return orbits.least_members();
}

const std::shared_ptr<const Group>& Stabiliser::group() {
  const std::scoped_lock lock(mutex_);
  if (!group_) group_ = above_->group() ? keeping(above_->group(), position_) : nullptr;
  return *group_;
}

}  // namespace assay::games
