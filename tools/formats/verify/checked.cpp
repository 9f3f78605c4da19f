#include "tools/formats/verify/checked.hpp"

#include <ostream>

#include <fmt/format.h>
#include "tools/formats/rules/rule_options.hpp"
#include "tools/formats/strings/text_file.hpp"
#include "tools/formats/verify/echo.hpp"
#include "tools/formats/verify/marked_tree.hpp"
#include "tools/formats/verify/named_faults.hpp"
#include "tools/formats/verify/report.hpp"
#include "tools/formats/wording/sentences.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

constexpr std::size_t kMostFaultsInACaption = 5;

std::variant<Submission, NamedSubmission> either_in(const std::string& text,
                                                    const std::string& path,
                                                    const Arguments& arguments,
                                                    const std::optional<games::Puzzle>& game) {
  try {
    if (auto submission = named_submission_in(text, game, arguments)) return std::move(*submission);
  } catch (const BadInput& refusal) {
    throw UnreadableFile(name_of_file(path), refusal.what());
  }
  return submission_in(text, path, arguments);
}

// A plan that stops short has no decoding table, so it is drawn as a tree with gaps.
Draft as_a_tree(Draft plan) {
  plan.plan = false;
  for (int at = 1; at < std::ssize(plan.entries); ++at) plan.entries[at - 1].next.fill(at);
  return plan;
}

void add_strategy(Presentation& shown, const Rules& rules, const Draft& draft) {
  if (!draft.title.empty()) shown.verdict.insert(0, draft.title + '\n');
  shown.coins = rules.coins;
  shown.reference = rules.reference;
  shown.root = Node(Knowledge(rules), follow(draft));
  if (draft.plan) shown.plan = plan_of(draft);
}

void add_strategy(Presentation& shown, const NamedSubmission& submission, bool valid) {
  shown.coins = submission.rules.coins;
  shown.idiom = submission.lexicon->idiom();
  shown.place = submission.lexicon->root(submission.script);
  shown.named_plan = submission.script.plan && valid;
}

}  // namespace

Checked::Checked(const std::string& text, const std::string& path, const Arguments& arguments,
                 const std::optional<games::Puzzle>& game, Solver* solver, bool has_time_limit)
    : submission_(either_in(text, path, arguments, game)) {
  const Submission* coins = std::get_if<Submission>(&submission_);
  named_.emplace(coins ? coins->draft.names
                       : names_from(arguments, std::get<NamedSubmission>(submission_).rules));
  findings_ = !coins   ? check(std::get<NamedSubmission>(submission_))
              : solver ? check_with_advice(*coins, *solver, has_time_limit)
                       : check(*coins, [](auto&&...) { return Completion{}; });
  if (coins && coins->draft.plan && !findings_.faults.empty()) drawn_ = as_a_tree(coins->draft);
}

std::string Checked::puzzle() const {
  const Submission* coins = std::get_if<Submission>(&submission_);
  return coins ? describe(coins->rules) : std::get<NamedSubmission>(submission_).lexicon->puzzle();
}

// Nothing is guessed in a strategy that goes by name, so there is nothing to show.
void Checked::write_strategy(std::ostream& out) const {
  if (const Submission* coins = std::get_if<Submission>(&submission_))
    write_draft(out, coins->draft, coins->rules);
}

Presentation Checked::presentation() const {
  Presentation shown{.puzzle = puzzle(), .verdict = describe(findings_)};
  const bool wrong = !findings_.only_gaps();
  for (std::size_t at = 0; wrong && at < std::min(findings_.faults.size(), kMostFaultsInACaption);
       ++at)
    shown.notes +=
        fmt::format("{}{}.", at == 0 ? "" : "\n", elided(findings_.faults[at].text, 300));
  if (const Submission* coins = std::get_if<Submission>(&submission_); coins && wrong) {
    shown.marked = std::make_shared<const Outline>(marked_tree(*coins));
  } else if (coins) {
    add_strategy(shown, coins->rules, drawn_ ? *drawn_ : coins->draft);
  } else {
    add_strategy(shown, std::get<NamedSubmission>(submission_), findings_.faults.empty());
  }
  return shown;
}

}  // namespace assay::formats
