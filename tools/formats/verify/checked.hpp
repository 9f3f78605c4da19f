// A strategy that has been read and checked, in any kind of puzzle.
#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <variant>

#include "tools/formats/named/strategy_reader.hpp"
#include "tools/formats/render/presentation.hpp"
#include "tools/formats/verify/faults.hpp"
#include "tools/formats/wording/coin_names.hpp"

namespace assay::formats {

class Checked {
 public:
  // `game` is what game_from() gives. With a solver the findings have advice. The coins have the
  // names of the file while this lives. Throws BadInput, and UnreadableFile.
  Checked(const std::string& text, const std::string& path, const Arguments& arguments,
          const std::optional<games::Puzzle>& game, Solver* solver, bool has_time_limit = false);

  const VerifyReport& findings() const { return findings_; }
  std::string puzzle() const;

  // As it was understood.
  void write_strategy(std::ostream& out) const;

  // Its tree must not outlive this. That of a wrong strategy is only for pictures.
  Presentation presentation() const;

 private:
  std::variant<Submission, NamedSubmission> submission_;
  std::optional<NamedCoins> named_;
  VerifyReport findings_;
  std::optional<Draft> drawn_;  // if that is not the draft itself
};

}  // namespace assay::formats
