// A listed game through the calls that `assay solve` makes.
#pragma once

#include "tests/support/run.hpp"
#include "tests/support/settings.hpp"
#include "tests/support/solved.hpp"
#include "tools/formats/games/table_reader.hpp"

namespace assay::testing {

inline games::Puzzle game_of(const std::string& csv, const Given& given = {}) {
  return formats::with_options({std::make_shared<const games::Table>(formats::read_table(csv))},
                               arguments_of(given));
}

// What tools/dev/games.py writes.
inline std::string example(const std::string& arguments) {
  return run("python3 '" ASSAY_SOURCE_DIR "/tools/dev/games.py' " + arguments).out;
}

// Small games then use their symmetries too.
inline Settings eager(Settings settings = {}) {
  settings.polls_before_symmetries = [](Count) { return std::uint64_t{0}; };
  settings.states_for_symmetries = 3;
  return settings;
}

struct SolvedGame : Solved {
  explicit SolvedGame(const std::string& csv, const Given& given = {},
                      const SolverOptions& options = {.threads = 1})
      : Solved(given, options, game_of(csv, given)) {}
};

}  // namespace assay::testing
