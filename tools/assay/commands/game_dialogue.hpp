// A strategy for a listed game, played one line of input at a time.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "engine/games/strategy.hpp"
#include "tools/assay/options/namespace.hpp"

namespace assay::cli {

// As a Dialogue. A line is one outcome, or several with commas or spaces between them.
class GameDialogue {
 public:
  GameDialogue(games::Node root, std::ostream& out);

  void read(std::string_view line);

  bool answered() const { return path_.back().leaf(); }
  bool contradicted() const { return contradicted_; }
  bool abandoned() const { return abandoned_; }
  const std::vector<std::string>& left_over() const { return left_over_; }

 private:
  bool take(std::string_view word);
  void report(games::OutcomeId outcome);
  void undo();
  void show();

  std::ostream& out_;
  const games::Table& table_;
  std::vector<games::Node> path_;
  std::vector<std::string> left_over_;
  bool contradicted_ = false;
  bool abandoned_ = false;
};

}  // namespace assay::cli
