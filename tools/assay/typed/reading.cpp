#include "tools/assay/typed/reading.hpp"

#include "engine/play/check_strategy.hpp"
#include "tools/assay/wording/coin_names.hpp"
#include "tools/assay/wording/wording.hpp"

namespace assay::cli {

void Reading::note(Tokens tokens, const std::string& meaning) {
  draft.notes.push_back(
      fmt::format("On line {}, {} is read as {}.", tokens[0].line, quote(tokens), meaning));
}

void Reading::leave_out(Tokens tokens, bool title) {
  constexpr std::size_t kMaxTitleBytes = 300;
  if (title && draft.title.empty()) draft.title = as_typed(tokens).substr(0, kMaxTitleBytes);
  const char* const what = title ? "is read as a title" : "has a remark, which is not checked";
  const std::string note = fmt::format("Line {} {}: {}", tokens[0].line, what, quote(tokens));
  if (draft.notes.empty() || draft.notes.back() != note) draft.notes.push_back(note);
}

// A wrong answer or weighing makes later observations false, and is the better thing to hear of.
void check_observations(const Text& text, Reading& reading) {
  const auto wrong = [](const Fault& fault) { return fault.kind != FaultKind::unsettled; };
  if (reading.observed.empty() ||
      std::ranges::any_of(check_strategy(text.rules, reading.draft).faults, wrong))
    return;
  const NamedCoins named(reading.draft.names);
  for (const auto& [at, known] :
       false_observations(text.rules, reading.draft, reading.observations))
    reading.doubt(reading.observed[at],
                  "is not what is known there: " + (known ? suspicions(*known) : "no case comes"));
}

}  // namespace assay::cli
