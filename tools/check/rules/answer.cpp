#include "tools/check/rules/answer.hpp"

#include "tools/check/base/errors.hpp"
#include "tools/check/read/fields.hpp"

namespace assay::check {
namespace {

// The coins of the classes in which `pattern` has fakes of a wanted direction.
CoinSet fake_coins(const Knowledge& knowledge, const Pattern& pattern, bool heavy, bool light) {
  std::vector<Range> runs;
  for (const Term& term : pattern.terms) {
    if ((heavy && term.heavy > 0) || (light && term.light > 0)) {
      const CoinSet& members = knowledge.members[term.cls];
      runs.insert(runs.end(), members.begin(), members.end());
    }
  }
  return disjoint_union(std::move(runs));
}

// The knowledge is settled, so its first pattern speaks for all.
bool is_right(const Puzzle& puzzle, const Knowledge& knowledge, const Json& answer) {
  constexpr std::array<std::string_view, 3> kDirections{"light", "none", "heavy"};
  const Pattern& pattern = knowledge.position.patterns.front();
  const auto coins = [&](const char* key) { return coins_at(answer, key, puzzle.coins); };
  switch (puzzle.goal) {
    case Goal::full:
      allow_keys(answer, {"heavy", "light"});
      return coins("heavy") == fake_coins(knowledge, pattern, true, false) &&
             coins("light") == fake_coins(knowledge, pattern, false, true);
    case Goal::identify:
      allow_keys(answer, {"fakes"});
      return coins("fakes") == fake_coins(knowledge, pattern, true, true);
    case Goal::direction:
      allow_keys(answer, {"direction"});
      return word_at(answer, "direction", kDirections) == label(puzzle.goal, pattern);
    case Goal::detect:
      allow_keys(answer, {"any_fake"});
      return member(answer, "any_fake") == Json(!pattern.terms.empty());
    case Goal::count:
      allow_keys(answer, {"count"});
      return number_at(answer, "count", 0, kMaxCoins) == label(puzzle.goal, pattern);
    case Goal::genuine: {
      allow_keys(answer, {"genuine"});
      const CoinSet named = coins("genuine");
      return size_of(named) >= puzzle.genuine &&
             std::ranges::all_of(knowledge.members, [&](const CoinSet& suspects) {
               return common(suspects, named).empty();
             });
    }
  }
  return false;
}

}  // namespace

void require_answer(const Puzzle& puzzle, const Knowledge& knowledge, const Json& answer) {
  require(!knowledge.position.patterns.empty(), "there is an answer, but no case gets here");
  require(settled(puzzle, knowledge.position), "no one answer fits all the cases that get here");
  require(is_right(puzzle, knowledge, answer), "the answer is wrong");
}

}  // namespace assay::check
