#include "search/games/arena.hpp"

#include <bit>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "assay/stop.hpp"
#include "engine/base/hash.hpp"
#include "engine/base/watch.hpp"
#include "search/games/partition.hpp"

namespace assay::games {
namespace {

// Where no answer counts, cases share a label only if one can become the other.
std::vector<Label> labels_by_moves(const Table& table) {
  Partition joined(table.cases.size());
  for (CaseId row = 0; table.changes() && row < table.cases.size(); ++row) {
    for (TestId test = 0; test < table.tests.size(); ++test) {
      for (const Move move : table.cell(row, test))
        if (move.becomes != kSameCase) joined.unite(row, move.becomes);
    }
  }
  return joined.least_members();
}

// Sets of answers that share none, the smallest first. A case with any other set has no label.
std::vector<Label> labels_by_answers(const Table& table) {
  std::vector<CaseId> order(table.cases.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](CaseId row) { return table.cases[row].answers.size(); });
  std::vector<Label> labels(table.cases.size(), kNoLabel);
  std::vector<Label> owners(table.answers.size(), kNoLabel);
  for (const CaseId row : order) {
    const std::vector<AnswerId>& answers = table.cases[row].answers;
    if (std::ranges::all_of(answers, [&](AnswerId one) { return owners[one] == kNoLabel; }))
      for (const AnswerId answer : answers) owners[answer] = row;
    const Label owner = owners[answers.front()];
    if (owner != kNoLabel && table.cases[owner].answers == answers) labels[row] = owner;
  }
  return labels;
}

Situation reachable_from(const Puzzle& puzzle, Situation all) {
  if (!puzzle.table->changes()) return all;
  std::set<Possibility> seen(all.begin(), all.end());
  for (std::size_t next = 0; next < all.size(); ++next) {
    Watch::count(puzzle.table->tests.size());
    const Possibility from = all[next];
    for (TestId test = 0; test < puzzle.table->tests.size(); ++test) {
      puzzle.for_each_move(from, test, [&](OutcomeId outcome, Possibility to) {
        if (to != from && !puzzle.table->wins(outcome) && seen.insert(to).second) all.push_back(to);
      });
    }
  }
  return all;
}

}  // namespace

std::vector<Block> blocks_of(Position position) {
  std::vector<Block> blocks;
  any_block(position, [&](Block block) { return blocks.push_back(block), false; });
  return blocks;
}

// The largest come first, as they are the likeliest to be counted out.
void join_blocks(std::vector<Block>& blocks, States& position) {
  std::ranges::sort(blocks, [](Block a, Block b) {
    return a.size() != b.size() ? a.size() > b.size() : std::ranges::lexicographical_compare(a, b);
  });
  position.clear();
  for (std::size_t at = 0; at < blocks.size(); ++at) {
    if (at > 0 && std::ranges::equal(blocks[at], blocks[at - 1])) continue;
    if (at > 0) position.push_back(kBreak);
    position.insert(position.end(), blocks[at].begin(), blocks[at].end());
  }
}

bool covers(Position outer, Position inner) {
  return !any_block(inner, [&](Block part) {
    return !any_block(outer, [&](Block whole) { return std::ranges::includes(whole, part); });
  });
}

Arena::Arena(Puzzle puzzle) : puzzle_(std::move(puzzle)), stride_(puzzle_.table->tests.size()) {
  const Table& table = *puzzle_.table;
  const Situation start = puzzle_.start();
  case_labels_ = table.must_be_won() ? labels_by_moves(table) : labels_by_answers(table);
  number_the_states(reachable_from(puzzle_, start));
  for (const Possibility one : start) start_.push_back(state_of(one));
  std::ranges::sort(start_);
  list_the_moves();
}

void Arena::number_the_states(Situation reachable) {
  possibilities_ = std::move(reachable);
  std::ranges::sort(possibilities_, {},
                    [&](Possibility one) { return std::pair(case_labels_[one.now], one); });
  for (const Possibility one : possibilities_) {
    const Label label = case_labels_[one.now];
    labels_decide_ = labels_decide_ && label != kNoLabel;
    own_labels_ = own_labels_ && labels_decide_ && (labels_.empty() || labels_.back() != label);
    labels_.push_back(label);
    weights_.push_back(puzzle_.weight_of(one));
    equal_weights_ = equal_weights_ && weights_.back() == weights_.front();
  }
  for (State state = 0; state < states() && !labels_decide_ && puzzle_.table->answers.size() <= 64;
       ++state) {
    std::uint64_t& bits = answer_bits_.emplace_back();
    for (const AnswerId answer : answers(state)) bits |= std::uint64_t{1} << answer;
  }
}

State Arena::state_of(Possibility possibility) const {
  const auto order = [&](Possibility one) { return std::pair(case_labels_[one.now], one); };
  return static_cast<State>(
      std::ranges::lower_bound(possibilities_, order(possibility), {}, order) -
      possibilities_.begin());
}

