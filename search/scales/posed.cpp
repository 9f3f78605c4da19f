#include "search/scales/posed.hpp"

#include <algorithm>
#include <stdexcept>

#include "assay/stop.hpp"
#include "engine/rules/scale_rules.hpp"
#include "engine/scales/answers.hpp"
#include "search/driver/guide.hpp"
#include "search/runtime/tuning.hpp"
#include "search/scales/counting.hpp"
#include "search/scales/first_words.hpp"
#include "search/scales/words.hpp"

namespace assay::scales {
namespace {

Result won_by(Found found) {
  auto guide = std::make_shared<Guide>();
  guide->weighings =
      found.start.lemma ? found.start.lemma->budget : static_cast<Budget>(found.plan.size());
  guide->of_scales = std::make_shared<const Found>(std::move(found));
  return Win(std::move(guide));
}

// Each round has a part for each coin of the one class.
Result won_coin_by_coin(const Known& start, std::vector<Placement> rounds) {
  Members members;
  for (const Coins coin : start.members()[0].list()) members.push_back({coin});
  Found found;
  for (Placement& round : rounds) {
    for (std::uint32_t coin = 0; Part & part : round) part.cls = coin++;
    if (Laid laid(start.setup(), round, members); !laid.loading.empty())
      found.plan.push_back(std::move(laid.loading));
  }
  return won_by(std::move(found));
}

}  // namespace

Budget Posed::least_by_counting() const {
  return settled(start.setup(), start.position())
             ? 0
             : Counting(start.setup(), start.position()).least();
}

Question::Line& Question::line_of(Way way) {
  Line& line = lines_[way];
  if (!line.prover) {
    const Setup& setup = way == Way::adaptive ? *adaptive_ : puzzle_.start.setup();
    line.prover = std::make_unique<Prover>(setup, puzzle_.slots, context_.search(), records_);
    line.prover->cut(puzzle_.start.position(), line.heap, line.class_of);
  }
  return line;
}

Attempt Question::attempt_of(Way way, std::uint64_t steps, Work work) {
  return {steps, [&line = line_of(way), work = std::move(work)](StepMeter& meter, const Context&) {
            line.prover->meter = meter;
            try {
              return line.over ? Result() : work(line);
            } catch (const PositionTooLarge&) {
              return line.over = true, Result();
            }
          }};
}

void Question::propose(Round& round, Way way, std::uint64_t steps, Work work) {
  round.attempts.push_back(attempt_of(way, steps, std::move(work)));
}

// A search that has not had all the rounds proves no loss.
Result Question::conclude(Line& line, const LemmaPtr& lemma, bool may_win) const {
  if (!lemma) return {};
  line.over = true;
  Link link = link_to(lemma, line.heap, line.class_of);
  if (lemma->loss && puzzle_.slots.complete()) return line.lost = std::move(link), *lemma->loss;
  if (lemma->loss || !may_win || lemma->budget > budget_) return {};
  return won_by(lemma->plan ? Found{.plan = plan_of(puzzle_.start, link)}
                            : Found{line.prover->pieces, std::move(link)});
}

Result Question::look_for_a_dead_end(Line& line) const {
  return conclude(line, line.prover->attempt(line.heap, kNoBudget, {Breadth::few_classes}));
}

Result Question::decide() {
  if (settled(puzzle_.start.setup(), puzzle_.start.position())) return won_by({});
  Round round{
      .context = context_, .sections = Section::scales, .budget = budget_, .on_scales = this};
  Result result = run(round);
  while (result.open()) {
    if (++round.effort > tuning::kLastEffortPastTheModel && lines_[Way::all_rounds].over)
      throw Stopped(StopCause::position_size);
    result = run(round);
  }
  if (result.won() || result.loss().ground() == Ground::dead_end || !round.uses(Idea::dead_ends))
    return result;
  // The race may have cut the survey short at any point, so this is a new one.
  lines_.erase(Way::survey);
  const std::uint64_t steps =
      tuning::dead_end_steps(std::max(0, budget_ - puzzle_.least_by_counting()));
  const Attempt last =
      attempt_of(Way::survey, steps, std::bind_front(&Question::look_for_a_dead_end, this));
  Result further = std::move(run_side_by_side({&last, 1}, context_, &Result::lost)[0].result);
  if (!further.lost()) return result;
  std::erase_if(lines_, [](const auto& line) { return line.first != Way::survey; });
  return further;
}

const Link& Question::refutation() const {
  for (const auto& [way, line] : lines_)
    if (line.lost.lemma) return line.lost;
  throw std::logic_error("a puzzle that is said to be lost is not");
}

Result Question::count_the_cases(Round& round) {
  Line& line = round.on_scales->line_of(Way::all_rounds);
  const LemmaPtr lost = line.prover->by_a_bound(line.heap, round.budget);
  if (!lost) return {};
  line.lost = link_to(lost, line.heap, line.class_of);
  return *lost->loss;
}

void Question::divide_evenly(Round& round) {
  Question& question = *round.on_scales;
  for (const auto& [way, breadth] : {std::pair(Way::all_classes, Breadth::all_classes),
                                     {Way::few_classes, Breadth::few_classes},
                                     {Way::single_coins, Breadth::single_coins}}) {
    question.propose(
        round, way, tuning::scale_side_steps(round.effort),
        [&question, breadth = breadth](Line& line) {
          // An attempt that has failed before costs nothing the next time.
          for (int width = 1; width <= tuning::kWidestAttempt; width *= 2) {
            const std::uint64_t seed =
                question.context_.search().options.seed * tuning::kWidestAttempt + width;
            if (const LemmaPtr lemma =
                    line.prover->attempt(line.heap, question.budget_, {breadth, width, seed}))
              return question.conclude(line, lemma);
          }
          return line.over = true, Result();
        });
  }
}

void Question::survey(Round& round) {
  round.on_scales->propose(round, Way::survey, tuning::scale_side_steps(round.effort),
                           std::bind_front(&Question::look_for_a_dead_end, round.on_scales));
}

void Question::refute_every_strategy(Round& round) {
  Question& question = *round.on_scales;
  const Setup& setup = question.puzzle_.start.setup();
  if (!setup.rules.fixed) return;
  if (!question.adaptive_) question.adaptive_.emplace(setup).rules.fixed = false;
  question.propose(
      round, Way::adaptive, tuning::scale_side_steps(round.effort), [&question](Line& line) {
        return question.conclude(line, line.prover->decide(line.heap, question.budget_), false);
      });
}

// A strategy has a use for them only if they make a single round.
void Question::take_the_first_words(Round& round) {
  Question& question = *round.on_scales;
  const Known& start = question.puzzle_.start;
  const Rules& rules = start.setup().rules;
  if ((!rules.fixed && rules.bags == 1) || !has_alike_fakes(start.setup(), start.position()))
    return;
  question.propose(round, Way::first_words, tuning::scale_steps(round.effort), [&](Line& line) {
    auto rounds = first_words(start.setup(), start.position(), rules.fixed ? question.budget_ : 1,
                              line.prover->meter);
    if (!rounds) return line.over = true, Result();
    if (rules.fixed) return won_coin_by_coin(start, std::move(*rounds));
    return question.conclude(
        line, line.prover->try_round(line.heap, start.position(), rounds->at(0), 1).decides);
  });
}

void Question::assign_words(Round& round) {
  Question& question = *round.on_scales;
  const auto& [start, slots] = question.puzzle_;
  if (!start.setup().rules.fixed || !has_alike_fakes(start.setup(), start.position()) ||
      !has_few_words(start.setup(), slots, start.position(), round.budget))
    return;
  question.propose(
      round, Way::words, tuning::scale_steps(round.effort + 1), [&question](Line& line) {
        const auto& [start, slots] = question.puzzle_;
        std::vector<std::vector<std::uint32_t>> words;
        const Result result = scales::assign_words(start.setup(), slots, start.position(),
                                                   question.budget_, line.prover->meter, words);
        if (result.lost())
          return question.conclude(
              line,
              line.prover->keep({line.heap, question.budget_, result.loss(), {}, Argument::words}));
        std::vector<Placement> rounds(question.budget_);
        for (const auto& word : words)
          for (Budget at = 0; at < question.budget_; ++at)
            rounds[at].push_back(slots.part(0, word[at], 1));
        return won_coin_by_coin(start, std::move(rounds));
      });
}

void Question::try_all_rounds(Round& round) {
  Question& question = *round.on_scales;
  question.propose(
      round, Way::all_rounds, tuning::scale_steps(round.effort), [&question](Line& line) {
        return question.conclude(line, line.prover->decide(line.heap, question.budget_));
      });
}

}  // namespace assay::scales
