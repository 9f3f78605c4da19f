// The won and lost positions of a certificate.
#pragma once

#include <map>
#include <numeric>
#include <string>
#include <vector>

#include "tools/check/game/balance.hpp"
#include "tools/check/read/backlog.hpp"
#include "tools/check/read/fields.hpp"
#include "tools/check/read/input.hpp"
#include "tools/check/read/patterns.hpp"

namespace assay::check {

// A position that has been proved won or lost. Its patterns stay text, which is far smaller.
struct Lemma {
  bool won = false;
  int budget = 0;
  std::vector<Coins> sizes;
  std::string patterns;

  // The claim gives these, but within a focus a won position has its own.
  Goal goal = Goal::full;
  Coins k = 0;  // under Goal::genuine, how many of its own suspects it must clear
  Coins ballast = 0;
  Coins cleared = 0;  // suspects outside it that its answers may name

  std::vector<Tag> tags{};
  Coins id = 0;

  Coins suspects() const { return std::reduce(sizes.begin(), sizes.end()); }
  Position position() const {
    Position position = read_position(sizes, patterns);
    position.tags = tags;
    return position;
  }
};

// A puzzle whose coins are just these, and whose pans are those of `whole`.
Puzzle puzzle_within(const Puzzle& whole, Coins suspects, Coins ballast, Goal goal, Coins k,
                     Coins cleared = 0);

// Throws Invalid unless the win carries over to `puzzle`.
void require_means(const Puzzle& puzzle, const Lemma& won);

// Everything here throws Invalid on a step that does not hold, but perhaps only in finish().
class Lemmas {
 public:
  Lemmas(const Puzzle& puzzle, Input& input) : puzzle_(puzzle), input_(input), backlog_(input) {}

  Json next_line();
  const Lemma& earlier_lemma(const Json& object, const char* key, Coins before = INT64_MAX) const;
  void check_lemma(const Json& line);
  void forget(const Json& line);
  void finish() { backlog_.finish(); }

  static Placement read_placement(const Puzzle& puzzle, const Json& object,
                                  const Position& position);
  // Reads the position that `line` states into `lemma`, and returns it.
  Position stated_position(const Json& line, Lemma& lemma) const;

 private:
  std::vector<Coins> read_placed(const Json& object, const Position& position) const;
  int check_hint(const Puzzle& puzzle, const Json& hint, Position branch, const Lemma& own,
                 int budget) const;
  std::vector<Tag> read_tags(const Json& line) const;
  Puzzle read_means(const Json& line, Lemma& lemma) const;
  void add_won(const Json& line, Position position, Lemma& own);
  void check_won(const Puzzle& puzzle, const Json& line, const Position& position,
                 const Lemma& own) const;
  void check_focus(const Puzzle& puzzle, const Json& line, const Position& position,
                   const Lemma& own) const;
  void check_lost(const Json& line, const Position& position, const Lemma& own);
  void check_thinned(const Json& line, const Position& position, const Lemma& own) const;

  const Puzzle& puzzle_;
  Input& input_;
  std::map<Coins, Lemma> lemmas_;  // by id
  Coins count_ = 0;
  Backlog backlog_;
};

}  // namespace assay::check
