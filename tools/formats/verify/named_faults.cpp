#include "tools/formats/verify/named_faults.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/base/joined.hpp"
#include "engine/base/watch.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/wording/wording.hpp"

namespace assay::formats {
namespace {

class ScriptChecker {
 public:
  explicit ScriptChecker(const NamedSubmission& submission)
      : submission_(submission), lexicon_(*submission.lexicon), idiom_(lexicon_.idiom()) {}

  VerifyReport run() {
    const PlacePtr root = lexicon_.root(submission_.script);
    walk(*root, 0);
    for (const auto& row : submission_.decoding)
      if (report_.only_gaps()) check_decoding(root, row);
    std::ranges::stable_sort(report_.faults, {}, &WordedFault::line);
    report_.noun = lexicon_.counted_noun();
    report_.after_example =
        submission_.rules.coins == 0 ? "'TEST = OUTCOME'" : "'WEIGHING = OUTCOME'";
    return std::move(report_);
  }

 private:
  void fault(int line, const std::string& what, bool missing = false) {
    const std::string place = way_.empty() ? "At the start" : "After " + joined(way_, ", ");
    if (report_.faults.size() == kMaxFaults) return;
    report_.faults.push_back(
        {line,
         printable(
             fmt::format("{}{}: {}", place, line > 0 ? fmt::format(" (line {})", line) : "", what)),
         missing});
  }

  bool is_legal(const Place& place, int line) {
    const std::optional<std::string> why = place.illegality();
    if (why)
      fault(line, fmt::format("{} is not allowed, as {}", quote(place.test(Voice::plain)), *why));
    return !why;
  }

  void check_answer(const Place& place, games::AnswerId answer, int line) {
    if (const auto why = place.objection_to(answer)) fault(line, *why);
  }

  // A row that no case gives cannot be wrong.
  void check_decoding(PlacePtr place, const NamedSubmission::Decoding& row) {
    way_.clear();
    for (const std::string& outcome : row.outcomes) {
      if (!place->has_test() || !is_legal(*place, 0)) return;
      const std::vector<std::string> outcomes = place->outcomes();
      const auto at = std::ranges::find(outcomes, place->outcome_meant(outcome).value_or(outcome));
      if (at == outcomes.end()) return;
      way_.push_back(place->test(Voice::plain) + " = " + *at);
      place = place->child(at - outcomes.begin());
    }
    if (row.answer) check_answer(*place, *row.answer, 0);
  }

  // Tests that come once it is settled do not count, but the answers below them do.
  void walk(const Place& place, int line_above) {
    Watch::count(100);
    const Playbook::Step* step = place.step();
    const int line = step ? step->line : line_above;
    if (place.won() || report_.faults.size() == kMaxFaults) return;
    if (step && step->answer) return check_answer(place, *step->answer, line);
    if (place.gap())
      return fault(
          line,
          fmt::format("it ends {}, with {}",
                      lexicon_.has_answers() ? "too soon" : "before it is won", place.possible()),
          true);
    const bool plan = submission_.script.plan;
    if (!step || !step->test || !is_legal(place, line)) return;
    const std::string test = place.test(Voice::plain);
    if (!place.leaf()) {
      const auto made = static_cast<Budget>(way_.size());
      if (made == submission_.budget)
        return fault(line, fmt::format("the budget of {} is spent, with {}",
                                       counted(made, idiom_.noun), place.possible()));
      if (made == std::ssize(plan_)) plan_.push_back(test);
      if (lexicon_.fixed() && plan_[made] != test)
        return fault(line, fmt::format("the {}s must be fixed, but another branch has {} here",
                                       idiom_.noun, quote(plan_[made])));
      report_.weighings = std::max(report_.weighings, made + 1);
    }
    if (std::string known = plan ? place.fingerprint() : "";
        !known.empty() && !seen_.emplace(step, std::move(known)).second)
      return;
    std::size_t branches = 0;
    bool lacks_one = false;
    for (std::size_t at = 0; const std::string& outcome : place.outcomes()) {
      const PlacePtr child = place.child(at++);
      child->step() ? void(++branches) : void(lacks_one = lacks_one || !child->won());
      way_.push_back(fmt::format("{} = {}", test, outcome));
      walk(*child, line);
      way_.pop_back();
    }
    if (lacks_one && branches < step->next.size())
      fault(line, fmt::format("{} has a branch for an outcome that cannot occur, and lacks one "
                              "that can. It may show {}",
                              quote(test), outcomes_text(place)));
  }

  const NamedSubmission& submission_;
  const Lexicon& lexicon_;
  Idiom idiom_;
  VerifyReport report_;
  std::vector<std::string> way_;
  std::vector<std::string> plan_;  // the first test that was met at each depth
  std::set<std::pair<const Playbook::Step*, std::string>> seen_;
};

}  // namespace

VerifyReport check(const NamedSubmission& submission) { return ScriptChecker(submission).run(); }

}  // namespace assay::formats
