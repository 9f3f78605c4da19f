#include "tools/formats/wording/goal_words.hpp"

#include <fmt/format.h>

#include <cassert>

#include "engine/base/joined.hpp"
#include "engine/rules/scale_rules.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

std::string there_are(Coins number, const std::string& fakes) {
  return (number == 1 ? "there is " : "there are ") + fakes;
}

GoalWords full_words() {
  return {Goal::full, [](const Rules& rules, std::string_view the_fakes, Amount) {
            if (has_labels(rules)) return std::string("Tell the label of the case.");
            if (rules.shuffled) return std::string("Find the weight of each.");
            const bool known =
                rules.kind == Kind::light || rules.kind == Kind::heavy || !rules.cases.empty();
            return fmt::format("Find {}{}.", the_fakes,
                               known ? "" : ", and whether it is heavy or light");
          }};
}

GoalWords identify_words() {
  return {Goal::identify, [](const Rules&, std::string_view the_fakes, Amount) {
            return fmt::format("Find {}; its direction need not be told.", the_fakes);
          }};
}

GoalWords direction_words() {
  return {.goal = Goal::direction,
          .task = [](const Rules&, std::string_view, Amount) -> std::string {
            return "Tell whether the fakes together are heavy, light or neither.";
          },
          .key = "direction",
          .values = {R"("light")", R"("none")", R"("heavy")"},
          .text = [](Coins label, Coins) -> std::string {
            return std::array{"light", "neither", "heavy"}.at(label);
          },
          .clause = [](Coins label, Coins) -> std::string {
            return std::array{"the fakes together are light",
                              "the coins together are neither heavy nor light",
                              "the fakes together are heavy"}
                .at(label);
          },
          .typed = {{{"none"}, static_cast<Coins>(Direction::none)}}};
}

GoalWords detect_words() {
  return {.goal = Goal::detect,
          .task = [](const Rules&, std::string_view, Amount) -> std::string {
            return "Tell whether there is any fake.";
          },
          .key = "any_fake",
          .values = {"false", "true"},
          .text = [](Coins any, Coins) -> std::string { return any ? "some fake" : "no fake"; },
          .clause = [](Coins any, Coins) { return there_are(1, any ? "a fake" : "no fake"); }};
}

GoalWords count_words() {
  return {.goal = Goal::count,
          .task = [](const Rules&, std::string_view, Amount) -> std::string {
            return "Tell how many are fake.";
          },
          .key = "count",
          .text = [](Coins count, Coins) { return counted(count, "fake"); },
          .clause =
              [](Coins count, Coins) {
                return count == 0 ? "there is no fake" : there_are(count, counted(count, "fake"));
              },
          .typed = {{{"none no"}, 0}, {{"no none", kFakeWords}, 0}, {{"all", kGenuineWords}, 0}},
          .numbers_count = true};
}

GoalWords genuine_words() {
  return {Goal::genuine, [](const Rules&, std::string_view, Amount k) {
            return fmt::format("Name {} that must be genuine.", counted(k, "suspect"));
          }};
}

GoalWords exactly_words() {
  return {.goal = Goal::exactly,
          .task =
              [](const Rules&, std::string_view, Amount k) {
                return fmt::format("Tell whether {}.", there_are(k == Amount{1} ? 1 : 2,
                                                                 "exactly " + counted(k, "fake")));
              },
          .key = "exactly",
          .values = {"false", "true"},
          .text = [](Coins yes,
                     Coins k) { return (yes ? "exactly " : "not exactly ") + counted(k, "fake"); },
          .clause =
              [](Coins yes, Coins k) {
                return there_are(k, (yes ? "exactly " : "not exactly ") + counted(k, "fake"));
              },
          .typed = {{{"yes true"}, 1},
                    {{"exactly", "K"}, 1},
                    {{"exactly", "K", kFakeWords}, 1},
                    {{"no false"}, 0},
                    {{"not", "K"}, 0},
                    {{"not", "K", kFakeWords}, 0},
                    {{"not", "exactly", "K"}, 0},
                    {{"not", "exactly", "K", kFakeWords}, 0}},
          .numbers_count = true};
}

GoalWords fake_words() {
  return {Goal::fake, [](const Rules&, std::string_view, Amount k) {
            return fmt::format("Name {} that must be fake.", counted(k, "suspect"));
          }};
}

GoalWords any_words() {
  return {Goal::any, [](const Rules& rules, std::string_view, Amount) -> std::string {
            return rules.shuffled
                       ? "Tell the weight of any one."
                       : "Tell of any one suspect whether it is heavy, light or genuine.";
          }};
}

GoalWords equal_words() {
  return {Goal::equal, [](const Rules&, std::string_view, Amount k) {
            return fmt::format("Make two piles of {} each that must weigh the same.",
                               counted(k, "suspect"));
          }};
}

GoalWords unequal_words() {
  return {Goal::unequal, [](const Rules&, std::string_view, Amount k) {
            return fmt::format(
                "Make two piles of {} that must differ in weight.",
                k == Amount{0} ? "equally many suspects" : counted(k, "suspect") + " each");
          }};
}

GoalWords rank_words() {
  return {Goal::rank, [](const Rules& rules, std::string_view, Amount) {
            std::vector<std::string> ranks;
            ranks.reserve(rules.ranks.size());
            for (const Amount rank : rules.ranks) ranks.push_back(assay::to_text(rank));
            return fmt::format("Find a coin of {} {}, where 1 is the heaviest.",
                               ranks.size() == 1 ? "rank" : "each of the ranks",
                               joined(ranks, ", "));
          }};
}

}  // namespace

const GoalWords& words_of(Goal goal) {
  static const std::array rows{full_words(),  identify_words(), direction_words(), detect_words(),
                               count_words(), genuine_words(),  exactly_words(),   fake_words(),
                               any_words(),   equal_words(),    unequal_words(),   rank_words()};
  static_assert(std::tuple_size_v<decltype(rows)> == kGoals.size(), "each goal needs its words");
  const GoalWords& row = rows[static_cast<std::size_t>(goal)];
  assert(row.goal == goal);
  return row;
}

}  // namespace assay::formats
