// A strategy for a listed game, as a person types it or as `solve` writes it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/games/strategy.hpp"
#include "tools/formats/options/arguments.hpp"

namespace assay::formats {

struct GameSubmission {
  struct Decoding {
    std::vector<games::OutcomeId> outcomes;
    std::optional<games::AnswerId> answer;  // none for an outcome that wins
  };

  games::Puzzle puzzle;
  std::optional<Budget> budget{};
  games::Strategy strategy{};
  std::vector<Decoding> decoding{};  // of a plan in JSON
};

// For the game that the options state, or else for that of a JSON result. Nothing if neither has
// one. Every line is understood or refused. Throws BadInput.
std::optional<GameSubmission> game_submission_in(std::string_view text,
                                                 const std::optional<games::Puzzle>& stated,
                                                 const Arguments& arguments);

}  // namespace assay::formats
