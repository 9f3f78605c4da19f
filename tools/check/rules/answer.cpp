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

bool tells_label(const GoalRow& row, const Json& answer, int label) {
  allow_keys(answer, {row.key});
  switch (row.spelling) {
    case Spelling::direction:
      return word_at(answer, row.key, kDirections) == label;
    case Spelling::flag:
      return member(answer, row.key) == Json(label == 1);
    case Spelling::number:
      break;
  }
  return number_at(answer, row.key, 0, kMaxCoins) == label;
}

// The knowledge is settled, so its first pattern speaks for all.
bool is_right(const Puzzle& puzzle, const Knowledge& knowledge, const Json& answer) {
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
    case Goal::genuine: {
      allow_keys(answer, {"genuine"});
      const CoinSet named = coins("genuine");
      return size_of(named) >= puzzle.k &&
             std::ranges::all_of(knowledge.members, [&](const CoinSet& suspects) {
               return common(suspects, named).empty();
             });
    }
    default:
      return tells_label(row_of(puzzle.goal), answer, label(puzzle, pattern));
  }
}

}  // namespace

void require_answer(const Puzzle& puzzle, const Knowledge& knowledge, const Json& answer) {
  require(!knowledge.position.patterns.empty(), "there is an answer, but no case gets here");
  require(settled(puzzle, knowledge.position), "no one answer fits all the cases that get here");
  require(is_right(puzzle, knowledge, answer), "the answer is wrong");
}

}  // namespace assay::check
