// A strategy whose tests, outcomes and answers go by name: that of a listed game, or of coins on
// other scales. All that shows, plays or checks one sees only this.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/games/strategy.hpp"

namespace assay::formats {

// A graph of steps, as it was typed. A Lexicon gives its numbers their meaning.
using Playbook = games::Strategy;

enum class Voice : std::uint8_t {
  plain,   // which may hold anything that a user wrote
  typed,   // as `assay verify` reads it back
  spoken,  // an instruction, or a sentence
  json,    // the members of a test, or the value of an answer
};

// How a kind of puzzle speaks of its tests.
struct Idiom {
  std::string_view noun;     // "weighing"
  std::string_view heading;  // "Weighing"
  std::string_view verb;     // "weigh"
  std::string key{};         // how to read a test and its outcome, if that needs saying
};

class Place;
using PlacePtr = std::shared_ptr<const Place>;

class Place {
 public:
  virtual ~Place() = default;

  virtual bool leaf() const = 0;              // it is settled
  virtual bool won() const { return false; }  // by an outcome, so it needs no answer
  virtual std::string answer(Voice voice) const = 0;
  virtual Count cases() const = 0;
  virtual Count fewest_leaves() const { return 1; }
  virtual std::string possible() const = 0;  // the cases, in words

  // A leaf has a test too if the strategy goes on, as a plan may.
  virtual bool has_test() const = 0;
  bool gap() const { return !leaf() && !has_test(); }

  // These need one.
  virtual std::string test(Voice voice) const = 0;
  virtual std::vector<std::string> outcomes() const = 0;  // that can occur
  virtual PlacePtr child(std::size_t outcome) const = 0;
  virtual Budget depth() const = 0;  // of a tree that was found: at most so many tests follow
  // The name of any outcome of that test, whether or not it can occur here.
  virtual std::optional<std::string> outcome_meant(std::string_view typed) const = 0;

  // All the tests of a plan, and nothing of a tree.
  virtual std::vector<std::string> plan(Voice /*voice*/) const { return {}; }

  // Of a script: what it says here, or null; and what is wrong with its test, or with an answer.
  virtual const Playbook::Step* step() const { return nullptr; }
  virtual std::optional<std::string> illegality() const { return std::nullopt; }
  virtual std::optional<std::string> objection_to(games::AnswerId /*answer*/) const {
    return std::nullopt;
  }
  // Equal just if the same is known. Empty where that is not worth finding out.
  virtual std::string fingerprint() const { return ""; }
};

// Calls `visit` with each sequence of outcomes that a plan can give, and the leaf at its end, while
// that returns true. Returns whether it came to the last.
using Decoded = std::function<bool(std::span<const std::string>, const Place&)>;
bool decode(const Place& root, const Decoded& visit);

// "'a', 'b' or 'c'", cut short when they are many.
std::string outcomes_text(const Place& place);

}  // namespace assay::formats
