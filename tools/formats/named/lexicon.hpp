// What the words of a typed or JSON strategy mean in one puzzle.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "tools/formats/json/document.hpp"
#include "tools/formats/named/place.hpp"

namespace assay::formats {

class Lexicon {
 public:
  virtual ~Lexicon() = default;

  virtual std::string puzzle() const = 0;  // in sentences
  virtual Idiom idiom() const = 0;
  virtual std::string_view counted_noun() const = 0;  // what a budget counts
  virtual bool fixed() const = 0;
  virtual bool has_answers() const { return true; }

  // Each gives nothing if the text is no such thing. Equal tests have one number.
  virtual std::optional<games::TestId> test(std::string_view typed) = 0;
  virtual std::optional<games::AnswerId> answer(std::string_view typed) = 0;
  virtual std::optional<games::OutcomeId> outcome(games::TestId test, std::string_view typed) = 0;

  // The test of a node, which may also have the member `other`, and an answer. Both throw BadInput.
  virtual games::TestId test_in(const Field& node, std::string_view other) = 0;
  virtual std::optional<games::AnswerId> answer_in(const Field& answer) = 0;

  // For messages.
  virtual std::string example() const = 0;  // "of the game, such as 'a'", to follow "it is no test"
  virtual std::string outcomes_of(games::TestId test) const = 0;  // to follow "an outcome"

  virtual PlacePtr root(Playbook script) const = 0;
};

}  // namespace assay::formats
