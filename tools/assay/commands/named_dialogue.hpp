// A strategy that goes by name, played one line of input at a time.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "tools/assay/options/namespace.hpp"
#include "tools/formats/named/place.hpp"

namespace assay::cli {

// As a Dialogue. A line is one outcome, or several with commas or spaces between them.
class NamedDialogue {
 public:
  NamedDialogue(PlacePtr root, Idiom idiom, std::ostream& out);

  void read(std::string_view line);

  bool answered() const { return path_.back()->leaf(); }
  bool contradicted() const { return contradicted_; }
  bool abandoned() const { return abandoned_; }
  const std::vector<std::string>& left_over() const { return left_over_; }

 private:
  bool take(std::string_view word);
  void report(const std::string& outcome);
  void undo();
  void show();

  std::ostream& out_;
  Idiom idiom_;
  std::vector<PlacePtr> path_;
  std::vector<std::string> left_over_;
  bool contradicted_ = false;
  bool abandoned_ = false;
};

}  // namespace assay::cli
