// A strategy played at a real balance, one line of input at a time.
#pragma once

#include <iosfwd>
#include <optional>
#include <string_view>
#include <vector>

#include "assay/strategy.hpp"
#include "engine/rules/instrument.hpp"
#include "tools/assay/options/namespace.hpp"

namespace assay::cli {

class Dialogue {
 public:
  // Proposes the first weighing at once. Only the nodes on the way taken are ever unfolded.
  Dialogue(Node root, std::ostream& out);

  // Takes outcomes, "undo" and "help", as many as the line has. Throws BadInput at the first word
  // that is none of them.
  void read(std::string_view line);

  bool answered() const { return path_.back().leaf(); }
  bool contradicted() const { return contradicted_; }
  bool abandoned() const { return abandoned_; }

  // The outcomes that came after the answer.
  const std::vector<std::string_view>& left_over() const { return left_over_; }

 private:
  void report(Outcome outcome);
  void undo();
  void show();

  std::ostream& out_;
  Instrument instrument_;
  std::vector<Node> path_;
  std::vector<std::string_view> left_over_;
  int lines_ = 0;
  bool contradicted_ = false;  // by the latest outcome, which is not on the path
  bool abandoned_ = false;
};

}  // namespace assay::cli
