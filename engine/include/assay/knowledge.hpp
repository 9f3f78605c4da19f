#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "assay/answer.hpp"
#include "assay/rules.hpp"

namespace assay {

struct Position;

// What a person at the balance knows. It never changes, and is cheap to copy.
class Knowledge {
 public:
  // Before the first weighing of the budget, so after `rules.after`. Throws BadInput on malformed
  // rules, and NoCases, naming the record at fault if there is one, when no case is left.
  explicit Knowledge(const Rules& rules);

  Count cases() const;  // whatever the amounts of their fakes
  std::vector<Case> list_cases(std::size_t most) const;
  const CoinSet& ballast() const;  // references and cleared suspects
  CoinSet cleared() const;         // suspects that are certainly genuine
  CoinSet may_be_heavy() const;
  CoinSet may_be_light() const;
  CoinSet certainly_fake() const;

  bool settled() const;
  Answer answer() const;  // requires settled()

  // All that the instrument can show, whether a case gives it or not.
  std::span<const Outcome> outcomes() const;
  OutcomeNames names_of(Outcome outcome) const;

  // What is known once `weighing` reports `outcome`; nothing when no case allows that. The pans
  // must be evenly loaded, and share no coin.
  std::optional<Knowledge> after(const Weighing& weighing, Outcome outcome) const;

  // The model behind it, for assay itself: see engine/model/knowledge.hpp.
  struct State;
  explicit Knowledge(std::shared_ptr<const State> state) : state_(std::move(state)) {}
  const State& state() const { return *state_; }
  std::span<const Knowledge> factors() const;
  const Position& position() const;
  std::span<const CoinSet> classes() const;

 private:
  std::shared_ptr<const State> state_;
};

}  // namespace assay
