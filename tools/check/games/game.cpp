#include "tools/check/games/game.hpp"

#include <algorithm>
#include <charconv>

#include "tools/check/base/errors.hpp"
#include "tools/check/base/limits.hpp"
#include "tools/check/read/fields.hpp"

namespace assay::check::games {
namespace {

using Numbering = std::unordered_map<std::string, Index>;

const std::string& as_text(const Json& value) {
  require(value.is_string(), "a name must be a string");
  return value.get_ref<const std::string&>();
}

Index number_for(Numbering& names, const std::string& name) {
  return names.try_emplace(name, static_cast<Index>(names.size())).first->second;
}

void add_new(Numbering& names, const std::string& name) {
  require(!names.contains(name), "the name {} comes twice", in_quotes(name));
  number_for(names, name);
}

Index number_of(const Numbering& names, const std::string& name, const char* kind) {
  const auto found = names.find(name);
  if (found == names.end())
    throw Invalid(fmt::format("the game has no {} {}", kind, in_quotes(name)));
  return found->second;
}

template <class Items>
void sort_once_each(Items& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace

Game::Game(const Json& puzzle, bool weighted) : weighted_(weighted) {
  allow_keys(puzzle, {"game", "fixed", "lies", "truth", "after"});
  read_table(member(puzzle, "game"));
  read_rules(puzzle);
}

void Game::read_table(const Json& table) {
  allow_keys(table, {"tests", "cells", "cases"});
  const Json::array_t& rows = list_at(table, "cases");
  for (const Json& test : list_at(table, "tests")) add_new(test_names_, as_text(test));
  for (const Json& row : rows) add_new(case_names_, text_at(row, "name"));
  tests_ = static_cast<Index>(test_names_.size());
  require(tests_ > 0 && !rows.empty(), "a game needs a case and a test");
  require<Refused>(rows.size() * tests_ <= kMaxCells, "the table is past the limit of {} cells",
                   kMaxCells);

  for (const Json& cell : list_at(table, "cells")) {
    require(cell.is_array() && !cell.empty(), "a cell must be a list of moves");
    require(!weighted_ || cell.size() == 1, "there is no average where a cell has several moves");
    std::vector<Move>& moves = cells_.emplace_back();
    for (const Json& move : cell) {
      allow_keys(move, {"shows", "becomes"});
      const std::string& shown = text_at(move, "shows");
      moves.push_back({number_for(outcome_names_, shown), std::nullopt});
      if (moves.back().shows == winning_.size()) winning_.push_back(shown.ends_with('!') ? 1 : 0);
      if (move.contains("becomes"))
        moves.back().becomes = number_of(case_names_, text_at(move, "becomes"), "case");
      changes_ = changes_ || moves.back().becomes;
    }
  }
  has_answers_ = std::ranges::count(winning_, 1) == 0;

  for (const Json& row : rows) {
    allow_keys(row, {"name", "answers", "weight", "row"});
    weights_.push_back(limited_at(row, "weight", 0, kMaxCaseWeight));
    std::vector<Index>& own = answers_.emplace_back();
    for (const Json& answer : list_at(row, "answers"))
      if (has_answers_) own.push_back(number_for(answer_names_, as_text(answer)));
    sort_once_each(own);
    read_row(text_at(row, "row"));
  }
  std::vector<bool> used(cells_.size());
  for (std::size_t at = 0; at < grid_.size(); ++at) {
    used[grid_[at]] = true;
    for (const Move& move : cells_[grid_[at]])
      require(!move.becomes || answers_[*move.becomes] == answers_[at / tests_],
              "a case becomes one with other answers");
  }
  require(std::ranges::count(used, false) == 0, "some cell is in no row");
}

void Game::read_row(const std::string& text) {
  const std::size_t before = grid_.size();
  for (const char *at = text.data(), *end = at + text.size(); at < end; ++at) {
    const auto [next, error] = std::from_chars(at, end, grid_.emplace_back());
    at = next;
    require(error == std::errc{} && grid_.back() < cells_.size() && (at == end || *at == ' '),
            "a row must be numbers of cells");
  }
  require(grid_.size() - before == tests_, "a row needs a cell for each test");
}

void Game::read_rules(const Json& puzzle) {
  fixed_ = flag_at(puzzle, "fixed");
  if (puzzle.contains("lies")) lies_ = limited_at(puzzle, "lies", 0, kMaxLies);
  if (puzzle.contains("truth")) truth_ = number_of(case_names_, text_at(puzzle, "truth"), "case");
  require(!truth_ || (lies_ == 0 && !fixed_ && weights_[*truth_] > 0),
          "a truth must be a case in which the game starts, without lies or a plan");
  require(!weighted_ || (lies_ == 0 && !fixed_ && !truth_),
          "there is no average over a plan, lies or a truth");
  columns_.resize(lies_ > 0 ? tests_ : 0);
  for (Index test = 0; test < columns_.size(); ++test) {
    for (Index row = 0; row < cases(); ++row)
      for (const Move& move : cell(row, test)) columns_[test].push_back(move.shows);
    sort_once_each(columns_[test]);
    columns_[test].shrink_to_fit();
  }

  for (Number left = 0; left <= lies_; ++left) {
    for (Index row = 0; row < cases(); ++row)
      if (weights_[row] > 0)
        start_.push_back({row + cases() * truth_.value_or(left), weighted_ ? weights_[row] : 0});
  }
  require(!start_.empty(), "the game starts in no case");
  if (!puzzle.contains("after")) return;
  for (const Json& record : list_at(puzzle, "after")) {
    allow_keys(record, {"test", "outcome"});
    const std::vector<Branch> all = branches(start_, test_named(text_at(record, "test")));
    const auto taken =
        std::ranges::find(all, outcome_named(text_at(record, "outcome")), &Branch::outcome);
    require(taken != all.end(), "no case gives the outcome of record {}", ++records_);
    start_ = taken->block;
  }
}

bool Game::has_state(State state) const { return state / cases() < (truth_ ? cases() : lies_ + 1); }

Index Game::test_named(const std::string& name) const {
  return number_of(test_names_, name, "test");
}
Index Game::outcome_named(const std::string& name) const {
  return number_of(outcome_names_, name, "outcome");
}
Index Game::answer_named(const std::string& name) const {
  return number_of(answer_names_, name, "answer");
}

std::vector<Branch> Game::branches(const Block& block, Index test) const {
  static thread_local std::vector<Index> places;  // by outcome; right only if the branch agrees
  places.resize(std::max(places.size(), winning_.size()));
  std::vector<Branch> all;
  for (const Item& item : block) {
    for_each_report(item.state, test, [&](Index outcome, State next) {
      Index& place = places[outcome];
      if (place >= all.size() || all[place].outcome != outcome) {
        place = static_cast<Index>(all.size());
        all.push_back({outcome, {}});
      }
      if (!wins(outcome)) all[place].block.push_back({next, item.weight});
    });
  }
  for (Branch& branch : all)
    weighted_ ? void(std::ranges::sort(branch.block)) : sort_once_each(branch.block);
  return all;
}

bool Game::is_right(Index answer, const Block& block) const {
  return std::ranges::all_of(block, [&](const Item& item) {
    return std::ranges::binary_search(answers(item.state), answer);
  });
}

bool Game::settled(const Block& block) const {
  return block.empty() || std::ranges::any_of(answers(block[0].state), [&](Index answer) {
           return is_right(answer, block);
         });
}

std::string Game::words() const {
  const auto amount = [](Number number, const char* noun) {
    return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
  };
  std::string text = fmt::format("In the listed game of {} and {}", amount(cases(), "case"),
                                 amount(tests_, "test"));
  if (lies_ > 0) text += ", with up to " + amount(lies_, "false outcome");
  if (truth_) text += fmt::format(", when the tester knows that it is case {}", *truth_ + 1);
  if (records_ > 0) text += ", after " + amount(records_, "record");
  return text;
}

}  // namespace assay::check::games
