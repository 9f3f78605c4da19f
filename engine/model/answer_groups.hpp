// The cases of a position, by their answers.
#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "engine/model/terms.hpp"

namespace assay {

// Answers that the same patterns have, so that each has equally many cases.
struct AnswerGroup {
  Count answers = 0;
  Count cases = 0;  // of all those answers
  int lies = 0;     // the most that one of those cases has left

  void add(const Position& position, const Pattern& pattern) {
    cases = assay::add(cases, position.cases(pattern));
    lies = std::max(lies, pattern.lies);
  }
};

// No answer is in two groups. Where one case has many right answers, all cases form one group.
template <class Visit>
void for_each_answer_group(const Position& position, const Visit& visit) {
  switch (position.form()) {
    case AnswerForm::whole_case:
      for (const Pattern pattern : position.patterns) {
        const Count cases = position.cases(pattern);
        visit(AnswerGroup{cases, cases, pattern.lies});
      }
      return;
    case AnswerForm::fake_coins: {
      std::map<std::vector<Term>, AnswerGroup> groups;
      for (const Pattern pattern : position.patterns)
        groups[undirected_terms(pattern)].add(position, pattern);
      for (const auto& [fakes, group] : groups)
        visit(AnswerGroup{position.cases({fakes}), group.cases, group.lies});
      return;
    }
    case AnswerForm::label: {
      std::vector<AnswerGroup> groups;
      for (const Pattern pattern : position.patterns) {
        const std::size_t label = position.label(pattern);
        if (label >= groups.size()) groups.resize(label + 1);
        groups[label].add(position, pattern);
      }
      for (const AnswerGroup& group : groups)
        if (group.cases > 0) visit(AnswerGroup{1, group.cases, group.lies});
      return;
    }
    case AnswerForm::genuine_coins:
      return visit(AnswerGroup{1, position.cases(), 0});
  }
}

}  // namespace assay
