// One row for each goal. The search knows a goal only by the form of its answers.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "assay/answer.hpp"

namespace assay {

enum class AnswerForm : std::uint8_t {
  whole_case,  // each case is an answer of its own
  fake_coins,  // the set of fakes, whatever their directions
  label,       // something that the numbers of heavy and light fakes decide
  // Under the others, one case may have many right answers, or none.
  genuine_coins,  // any K suspects that are genuine
  some_fakes,     // any K that are fake
  any_coin,       // any suspect, with its state
  piles,          // any two piles that weigh the same, or any that do not
};

// The K of a goal that is written "name:K".
struct GoalNumber {
  Coins Rules::*field;
  std::string_view noun;  // what a refusal calls it
  Coins least;
  std::optional<Coins> by_default;  // what the bare name means, if it may stand alone; 0 is any K
};

struct GoalRow {
  Goal goal;
  std::string_view help;  // what is to be told
  AnswerForm form;
  std::optional<GoalNumber> number{};

  // Only for AnswerForm::label. A label is a small number from 0. Cases have the same answer just
  // when they have the same label. `tell` puts a label in its field of an Answer, and `told` reads
  // it back.
  int (*label)(int heavy, int light, Coins k) = nullptr;
  void (*tell)(Answer& answer, int label) = nullptr;
  Coins (*told)(const Answer& answer) = nullptr;
  // Whether the number of fakes decides the label, whatever their directions. If not, `heavy` and
  // `light` are the sums of the amounts by which they are off.
  bool by_count = false;

  constexpr std::string_view name() const { return assay::name(goal); }
  constexpr Coins k(const Rules& rules) const { return number ? rules.*number->field : 0; }
};

inline constexpr std::array kGoals{
    GoalRow{Goal::full, "each fake and its direction", AnswerForm::whole_case},
    GoalRow{Goal::identify, "each fake", AnswerForm::fake_coins},
    GoalRow{
        .goal = Goal::direction,
        .help = "whether the fakes together are heavy, light or neither",
        .form = AnswerForm::label,
        .label = [](int heavy, int light, Coins) { return 1 + (heavy > light) - (heavy < light); },
        .tell = [](Answer& answer, int label) { answer.direction = static_cast<Direction>(label); },
        .told = [](const Answer& answer) { return static_cast<Coins>(answer.direction); }},
    GoalRow{.goal = Goal::detect,
            .help = "whether there is any fake",
            .form = AnswerForm::label,
            .label = [](int heavy, int light, Coins) -> int { return heavy + light > 0; },
            .tell = [](Answer& answer, int label) { answer.any_fake = label == 1; },
            .told = [](const Answer& answer) -> Coins { return answer.any_fake; },
            .by_count = true},
    GoalRow{.goal = Goal::count,
            .help = "how many are fake",
            .form = AnswerForm::label,
            .label = [](int heavy, int light, Coins) { return heavy + light; },
            .tell = [](Answer& answer, int label) { answer.count = label; },
            .told = [](const Answer& answer) { return answer.count; },
            .by_count = true},
    GoalRow{Goal::genuine, "K suspects that are certainly genuine", AnswerForm::genuine_coins,
            GoalNumber{&Rules::genuine, "the number of genuine coins to find", 1, 1}},
    GoalRow{
        .goal = Goal::exactly,
        .help = "whether exactly K are fake",
        .form = AnswerForm::label,
        .number = GoalNumber{&Rules::exactly, "the number of fakes in question", 0, std::nullopt},
        .label = [](int heavy, int light, Coins k) -> int { return heavy + light == k; },
        .tell = [](Answer& answer, int label) { answer.exactly = label == 1; },
        .told = [](const Answer& answer) -> Coins { return answer.exactly; },
        .by_count = true},
    GoalRow{Goal::fake, "K suspects that are certainly fake", AnswerForm::some_fakes,
            GoalNumber{&Rules::fake, "the number of fakes to name", 1, 1}},
    GoalRow{Goal::any, "whether some suspect is heavy, light or genuine", AnswerForm::any_coin},
    GoalRow{Goal::equal, "two piles of K suspects that certainly weigh the same", AnswerForm::piles,
            GoalNumber{&Rules::equal, "the number of coins in a pile", 1, std::nullopt}},
    GoalRow{Goal::unequal, "two piles of K suspects that certainly do not", AnswerForm::piles,
            GoalNumber{&Rules::unequal, "the number of coins in a pile", 1, 0}},
    GoalRow{Goal::rank, "for each K, a coin of the K-th greatest of the shuffled weights",
            AnswerForm::any_coin},
};

constexpr const GoalRow& row_of(Goal goal) { return kGoals[static_cast<std::size_t>(goal)]; }

static_assert(std::ranges::all_of(kGoals, [](auto& row) { return &row_of(row.goal) == &row; }),
              "the rows must be in the order of the enumerators");

constexpr bool names_fakes(Goal goal) {
  return row_of(goal).form == AnswerForm::whole_case || row_of(goal).form == AnswerForm::fake_coins;
}

// Whether all the cases of a pattern have one answer.
constexpr bool labelled(Goal goal) { return row_of(goal).form == AnswerForm::label; }

// Whether each case has one right answer, which is what counting rests on.
constexpr bool one_answer_a_case(Goal goal) { return names_fakes(goal) || labelled(goal); }

}  // namespace assay
