#include "tools/formats/named/script_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "assay/errors.hpp"
#include "assay/rules.hpp"
#include "engine/base/watch.hpp"
#include "tools/formats/strings/escape.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/unicode.hpp"

namespace assay::formats {
namespace {

// A line is "OUTCOME: test NAME" or "OUTCOME: answer NAME", indented below its test. A name may
// hold any sign, so the line is cut wherever its parts are names of the puzzle.
class ScriptReader {
 public:
  explicit ScriptReader(Lexicon& lexicon) : lexicon_(lexicon), idiom_(lexicon.idiom()) {}

  Playbook read(std::string text) {
    boost::replace_all(text, "\r\n", "\n");
    for (const std::string_view typed : pieces(text, "\r\n")) {
      ++line_;
      Watch::count(100 + typed.size());
      const std::string seen = as_seen(typed);
      const std::string words = name_in(seen);
      if (words.empty() || words.starts_with('#') || words.starts_with("//")) continue;
      const std::string_view margin =
          std::string_view(seen).substr(0, seen.find_first_not_of(" \t"));
      read_line(margin.size() + 7 * std::ranges::count(margin, '\t'), words);
    }
    if (script_.steps.empty())
      throw BadInput(fmt::format("it has no {} and no answer", idiom_.noun));
    // A bare name is a test if branches follow it, or if it can be nothing else.
    for (Step& step : script_.steps) {
      if (step.test && step.answer && step.next.empty() && &step != script_.steps.data() &&
          !script_.plan)
        step.test.reset();
      if (step.test) step.answer.reset();
    }
    script_.plan |= script_.steps.size() == 1 && script_.steps[0].test;
    return std::move(script_);
  }

 private:
  using Step = Playbook::Step;

  Playbook::StepId add(const Step& step) {
    script_.steps.push_back(step);
    return static_cast<Playbook::StepId>(script_.steps.size() - 1);
  }

  struct Open {
    std::size_t indent;
    Playbook::StepId step;
  };

  [[noreturn]] void refuse(std::string_view why) const {
    throw BadInput(fmt::format("line {}: {}", line_, why));
  }

  static std::string unquoted(std::string_view text) { return from_json_string(name_in(text)); }

  // What follows "test", "Test 2:" or "answer:".
  static std::optional<std::string_view> after_word(std::string_view text, std::string_view word) {
    if (!boost::istarts_with(text, word)) return std::nullopt;
    text.remove_prefix(word.size());
    if (const auto colon = text.find_first_not_of(" 0123456789");
        colon != text.npos && text[colon] == ':')
      return text.substr(colon + 1);
    return text.starts_with(' ') ? std::optional(text) : std::nullopt;
  }

  std::optional<Step> action_in(std::string_view text) const {
    const bool has_answers = lexicon_.has_answers();
    auto test = after_word(text, idiom_.noun);
    for (const std::string_view verb : {idiom_.verb, std::string_view("test")})
      if (!test) test = after_word(text, verb);
    const auto answer = after_word(text, "answer");
    Step step{.line = line_};
    if (test) step.test = lexicon_.test(unquoted(*test));
    if (!step.test && answer && has_answers) step.answer = lexicon_.answer(unquoted(*answer));
    if (step.test || step.answer) return step;
    step.test = lexicon_.test(unquoted(text));
    if (has_answers) step.answer = lexicon_.answer(unquoted(text));
    const bool ends =
        text.empty() || text == "..." || (!has_answers && boost::iequals(text, "won"));
    return step.test || step.answer || ends ? std::optional(step) : std::nullopt;
  }

  // The longest start of the text that is an action, before any comment.
  std::optional<Step> commented_action_in(std::string_view text) const {
    for (std::size_t end = text.size();; --end) {
      const std::string_view rest = text.substr(end);
      if (rest.empty() || rest.starts_with(" #") || rest.starts_with(" //") ||
          rest.starts_with("\t#"))
        if (auto step = action_in(name_in(text.substr(0, end)))) return step;
      if (end == 0) return std::nullopt;
    }
  }

  void read_line(std::size_t indent, std::string_view words) {
    while (!open_.empty() && open_.back().indent >= indent) open_.pop_back();
    if (open_.size() > kMaxBudget)
      refuse(fmt::format("it is more than {} {}s deep", kMaxBudget, idiom_.noun));
    if (!open_.empty()) return read_branch(indent, words);
    const std::optional<Step> step = commented_action_in(words);
    if (!step)
      refuse(fmt::format("{} is no {} {}{}", quote(words), idiom_.noun, lexicon_.example(),
                         script_.steps.empty()
                             ? ""
                             : ", and a branch is indented below its " + std::string(idiom_.noun)));
    if (!script_.steps.empty()) {
      if (!step->test || !script_.steps[0].test || (!script_.plan && script_.steps.size() > 1))
        refuse(fmt::format("a tree has one first {0}, and a plan is a list of {0}s alone",
                           idiom_.noun));
      if (script_.steps.size() == kMaxBudget)
        refuse(fmt::format("a plan has at most {} {}s", kMaxBudget, idiom_.noun));
      script_.plan = true;
    }
    open_.push_back({indent, add(*step)});
  }

  void read_branch(std::size_t indent, std::string_view words) {
    const Step& above = script_.steps[open_.back().step];
    if (script_.plan) refuse(fmt::format("a plan is a list of {}s, without branches", idiom_.noun));
    if (!above.test)
      refuse(fmt::format("it is indented below line {}, which has no {}", above.line, idiom_.noun));
    std::optional<std::string_view> strange;
    for (std::size_t end = words.size(); end > 0; --end) {
      std::string_view rest = words.substr(end);
      if (!rest.empty() && rest[0] != ':' && rest[0] != ' ' && rest[0] != '\t') continue;
      const auto outcome = lexicon_.outcome(*above.test, unquoted(words.substr(0, end)));
      if (!outcome) continue;
      for (const std::string_view lead : {":", " :", " ->"})
        if (rest.starts_with(lead)) {
          rest.remove_prefix(lead.size());
          break;
        }
      const std::optional<Step> step = commented_action_in(rest);
      if (!step) {
        strange = strange.value_or(rest);
        continue;
      }
      if (std::ranges::count(above.next, *outcome,
                             &std::pair<games::OutcomeId, Playbook::StepId>::first) > 0)
        refuse(fmt::format("the outcome {} has a branch already",
                           quote(unquoted(words.substr(0, end)))));
      const Playbook::StepId own = add(*step);
      script_.steps[open_.back().step].next.emplace_back(*outcome, own);
      return open_.push_back({indent, own});
    }
    if (strange)
      refuse(fmt::format("{} is no {} or answer {}", quote(name_in(*strange)), idiom_.noun,
                         lexicon_.example()));
    refuse("it must begin with an outcome " + lexicon_.outcomes_of(*above.test));
  }

  Lexicon& lexicon_;
  Idiom idiom_;
  Playbook script_;
  std::vector<Open> open_;
  int line_ = 0;
};

}  // namespace

Playbook read_script(std::string text, Lexicon& lexicon) {
  return ScriptReader(lexicon).read(std::move(text));
}

}  // namespace assay::formats
