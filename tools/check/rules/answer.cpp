#include "tools/check/rules/answer.hpp"

#include "tools/check/base/errors.hpp"
#include "tools/check/game/piles.hpp"
#include "tools/check/game/settled.hpp"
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

CoinSet coins_of(const Knowledge& knowledge, const std::vector<bool>& classes) {
  CoinSet coins;
  for (std::size_t cls = 0; cls < classes.size(); ++cls)
    if (classes[cls]) coins = disjoint_union(coins, knowledge.members[cls]);
  return coins;
}

bool names_piles_rightly(const Puzzle& puzzle, const Knowledge& knowledge, const Json& answer) {
  return are_piles(puzzle, knowledge.position,
                   sizes_of(parts_of(knowledge, piles_in(answer, puzzle))));
}

// The knowledge is settled, so where a case has one answer, the first pattern speaks for all.
bool is_right(const Puzzle& puzzle, const Knowledge& knowledge, const Json& answer) {
  const Position& position = knowledge.position;
  const Pattern pattern{without_amounts(position.patterns.front().terms)};
  const auto coins = [&](const char* key) { return coins_at(answer, key, puzzle.coins); };
  const auto always = [&](const char* key, int (*count)(const Term&)) {
    return without(coins(key), coins_of(knowledge, always_full(position, count))).empty();
  };
  const auto are_genuine = [&] {
    return common(coins("genuine"), coins_of(knowledge, position.holds_a_fake())).empty();
  };
  switch (puzzle.goal) {
    case Goal::full:
      allow_keys(answer, {"heavy", "light"});
      return coins("heavy") == fake_coins(knowledge, pattern, true, false) &&
             coins("light") == fake_coins(knowledge, pattern, false, true);
    case Goal::identify:
      allow_keys(answer, {"fakes"});
      return coins("fakes") == fake_coins(knowledge, pattern, true, true);
    case Goal::genuine:
      allow_keys(answer, {"genuine"});
      return size_of(coins("genuine")) >= puzzle.k && are_genuine();
    case Goal::fake:
      allow_keys(answer, {"fakes"});
      return size_of(coins("fakes")) >= puzzle.k && always("fakes", fakes_in);
    case Goal::any:
      allow_keys(answer, {"heavy", "light", "genuine"});
      return size_of(coins("heavy")) + size_of(coins("light")) + size_of(coins("genuine")) > 0 &&
             always("heavy", heavy_in) && always("light", light_in) && are_genuine();
    case Goal::equal:
    case Goal::unequal:
      return names_piles_rightly(puzzle, knowledge, answer);
    case Goal::direction:
    case Goal::detect:
    case Goal::count:
    case Goal::exactly:
      break;
  }
  return tells_label(row_of(puzzle.goal), answer, label(puzzle, position.patterns.front()));
}

}  // namespace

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

Weighing piles_in(const Json& answer, const Puzzle& puzzle) {
  allow_keys(answer, {"piles"});
  const Json::array_t& lists = list_at(answer, "piles");
  require(lists.size() == 2, "\"piles\" needs two lists of coins");
  Weighing piles{coins_in(lists[0], "piles", puzzle.coins),
                 coins_in(lists[1], "piles", puzzle.coins)};
  const Coins size = size_of(piles.left);
  require(size > 0 && size == size_of(piles.right) && (puzzle.k == 0 || size == puzzle.k) &&
              common(piles.left, piles.right).empty(),
          "the answer is wrong");
  return piles;
}

void require_answer(const Puzzle& puzzle, const Knowledge& knowledge, const Json& answer) {
  require(!knowledge.position.patterns.empty(), "there is an answer, but no case gets here");
  require(names_piles(puzzle.goal) || settled(puzzle, knowledge.position),
          "no one answer fits all the cases that get here");
  require(is_right(puzzle, knowledge, answer), "the answer is wrong");
}

}  // namespace assay::check
