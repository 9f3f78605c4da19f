#include "tests/support/naive_game.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <map>
#include <set>

namespace assay::oracle {
namespace {

// What a player knows: each case with the lies that are left, and what the truth may have become.
struct Known {
  std::set<std::pair<int, int>> cases;
  std::set<int> truths;

  auto operator<=>(const Known&) const = default;
};

bool wins(const std::string& outcome) { return outcome.ends_with('!'); }

bool must_be_won(const ListedGame& game) {
  for (const auto& row : game.cells)
    for (const auto& cell : row)
      if (std::ranges::any_of(cell, wins, &ListedGame::Move::shows)) return true;
  return false;
}

bool share_an_answer(const ListedGame& game, const std::set<int>& cases) {
  unsigned common = ~0U;
  for (const int one : cases) common &= game.answers.empty() ? 1U << one : game.answers[one];
  return cases.empty() || (common != 0 && !must_be_won(game));
}

bool is_settled(const ListedGame& game, const Known& known) {
  std::set<int> cases;
  for (const auto& [one, lies] : known.cases) cases.insert(one);
  return share_an_answer(game, cases);
}

// By the outcome that is reported. One that wins leaves nothing.
std::map<std::string, Known> reports(const ListedGame& game, const Known& known, int test) {
  std::map<std::string, Known> next;
  for (const auto& [one, lies] : known.cases) {
    for (const auto& [shows, becomes] : game.cells[one][test]) {
      next[shows].cases.emplace(becomes, lies);
      for (std::size_t row = 0; lies > 0 && row < game.cells.size(); ++row)
        for (const auto& other : game.cells[row][test])
          if (other.shows != shows && !wins(other.shows))
            next[other.shows].cases.emplace(becomes, lies - 1);
    }
  }
  for (const int truth : known.truths)
    for (const auto& [shows, becomes] : game.cells[truth][test]) next[shows].truths.insert(becomes);
  std::erase_if(next, [&](const auto& one) { return game.truth && one.second.truths.empty(); });
  for (auto& [outcome, left] : next)
    if (wins(outcome)) left = {};
  return next;
}

Known start_of(const ListedGame& game) {
  Known known;
  for (int one = 0; one < std::ssize(game.cells); ++one)
    if (game.weights[one] > 0) known.cases.emplace(one, game.lies);
  if (game.truth) known.truths = {*game.truth};
  for (const auto& [test, outcome] : game.after) known = reports(game, known, test).at(outcome);
  return known;
}

using Weighted = std::map<int, std::int64_t>;

std::map<std::string, Weighted> weighted_reports(const ListedGame& game, const Weighted& cases,
                                                 int test) {
  std::map<std::string, Weighted> next;
  for (const auto& [one, weight] : cases) {
    const auto& [shows, becomes] = game.cells[one][test].at(0);
    if (!wins(shows)) next[shows][becomes] += weight;
  }
  return next;
}

struct GameTotals {
  static constexpr std::int64_t kNone = 1'000'000'000;

  const ListedGame& game;
  std::map<std::pair<Weighted, int>, std::int64_t> known{};

