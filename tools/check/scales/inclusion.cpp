#include "tools/check/scales/inclusion.hpp"

#include <numeric>

#include "tools/check/base/errors.hpp"

namespace assay::check::scales {
namespace {

// Whether the parts and the classes that they go to are the same coins, but for ballast. Of that
// the lemma may have more if it is `won`.
bool are_the_same_coins(const Rules& rules, const Classes& parts, const Targets& targets,
                        const Classes& classes, bool won) {
  if (targets.size() != parts.size()) return false;
  std::vector<Coins> sizes(classes.size());
  for (std::size_t part = 0; part < parts.size(); ++part) {
    const auto& [size, tag] = parts[part];
    const Coins to = targets[part];
    if (to < 0 ? !may_be_ballast(rules, tag) : to >= std::ssize(classes) || tag != classes[to].tag)
      return false;
    if (to >= 0) sizes[to] += size;
  }
  for (std::size_t cls = 0; cls < classes.size(); ++cls) {
    const auto& [size, tag] = classes[cls];
    if (won && may_be_ballast(rules, tag) ? sizes[cls] > size : sizes[cls] != size) return false;
  }
  return true;
}

// Whether a round leaves out only coins that may be ballast.
bool places_enough(const Rules& rules, Classes classes, const Round& round) {
  for (const Part& part : round) {
    classes[part.cls].size -= part.size;
    if (classes[part.cls].size < 0) return false;
  }
  return std::ranges::all_of(classes, [&](const Class& rest) {
    return rest.size == 0 || may_be_ballast(rules, rest.tag);
  });
}

// The tilts of some cases, and the lies that they can spare.
using Slack = std::vector<std::pair<Code, int>>;

// Whether some outcome that begins with `readings` can be reported in all of those cases.
bool can_share(const Rules& rules, const Slack& slack, Digits& readings) {
  const std::size_t scale = readings.size();
  Digits choices{-1, 1};
  if (!rules.ties) choices.clear();
  for (const auto& [tilts, lies] : slack) {
    Digits own = rules.digits_of(rules.outcome(tilts, rules.ties ? 1 : 0));
    if (scale < own.size() && std::ranges::count(choices, own[scale]) == 0)
      choices.push_back(own[scale]);
    std::ranges::copy(readings, own.begin());
    if (lies_for(rules, rules.code_of(own), tilts) > lies) return false;
  }
  return std::ssize(readings) == rules.scales || std::ranges::any_of(choices, [&](Coins reading) {
           readings.push_back(reading);
           const bool shared = can_share(rules, slack, readings);
           return readings.pop_back(), shared;
         });
}

}  // namespace

Position::Position(Classes own_classes, std::vector<Block> own_blocks)
    : classes(std::move(own_classes)), blocks(std::move(own_blocks)) {
  for (const Block& block : blocks) {
    std::vector<std::uint32_t>& order = order_.emplace_back(block.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(
        order, [&](std::uint32_t a, std::uint32_t b) { return block[a].terms < block[b].terms; });
    require(std::ranges::adjacent_find(order,
                                       [&](std::uint32_t a, std::uint32_t b) {
                                         return block[a].terms == block[b].terms;
                                       }) == order.end(),
            "a row comes twice");
  }
}

int Position::lies_of(std::size_t block, const Terms& terms, int label) const {
  const Block& rows = blocks[block];
  const auto found = std::ranges::partition_point(
      order_[block], [&](std::uint32_t row) { return rows[row].terms < terms; });
  return found != order_[block].end() && rows[*found].terms == terms && rows[*found].label == label
             ? rows[*found].lies
             : -1;
}

bool leaves_all_of(const Rules& rules, const Position& position, const Round& round,
                   const Targets& targets, const Position& lemma) {
  if (!places_enough(rules, position.classes, round) ||
      !are_the_same_coins(rules, classes_after(rules, position.classes, round), targets,
                          lemma.classes, false))
    return false;
  std::vector<std::size_t> order;
  for (std::size_t part = 0; part < round.size(); ++part)
    if (targets[part] >= 0) order.push_back(part);
  std::ranges::sort(order, {}, [&](std::size_t part) { return targets[part]; });
  Round in_the_lemma;
  for (const std::size_t part : order)
    in_the_lemma.emplace_back(round[part]).cls = static_cast<std::uint32_t>(targets[part]);
  Spread spread(rules);
  spread.set(in_the_lemma, lemma.classes.size());

  Terms terms;
  const auto is_left_of = [&](const Block& block, std::size_t outer) {
    Slack slack;
    std::optional<Code> shown;
    if (rules.has_truth()) shown = true_outcome(rules, position.classes, round);
    for (const Row& row : block) {
      const bool is_there = spread.all(row.terms, [&](Code tilts, Count) {
        terms.assign(spread.terms().begin(), spread.terms().end());
        for (Term& term : terms) term.cls = round[order[term.cls]].cls;
        merge(terms);
        const int spare = position.lies_of(outer, terms, row.label) - row.lies;
        if (rules.ties || rules.lies > 0) return slack.emplace_back(tilts, spare), spare >= 0;
        if (!shown) shown = rules.outcome(tilts);
        return spare >= 0 && shown == rules.outcome(tilts);
      });
      if (!is_there) return false;
    }
    Digits readings;
    return slack.empty() || can_share(rules, slack, readings);
  };
  return std::ranges::all_of(lemma.blocks, [&](const Block& block) {
    for (std::size_t outer = 0; outer < position.blocks.size(); ++outer)
      if (is_left_of(block, outer)) return true;
    return false;
  });
}

bool lies_within(const Rules& rules, const Classes& classes, const Block& block,
                 const Targets& targets, const Position& lemma) {
  return are_the_same_coins(rules, classes, targets, lemma.classes, true) &&
         std::ranges::all_of(block, [&](Row row) {
           for (Term& term : row.terms) {
             if (targets[term.cls] < 0) return false;
             term.cls = static_cast<std::uint32_t>(targets[term.cls]);
           }
           merge(row.terms);
           return lemma.lies_of(0, row.terms, row.label) >= row.lies;
         });
}

}  // namespace assay::check::scales
