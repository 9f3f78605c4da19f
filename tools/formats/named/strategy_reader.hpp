// A strategy that goes by name, as a person types it or as `solve` writes it.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "tools/formats/named/lexicon.hpp"
#include "tools/formats/options/arguments.hpp"

namespace assay::formats {

struct NamedSubmission {
  struct Decoding {
    std::vector<std::string> outcomes;
    std::optional<games::AnswerId> answer;  // none for an outcome that wins
  };

  std::shared_ptr<Lexicon> lexicon;
  std::optional<Budget> budget{};
  Playbook script{};
  std::vector<Decoding> decoding{};  // of a plan in JSON
  Rules rules{};                     // unless it is of a listed game
};

// For the listed game or the other scales that the options state, or else those of a JSON result.
// Nothing if neither has any. Every line is understood or refused. Throws BadInput.
std::optional<NamedSubmission> named_submission_in(std::string_view text,
                                                   const std::optional<games::Puzzle>& game,
                                                   const Arguments& arguments);

}  // namespace assay::formats