// Outcomes are numbered by what they do, so tests that differ only in their words come out equal.
void Arena::list_the_moves() {
  const Table& table = *puzzle_.table;
  cells_.resize(states() * stride_);
  std::vector<std::uint32_t> numbers(table.outcomes.size(), kListed);
  std::vector<OutcomeId> shown;
  std::vector<std::pair<std::uint64_t, Test>> by_hash(std::bit_ceil(2 * table.tests.size()),
                                                      {0, kBreak});
  for (TestId original = 0; original < table.tests.size(); ++original) {
    Watch::count(states());
    shown.clear();
    if (table.uncertain()) shown = outcomes_by_their_moves(original);
    for (std::uint32_t at = 0; at < shown.size(); ++at) numbers[shown[at]] = at;
    const std::uint64_t hash = list_the_moves(original, shown, numbers);
    for (const OutcomeId outcome : shown) numbers[outcome] = kListed;

    std::size_t at = hash % by_hash.size();
    while (by_hash[at].second != kBreak &&
           (by_hash[at].first != hash || !same_moves(by_hash[at].second, tests())))
      at = (at + 1) % by_hash.size();
    if (by_hash[at].second == kBreak) {
      by_hash[at] = {hash, tests()};
      originals_.push_back(original);
      most_outcomes_ = std::max(most_outcomes_, static_cast<std::uint32_t>(shown.size()));
      outcomes_.push_back(shown);
    }
    stand_ins_.push_back(by_hash[at].second);
  }
}

// Into the next free column, whose hash it returns. An outcome without a number gets the next.
std::uint64_t Arena::list_the_moves(TestId original, std::vector<OutcomeId>& shown,
                                    std::vector<std::uint32_t>& numbers) {
  std::uint64_t hash = 0;
  for (State state = 0; state < states(); ++state) {
    const std::size_t first = listed_.size();
    const Possibility from = possibilities_[state];
    puzzle_.for_each_move(from, original, [&](OutcomeId outcome, Possibility to) {
      if (puzzle_.table->wins(outcome)) return;
      if (numbers[outcome] == kListed) {
        numbers[outcome] = static_cast<std::uint32_t>(shown.size());
        shown.push_back(outcome);
      }
      const State next = to == from ? state : state_of(to);
      listed_.push_back({numbers[outcome], next});
      hash += scramble(next + (std::uint64_t{numbers[outcome]} << 32));
      still_ = still_ && to == from;
    });
    std::uint32_t& cell = cells_[state * stride_ + tests()];
    if (listed_.size() == first) {
      cell = kListed;
      has_exits_ = true;
    } else if (listed_.size() == first + 1 && listed_.back().to == state) {
      cell = listed_.back().outcome;
      listed_.pop_back();
    } else {
      if (first >= kListed) throw Stopped(StopCause::position_size);
      cell = kListed + static_cast<std::uint32_t>(first);
      const auto own = std::ranges::subrange(listed_.begin() + cell % kListed, listed_.end());
      std::ranges::sort(own);
      listed_.erase(std::unique(own.begin(), own.end()), own.end());
      listed_.push_back({0, kBreak});
    }
  }
  return hash;
}

// Where a cell has several outcomes, the order in which they appear is only that of its text.
std::vector<OutcomeId> Arena::outcomes_by_their_moves(TestId original) const {
  std::map<OutcomeId, std::uint64_t> hashes;
  for (State state = 0; state < states(); ++state) {
    puzzle_.for_each_move(possibilities_[state], original, [&](OutcomeId outcome, Possibility to) {
      if (!puzzle_.table->wins(outcome))
        hashes[outcome] += scramble(scramble(state + 1) + to.now + to.layer);
    });
  }
  std::vector<OutcomeId> shown;
  shown.reserve(hashes.size());
  for (const auto& [outcome, hash] : hashes) shown.push_back(outcome);
  std::ranges::stable_sort(shown, {}, [&](OutcomeId outcome) { return hashes[outcome]; });
  return shown;
}

bool Arena::same_moves(Test one, Test other) const {
  for (State state = 0; state < states(); ++state) {
    const std::uint32_t a = cells_[state * stride_ + one];
    const std::uint32_t b = cells_[state * stride_ + other];
    if (a == b) continue;
    if (a < kListed || b < kListed) return false;
    for (std::size_t i = a - kListed, j = b - kListed;; ++i, ++j) {
      if (listed_[i] != listed_[j]) return false;
      if (listed_[i].to == kBreak) break;
    }
  }
  return true;
}

std::span<const AnswerId> Arena::answers(State state) const {
  if (!has_answers()) return {};
  return puzzle_.table->cases[possibilities_[state].now].answers;
}

bool Arena::share_an_answer(Block block) const {
  if (!answer_bits_.empty()) {
    std::uint64_t common = ~std::uint64_t{0};
    for (auto state = block.begin(); state != block.end() && common != 0; ++state)
      common &= answer_bits_[*state];
    return common != 0;
  }
  return std::ranges::any_of(answers(block.front()), [&](AnswerId answer) {
    return std::ranges::all_of(block.subspan(1), [&](State state) {
      return std::ranges::binary_search(answers(state), answer);
    });
  });
}

}  // namespace assay::games
