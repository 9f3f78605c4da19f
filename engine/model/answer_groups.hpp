// The cases of a position, by their answers.
#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "engine/model/terms.hpp"

namespace assay {

inline int uses_of_fakes(const Position& position, const Pattern& pattern) {
  if (!position.instrument.uses) return kMaxBudget;
  int uses = 0;
  for (const Term& term : pattern.terms) uses += term.fakes() * position.tags[term.cls].uses;
  return uses;
}

// Answers that the same patterns have, so that each has equally many cases.
struct AnswerGroup {
  Count answers = 0;
  Count cases = 0;                // of all those answers
  int lies = 0;                   // the most that one of those cases has left
  int tilts = kMaxBudget;         // the fewest uses that the fakes of one of those cases have left
  std::span<const Term> fakes{};  // that those answers name, if they do

  void add(const Position& position, const Pattern& pattern) {
    cases = assay::add(cases, position.cases(pattern));
    lies = std::max(lies, pattern.lies);
    tilts = std::min(tilts, uses_of_fakes(position, pattern));
  }
};

// No answer is in two groups. Where one case has many right answers, all cases form one group.
template <class Visit>
void for_each_answer_group(const Position& position, const Visit& visit) {
  switch (position.form()) {
    case AnswerForm::whole_case:
      if (!position.patterns.have_amounts()) {
        for (const Pattern pattern : position.patterns) {
          const Count cases = position.cases(pattern);
          visit(AnswerGroup{cases, cases, pattern.lies, uses_of_fakes(position, pattern),
                            pattern.terms});
        }
        return;
      }
      [[fallthrough]];
    case AnswerForm::fake_coins: {
      const bool directed = position.form() == AnswerForm::whole_case;
      std::map<std::vector<Term>, AnswerGroup> groups;
      for (const Pattern pattern : position.patterns)
        groups[directed ? std::vector(pattern.terms.begin(), pattern.terms.end())
                        : undirected_terms(pattern)]
            .add(position, pattern);
      for (auto& [fakes, group] : groups) {
        group.answers = position.cases({fakes});
        group.fakes = fakes;
        visit(group);
      }
      return;
    }
    case AnswerForm::label: {
      std::vector<AnswerGroup> groups;
      for (const Pattern pattern : position.patterns) {
        const std::size_t label = label_in(position, pattern);
        if (label >= groups.size()) groups.resize(label + 1);
        groups[label].add(position, pattern);
      }
      for (const AnswerGroup& group : groups)
        if (group.cases > 0) visit(AnswerGroup{1, group.cases, group.lies, group.tilts});
      return;
    }
    case AnswerForm::genuine_coins:
    case AnswerForm::some_fakes:
    case AnswerForm::any_coin:
    case AnswerForm::piles:
      return visit(AnswerGroup{1, position.cases(), 0});
  }
}

}  // namespace assay
