#include "tools/formats/typed/tree.hpp"

#include <algorithm>

#include "engine/rules/instrument.hpp"
#include "engine/strategy/conclusion.hpp"
#include "engine/strategy/mirror.hpp"

namespace assay::formats {

std::optional<Knowledge> Tree::known_after(int at, Outcome outcome) {
  const Weighing& weighing = *entries[at].weighing;
  const bool playable = pan_faults(weighing, text.rules).playable();
  return playable && known(at) ? known(at)->after(weighing, outcome) : std::nullopt;
}

const std::optional<Knowledge>& Tree::known(int at) {
  Place& place = places[at];
  if (!place.known)
    place.known.emplace(at == 0 ? Knowledge(text.rules) : known_after(place.parent, place.outcome));
  return *place.known;
}

void Tree::add_branch(const Phrase& condition, const std::vector<Outcome>& outcomes) {
  const int depth = places[current].depth + 1;
  if (depth > kMaxBudget)
    throw BadInput(fmt::format("a tree is at most {} weighings deep", kMaxBudget));
  slot = static_cast<int>(entries.size());
  for (const Outcome outcome : outcomes) next(current, outcome) = slot;
  entries.push_back({.line = condition.line()});
  places.push_back({current, outcomes.empty() ? Outcome{} : outcomes[0], depth, &condition});
}

void Tree::add_stray(const Phrase& phrase, std::string cause) {
  const auto indent = [&](const Phrase& one) { return text.layout.indents[one.line()]; };
  while (current != 0 && phrase.starts_line && indent(phrase) <= indent(*places[current].condition))
    current = places[current].parent;
  add_branch(phrase, {});
  places[slot].known.emplace(std::nullopt);
  reading.doubts.push_back({phrase.line(), std::move(cause), current, slot});
}

// What was said before a weighing is an answer if it names fakes, though perhaps not all. But
// "1 is lighter" may speak of a pan, and "1 2 3 are light" of the suspects.
void Tree::put_weighing(const Phrase& phrase) {
  DraftEntry entry = numbering.entry(phrase.pans);
  for (const int side : {0, 1})
    if (has(phrase.pans[side], "g")) fill_in(*entry.weighing, side == 0, phrase.pans[side]);
  if (const std::optional<Conclusion>& said = entries[slot].conclusion) {
    const Tokens words = places[slot].answer;
    const Conclusion fakes{said->heavy, said->light, said->fakes};
    if (said->named().size() > text.rules.fakes.high ||
        (!has(words, "F") && (!has(words, "HLG") || mentions(words, "heavier lighter")))) {
      reading.observe(words, {fakes, true}, slot);
    } else if (!said->named().empty()) {
      std::tie(entry.conclusion, entry.answer_line) = std::tie(fakes, entries[slot].line);
    }
    const Conclusion rest{.genuine = said->genuine, .labels = said->labels, .never = said->never};
    reading.observe(words, {rest}, slot);
  }
  entries[slot] = entry;
  current = std::exchange(slot, kNoEntry);
}

// "A good coin" is any that is known to be so. "It" is the coin just named, or the only suspect.
void Tree::fill_in(Weighing& weighing, bool left, Tokens words) {
  const Token& word = *find(words, "g");
  const bool it = word.is("it");
  CoinSet& pan = left ? weighing.left : weighing.right;
  const Coins wanted = (left ? weighing.right : weighing.left).size() - pan.size();
  CoinSet spare = it && !open(slot) ? entries[slot].conclusion->named() : CoinSet{};
  if (const auto& now = known(slot); now && spare.empty())
    spare = (it ? now->may_be_heavy() | now->may_be_light() : now->ballast()) - weighing.left -
            weighing.right;
  const Coins stated = it ? spare.size() : word.value;
  if (wanted < 1 || wanted > spare.size() || (stated != 0 && stated != wanted))
    return reading.doubt(words, "does not say which coins go on the pan");
  pan |= spare.slice(0, wanted);
  reading.note(words, it ? "the only suspect" : "the first of those known to be genuine");
}

// "The lighter of 3 and 4 is the fake"; and "it is the fake", where the condition has said which.
std::optional<Observation> Tree::by_its_tilt(Tokens words, int at) const {
  const auto& [left, right] = *entries[at].weighing;
  const bool of_the_pans =
      words[0].among("HLDU") && mentions(words, "of") && numbering.coins(words) == (left | right);
  const bool one = text.rules.fakes.high == 1 && names_fakes(text.rules.goal);
  const bool level = slot != kNoEntry && places[slot].outcome == Outcome::balanced;
  if (!one || level || !only(words, of_the_pans ? "HLDUFhc,()" : "HLDUFh,()=:")) return {};
  const bool pronoun = slot != kNoEntry && has(words, "F") && !has(words, "HLDU");
  return direction_in(pronoun ? places[slot].condition->tokens : words);
}

bool Tree::put_clause(const Phrase& clause) {
  const Tokens words = clause.tokens;
  const int at = slot == kNoEntry ? current : places[slot].parent;
  const auto [left, right] = *entries[at].weighing;
  if (has(words, "m") &&
      only(words, numbering.coins(words) == (left | right) ? "mbolrc,-~():ayh" : "mbolr,-():ayh")) {
    if (!wishes.empty() && wishes.back().words[0].line == clause.line()) wishes.pop_back();
    wishes.push_back({at, open(slot) ? slot : kNoEntry, words});
    return true;
  }
  if (words[0].among("iO")) {
    add_stray(clause, quote(words) + " is not understood as an outcome; write <, = or >");
    return true;
  }
  std::optional<Observation> said = by_its_tilt(words, at);
  if (slot == kNoEntry) {
    if (!said || places[at].branch != nullptr || left.size() != 1) return false;
    for (const Outcome tilt : {Outcome::left_lighter, Outcome::left_heavier}) {
      add_branch(clause, {tilt});
      const bool on_the_left = has(words, "HD") == (tilt == Outcome::left_heavier);
      entries[slot].conclusion = {.fakes = on_the_left ? left : right, .no_others = true};
    }
    return true;
  }

  std::optional<Conclusion>& answer = entries[slot].conclusion;
  if (answer && answer->no_others && entries[slot].line != clause.line()) return false;
  const bool observed = !reading.observations.empty() && reading.observations.back().entry == slot;
  const bool named = answer ? answer->genuine.empty() || !answer->named().empty() : observed;
  if (named && has(words, "F") && only(words, "Fh(),")) return true;  // "so it's fake"
  if (!said) said = read_observation(words, text.rules, numbering);
  if (!said && !answer && (has(words, "FGN") || std::ranges::any_of(words, &Token::unknown)))
    refuse_line(clause.line(), quote(words) + " is not understood as an answer like 3 light");
  if (said) said->narrows ? reading.observe(words, *said, slot) : put_answer(words, said->told);
  return said.has_value();
}

// Fakes that were named on the way here count too. A loose answer may have a reason in it. In "if 1
// sinks, it is light", it may be coin 1.
void Tree::put_answer(Tokens words, const Conclusion& told) {
  std::optional<Conclusion>& answer = entries[slot].conclusion;
  const Tokens subject = names_fakes(text.rules.goal) ? places[slot].condition->pans[0] : Tokens{};
  if (!answer && !has(words, "c") && has(words, "HL") && !subject.empty())
    reading.observe(words, {{.fakes = numbering.coins(subject)}, true}, slot);
  const auto parts = std::ranges::count_if(words, [](auto& word) { return word.among("HLFG(:"); });
  const bool loose = answer || parts > 1 || has(words, "G") || mentions(words, "heavier lighter");
  (answer ? *answer : answer.emplace()).add(told);
  for (int at = current; at != kNoEntry && answer->no_others; at = places[at].parent)
    if (entries[at].conclusion && text.rules.fakes.high > 1) answer->add(*entries[at].conclusion);
  std::tie(entries[slot].line, places[slot].answer) = std::tuple(words[0].line, words);
  if (loose && !could_hold(*answer, text.rules))
    reading.doubt(words, "makes an answer that fits no case; write one like 3 light");
}

// It exchanges the coins of the pans where that fits, unless the words say "heavy and light".
void Tree::grant(const Wish& wish) {
  for (int at = wish.at; at != kNoEntry && open(wish.slot); at = places[at].parent) {
    for (const Outcome to : {Outcome::left_lighter, Outcome::left_heavier}) {
      const int target = next(at, to);
      const int source = next(at, mirrored(to));
      if (!open(target) || open(source) || (wish.slot != kNoEntry && target != wish.slot)) continue;
      const std::optional<Knowledge> here = known_after(at, to);
      const std::optional<Knowledge> there = known_after(at, mirrored(to));
      if (!here || !there) continue;
      std::optional<Weighing> pans = entries[at].weighing;
      if (has(wish.words, "b") || !are_mirror_images(*here, *there, pans)) pans.reset();
      if (!are_mirror_images(*here, *there, pans) || (!pans && has(wish.words, "c")))
        return reading.doubt(wish.words, "is said of tilts that are not mirror images");
      next(at, to) = add_mirror_image(reading.draft, source, pans, wish.words[0].line);
      for (Observation& one : reading.observations)
        if (one.entry == target) one.entry = next(at, to);
      const std::string what = pans ? "the coins of the two pans" : "heavy and light";
      return reading.note(wish.words, "the other tilt's branch, with " + what + " exchanged");
    }
  }
  if (wish.slot != kNoEntry && open(wish.slot)) reading.doubt(wish.words, "has no branch to copy");
}

}  // namespace assay::formats
