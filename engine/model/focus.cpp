#include "engine/model/focus.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <stdexcept>

#include "engine/model/shares.hpp"

namespace assay {
namespace {

// Calls visit(terms among the kept coins, pattern of the others) for each division of each pattern.
template <class Visit>
void divide_patterns(const Position& position, const Focus& focus, const Visit& visit) {
  Placement kept_on_the_left;
  for (const Coins kept : focus.kept) kept_on_the_left.push_back({kept, 0});
  const std::vector<Coins> parts = part_sizes(position.sizes, kept_on_the_left);
  std::vector<Term> inside;
  std::vector<Term> outside;
  int lies = 0;
  const auto divide = [&](int /*tilt*/, const Pattern& refined) {
    inside.clear();
    outside.clear();
    for (const auto [at, heavy, light] : refined.terms) {
      const auto cls = static_cast<std::uint16_t>(class_of_part(at));
      (at == part(cls, Side::left) ? inside : outside).push_back({cls, heavy, light});
    }
    visit(inside, Pattern{outside, lies});
    return true;
  };
  Spreader spread(parts, divide);
  for (const Pattern pattern : position.patterns) {
    lies = pattern.lies;
    spread({pattern.terms});
  }
}

Game game_in(const Position& position, const Focus& focus) {
  return focus.goal == position.goal ? position.game() : position.with_goal(focus.goal);
}

}  // namespace

Branch in_focus(const Position& position, const Focus& focus) {
  std::map<std::vector<Term>, int> most_lies;
  divide_patterns(position, focus, [&](const std::vector<Term>& inside, const Pattern& outside) {
    int& most = most_lies[inside];
    most = std::max(most, outside.lies);
  });
  Position raw{
      game_in(position, focus), focus.kept, {}, std::min(position.ballast, focus.most_ballast)};
  for (const auto& [terms, lies] : most_lies) raw.patterns.add(terms, lies);
  return normalise(raw);
}

std::vector<Remainder> remainders(const Position& position, const Focus& focus) {
  std::map<std::vector<Term>, Patterns> by_found;
  divide_patterns(position, focus, [&](const std::vector<Term>& inside, const Pattern& outside) {
    by_found[inside].add(outside.terms, outside.lies);
  });
  std::vector<Coins> others(position.sizes.size());
  std::ranges::transform(position.sizes, focus.kept, others.begin(), std::minus{});
  const Coins kept = std::reduce(focus.kept.begin(), focus.kept.end());

  std::vector<Remainder> all;
  for (auto& [found, patterns] : by_found) {
    Watch::poll();
    const Coins ballast = position.ballast + kept - Pattern{found}.fakes();
    all.push_back({found, normalise(Position{game_in(position, focus), others, std::move(patterns),
                                             ballast})});
  }
  for (Remainder& one : all) {
    Position& own = one.branch.position;
    for (const Remainder& other : all)
      if (const Position& like = other.branch.position;
          like.ballast < own.ballast && like.sizes == own.sizes && like.patterns == own.patterns)
        own.ballast = like.ballast;
  }
  return all;
}

Knowledge in_focus(const Knowledge& knowledge, const Focus& focus) {
  std::vector<CoinSet> kept;
  for (std::size_t cls = 0; cls < focus.kept.size(); ++cls)
    kept.push_back(knowledge.classes()[cls].slice(0, focus.kept[cls]));
  return narrowed(knowledge, in_focus(knowledge.position(), focus), kept);
}

Knowledge remainder(const Knowledge& knowledge, const Focus& focus, const Case& found) {
  std::vector<Term> terms;
  std::vector<CoinSet> others;
  CoinSet cleared;
  for (std::size_t cls = 0; cls < focus.kept.size(); ++cls) {
    const CoinSet kept = knowledge.classes()[cls].slice(0, focus.kept[cls]);
    const Term term = term_of(cls, (kept & found.heavy).size(), (kept & found.light).size());
    if (term.fakes() > 0) terms.push_back(term);
    others.push_back(knowledge.classes()[cls] - kept);
    cleared |= kept - found.heavy - found.light;
  }
  for (Remainder& one : remainders(knowledge.position(), focus))
    if (one.found == terms) return narrowed(knowledge, std::move(one.branch), others, cleared);
  throw std::logic_error("the kept coins are as in no case");
}

}  // namespace assay
