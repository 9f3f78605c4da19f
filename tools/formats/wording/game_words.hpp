// The things of a listed game in plain words. Its names come from a user: a writer escapes these.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/games/puzzle.hpp"

namespace assay::formats {

// What a budget counts: "test", or after some records "more test".
std::string_view test_noun(const games::Puzzle& puzzle);

// The game and its rules in sentences, on one line.
std::string describe(const games::Puzzle& puzzle);

// What the records leave; empty without any.
std::string describe_history(const games::Puzzle& puzzle);

// Why no budget suffices, given cases that the outcomes can keep from being settled.
std::string why_trapped(const games::Puzzle& puzzle, std::span<const games::CaseId> cases);

// "'a', 'b' or 'c'", cut short when they are many.
std::string one_of(std::span<const std::string> names);
std::string outcomes_text(const games::Table& table, std::span<const games::OutcomeId> outcomes);

// "3 cases: a; b; c", or only their number when they are many.
std::string still_possible(const games::Table& table, const games::Situation& situation);

// As it is if `assay verify` reads it back so, and else as a JSON string.
std::string plain_or_quoted(std::string_view name);

// An outcome of the test, of which the ! may be left out.
std::optional<games::OutcomeId> outcome_as_typed(const games::Table& table, games::TestId test,
                                                 std::string_view typed);

}  // namespace assay::formats