  std::int64_t of(const Weighted& cases, int budget) {
    std::set<int> left;
    std::int64_t weight = 0;
    for (const auto& [one, own] : cases) left.insert(one), weight += own;
    if (share_an_answer(game, left)) return 0;
    if (const auto found = known.find({cases, budget}); found != known.end()) return found->second;
    std::int64_t least = kNone;
    for (int test = 0; budget > 0 && test < std::ssize(game.cells[0]); ++test) {
      std::int64_t total = weight;
      for (const auto& [outcome, next] : weighted_reports(game, cases, test))
        total += of(next, budget - 1);
      least = std::min(least, total);
    }
    return known[{cases, budget}] = least;
  }
};

}  // namespace

// All positions that can be reached, and then their values from the settled ones up. A plan has to
// serve every branch at once.
std::optional<int> least_budget(const ListedGame& game) {
  constexpr std::size_t kMostPositions = 600;
  using Open = std::set<Known>;
  std::map<Open, std::size_t> numbers{{{}, 0}};
  std::vector<Open> positions{{}};
  const auto number_of = [&](Open open) {
    std::erase_if(open, [&](const Known& known) { return is_settled(game, known); });
    if (numbers.emplace(open, positions.size()).second) positions.push_back(open);
    return numbers[open];
  };
  const std::size_t start = number_of({start_of(game)});
  std::vector<std::pair<std::size_t, std::vector<std::size_t>>> choices;
  for (std::size_t at = 1; at < positions.size(); ++at) {
    if (positions.size() > kMostPositions) return std::nullopt;
    for (int test = 0; test < std::ssize(game.cells[0]); ++test) {
      Open all;
      for (const Known& known : positions[at])
        for (const auto& [outcome, next] : reports(game, known, test)) all.insert(next);
      std::vector<std::size_t> children;
      if (game.fixed) children.push_back(number_of(std::exchange(all, {})));
      for (const Known& known : all) children.push_back(number_of({known}));
      choices.emplace_back(at, children);
    }
  }
  std::vector<int> values(positions.size(), kNever);
  values[0] = 0;
  for (bool changed = true; std::exchange(changed, false);) {
    for (const auto& [at, children] : choices) {
      int worst = 0;
      for (const std::size_t child : children) worst = std::max(worst, values[child]);
      if (worst + 1 < values[at]) values[at] = worst + 1, changed = true;
    }
  }
  return values[start];
}

std::optional<std::int64_t> least_total(const ListedGame& game, int budget) {
  Weighted cases;
  for (int one = 0; one < std::ssize(game.cells); ++one)
    if (game.weights[one] > 0) cases[one] = game.weights[one];
  for (const auto& [test, outcome] : game.after)
    cases = weighted_reports(game, cases, test)[outcome];
  const std::int64_t total = GameTotals{game}.of(cases, budget);
  return total < GameTotals::kNone ? std::optional(total) : std::nullopt;
}

std::string ListedGame::csv() const {
  std::string text = answers.empty() ? "case,weight" : "case,weight,answer";
  for (std::size_t test = 0; test < cells[0].size(); ++test) text += fmt::format(",t{}", test);
  for (int one = 0; one < std::ssize(cells); ++one) {
    text += fmt::format("\nc{},{}", one, weights[one]);
    std::vector<std::string> items;
    for (int answer = 0; !answers.empty() && answer < 32; ++answer)
      if (answers[one] >> answer & 1) items.push_back(fmt::format("a{}", answer));
    if (!answers.empty()) text += fmt::format(",{}", fmt::join(items, "|"));
    for (const auto& cell : cells[one]) {
      items.clear();
      for (const auto& [shows, becomes] : cell)
        items.push_back(becomes == one ? shows : fmt::format("{} -> c{}", shows, becomes));
      text += fmt::format(",{}", fmt::join(items, "|"));
    }
  }
  return text + '\n';
}

std::vector<std::pair<std::string, std::string>> ListedGame::options() const {
  std::vector<std::pair<std::string, std::string>> all{{"lies", std::to_string(lies)}};
  if (fixed) all.emplace_back("fixed", "");
  if (average) all.emplace_back("minimise", "average");
  if (truth) all.emplace_back("truth", fmt::format("c{}", *truth));
  for (const auto& [test, outcome] : after)
    all.emplace_back("after", fmt::format("t{} = {}", test, outcome));
  return all;
}

// Cases and tests lie on rings of one length, and a turn of all rings is a symmetry. One game in
// four then has a cell spoilt, so that it only looks symmetric.
ListedGame random_game(std::mt19937_64& random) {
  const auto below = [&](int bound) { return static_cast<int>(random() % bound); };
  const auto one_in = [&](int odds) { return below(odds) == 0; };
  ListedGame game;
  game.average = one_in(4);
  const bool uncertain = !game.average && one_in(4);
  const bool changes = one_in(4);
  const bool can_win = one_in(4);
  const bool overlap = one_in(5);
  const bool grouped = changes || overlap || one_in(4);
  game.fixed = !game.average && one_in(4);
  game.lies = game.average || !one_in(4) ? 0 : 1 + below(4) / 3;

  const int ring = one_in(2) ? 1 : 2 + below(game.lies > 0 || changes ? 3 : 7);
  const int case_rings =
      1 + below(std::max(1, (game.lies > 0 ? 5 : 12) / ring)) + (changes && ring > 2);
  const int test_rings = 1 + below(std::max(2, 9 / ring));
  const int outcomes = 2 + below(5) / 3 + below(8) / 7;
  const int skew = 1 + below(3);
  const int kinds = 1 + below(std::min(case_rings + 1, 30 / ring));
  std::vector<unsigned> answers;
  const auto turned = [&](int one, int by) { return one / ring * ring + (one + by) % ring; };
  for (int first = 0; first < case_rings * ring; first += ring) {
    const int own = below(kinds * ring);
    const int other = overlap && one_in(2) ? below(kinds * ring) : own;
    const int weight = first > 0 && one_in(6) ? 0 : one_in(2) ? 1 : 1 + below(9);
    for (int by = 0; by < ring; ++by) {
      answers.push_back(1U << turned(own, by) | 1U << turned(other, by));
      game.weights.push_back(weight);
    }
  }
  if (grouped) game.answers = answers;
  const int cases = case_rings * ring;
  const auto draw_cell = [&](int one) {
    std::vector<ListedGame::Move> cell(uncertain && one_in(4) ? 2 : 1);
    for (auto& [shows, becomes] : cell) {
      shows = can_win && one_in(3) ? "won!"
                                   : std::string(1, "<=>?"[one_in(skew) ? below(outcomes) : 0]);
      becomes = changes ? below(cases) : one;
      if (answers[becomes] != answers[one]) becomes = one;
    }
    return cell;
  };
  game.cells.assign(cases, std::vector<std::vector<ListedGame::Move>>(
                               static_cast<std::size_t>(test_rings) * ring));
  for (int one = 0; one < cases; ++one) {
    for (int test = 0; test < test_rings * ring; test += ring) {
      const std::vector<ListedGame::Move> cell = draw_cell(one);
      for (int by = 0; by < ring; ++by)
        for (const auto& [shows, becomes] : cell)
          game.cells[turned(one, by)][test + by].push_back({shows, turned(becomes, by)});
    }
  }
  if (const int one = below(cases); one_in(4)) game.cells[one][0] = draw_cell(one);

  if (const int one = below(cases);
      !game.average && !game.fixed && game.lies == 0 && game.weights[one] > 0 && one_in(4))
    game.truth = one;
  while (one_in(6) && !start_of(game).cases.empty()) {
    const int test = below(test_rings * ring);
    const auto next = reports(game, start_of(game), test);
    game.after.emplace_back(test,
                            std::next(next.begin(), below(static_cast<int>(next.size())))->first);
  }
  return game;
}

}  // namespace assay::oracle
