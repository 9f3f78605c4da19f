// The one pass that finds the place in the tree of each weighing and each condition.
#include <algorithm>

#include "assay/answer.hpp"
#include "engine/rules/instrument.hpp"
#include "tools/formats/typed/tree.hpp"

namespace assay::formats {
namespace {

constexpr int kMostGuessesTried = 40;
constexpr int kMostJumps = 5000;

class Hanger : Tree {
 public:
  using Tree::Tree;

  bool flat = false;  // a branch need be indented no further than the branch that it is under
  int turn_at = -1;   // this guess is made the other way
  std::vector<Doubt> guesses;

  void run(std::span<const Phrase> phrases) {
    for (const Phrase& phrase : phrases) {
      Watch::poll();
      next_ = &phrase == &phrases.back() ? nullptr : &phrase + 1;
      try {
        if (phrase.weighs()) weigh(phrase);
        if (phrase.supposes()) branch(phrase);
        if (phrase.kind == Phrase::Kind::label) label(phrase);
        if (phrase.kind == Phrase::Kind::clause && !put_clause(phrase)) continue;
      } catch (const BadLine& slip) {
        phrase.supposes() ? add_stray(phrase, slip.doubt.cause)
                          : reading.doubts.push_back(slip.doubt);
      }
      if (phrase.kind != Phrase::Kind::label) reading.taken.push_back(phrase.tokens);
    }
    for (int at = 1; at < std::ssize(places); ++at)
      if (places[at].step != 0 && !entries[at].weighing)
        reading.doubt(places[at].condition->tokens, "leads to a step that does not follow");
    std::ranges::stable_sort(wishes, std::greater(),
                             [&](auto& wish) { return places[wish.at].depth; });
    for (const Wish& wish : wishes) grant(wish);
    for (std::size_t at = 0; at < reading.observed.size(); ++at)
      if (open(reading.observations[at].entry)) reading.doubt(reading.observed[at], "is no answer");
  }

 private:
  bool ends_its_sentence() const { return next_ == nullptr || next_->starts_sentence; }

  // 1, 0 or -1, as `line` is indented more than the condition of entry `at`, as far, or less.
  int nesting(const Phrase& line, int at) const {
    const Indent own = text.layout.indents[line.line()];
    const Indent other = text.layout.indents[places[at].condition->line()];
    if ((own[0] > other[0]) != (own[1] > other[1]))
      refuse_line(line.line(), "tabs and spaces are mixed; indent with one or the other");
    return own[0] > other[0] ? 1 : own[0] < other[0] ? -1 : 0;
  }

  // "Go to step 4" ends a sentence. All such branches meet at that step's own label.
  void label(const Phrase& phrase) {
    const Coins step = phrase.tokens[0].value;
    const bool jump = slot > 0 && phrase.tokens[0].tag == 's' && !phrase.starts_sentence;
    if (jump && ends_its_sentence()) return void(places[slot].step = step);
    step_ = step;
    if (next_ == nullptr || next_->supposes()) return;
    for (int at = 1, met = kNoEntry; at < std::ssize(places) && at < kMostJumps; ++at) {
      if (places[at].step != step || entries[at].weighing || (met != kNoEntry && !open(at)))
        continue;
      if (met == kNoEntry) std::tie(current, slot, met) = std::tuple(places[at].parent, at, at);
      std::ranges::replace(entries[places[at].parent].next, at, met);
      places[at].step = 0;
    }
  }

  void weigh(const Phrase& phrase) {
    // A weighing that is told again leads back to it.
    for (int at = current; at != kNoEntry && (slot == kNoEntry || !open(slot));
         at = places[at].parent) {
      if (!is_told_in(at, &phrase)) continue;
      std::tie(current, pinned_, slot, step_) = std::tuple(at, at, kNoEntry, 0);
      return;
    }
    // After an answer to each outcome, it may be the next step of a plan.
    const auto answered = [&](int at) { return !open(at) && !entries[at].weighing; };
    if (slot == kNoEntry || places[slot].step != 0 ||
        (!open(slot) && phrase.line() != entries[slot].line &&
         ((known(slot) && known(slot)->settled()) ||
          std::ranges::all_of(entries[current].next, answered))))
      add_stray(phrase, "this weighing follows no outcome; start it with <, = or >");
    places[slot].step = std::exchange(step_, 0);
    put_weighing(phrase);
    pinned_ = kNoEntry;
  }

  bool is_told_in(int at, const Phrase* phrase) const {
    return phrase != nullptr && phrase->weighs() &&
           numbering.entry(phrase->pans).weighing == entries[at].weighing;
  }

  // The outcomes of weighing `at` that the condition stands for, those that can occur first. None
  // if it speaks of other coins.
  std::vector<Outcome> outcomes_at(int at, const Phrase& condition) {
    const std::optional<bool> right = condition.subject == 0
                                          ? speaks_of_the_right(at, condition)
                                          : text.on_the_right(condition, *entries[at].weighing);
    if (!right) return {};
    const char sign = condition.signs.back();
    if (const auto outcome = Instrument{}.outcome_with({&sign, 1}))
      return {*right ? mirrored(*outcome) : *outcome};
    std::vector<Outcome> rest;
    for (const Outcome outcome : kOutcomes) {
      if (next(at, outcome) == kNoEntry && (sign == 'O' || outcome != Outcome::balanced))
        rest.insert(known_after(at, outcome) ? rest.begin() : rest.end(), outcome);
    }
    return rest;
  }

  // "If heavier" is said of the pan of the condition before it, or of the only one with suspects.
  std::optional<bool> speaks_of_the_right(int at, const Phrase& condition) {
    const auto& [left, right] = *entries[at].weighing;
    const Phrase* before = places[at].branch;
    if (before != nullptr && before->subject != 0 && has(before->tokens, "HLDU"))
      return text.on_the_right(*before, {left, right});
    const CoinSet cleared = known(at) ? known(at)->ballast() : CoinSet{};
    if ((left - cleared).empty() != (right - cleared).empty()) return (left - cleared).empty();
    if (at != current || before != nullptr) return std::nullopt;
    refuse_line(condition.line(), quote(condition.tokens) + " may mean either pan; write < or >");
  }

  // The weighings that the condition may be an outcome of: the latest first, if it can have it.
  std::vector<int> candidates(const Phrase& condition) {
    const Token* mention = find(condition.tokens, "sS");
    const bool free = mention != nullptr || pinned_ != kNoEntry || !condition.starts_line;
    std::vector<int> found;
    for (int at = current; at != kNoEntry; at = places[at].parent) {
      const int depth = free || at == 0 ? 0 : nesting(condition, at);
      const Coins step = places[at].step != 0 ? places[at].step : places[at].depth + 1;
      if (depth < 0 || (depth == 0 && !free && at != 0 && !flat) ||
          (mention != nullptr && mention->value != step))
        continue;
      const std::vector<Outcome> outcomes = outcomes_at(at, condition);
      if (!outcomes.empty() &&
          (next(at, outcomes[0]) == kNoEntry || is_told_in(next(at, outcomes[0]), next_)))
        found.push_back(at);
      if (depth > 0 || at == pinned_) break;
    }
    if (found.size() < 2 ||
        (next_ != nullptr &&
         read_observation(next_->tokens, text.rules, numbering).value_or(Observation{}).told.never))
      return found;
    std::ranges::stable_partition(found, [&](int at) {
      return !known(at) || known_after(at, outcomes_at(at, condition)[0]);
    });
    return found;
  }

  // True when it only repeats the condition before it. "If they tip, say to the left" narrows that.
  bool repeats(const Phrase& condition) {
    if (slot <= 0 || !open(slot) || condition.signs.size() > 1 ||
        (condition.starts_line && nesting(condition, slot) < 0))
      return false;
    const Place& place = places[slot];
    std::array<int, 3>& siblings = entries[place.parent].next;
    const bool either_tilt = place.condition->signs == "X";
    if (std::ranges::count(siblings, slot) > 1 && Instrument{}.outcome_with(condition.signs) &&
        (either_tilt ? condition.signs != "=" : !condition.starts_sentence)) {
      std::ranges::replace(siblings, slot, kNoEntry);
      pinned_ = place.parent;
      if (either_tilt) wishes.push_back({pinned_, kNoEntry, condition.tokens.first(1)});
      return false;
    }
    if (condition.signs == "X" ? !condition.starts_sentence && place.outcome != Outcome::balanced
                               : outcomes_at(place.parent, condition) == std::vector{place.outcome})
      return true;
    if (!condition.starts_sentence && &condition - 2 <= place.condition)
      refuse_line(condition.line(), "a branch starts with just one outcome");
    return false;
  }

  void branch(const Phrase& condition) {
    const auto refuse = [&](const char* why) {
      refuse_line(condition.line(), quote(condition.tokens) + why);
    };
    refuse_a_bare_side(condition);
    if (repeats(condition)) return;
    if (!condition.starts_sentence && ends_its_sentence() && (&condition)[-1].weighs())
      refuse(" may be said of the weighing before it; put it first");
    if (slot > 0 && !open(slot) && condition.starts_line && has(condition.tokens, "<=>") &&
        nesting(condition, slot) > 0 && places[slot].condition->starts_line)
      refuse(" is under an answer, which has no outcomes");
    // Several signs are the way from the first weighing.
    for (int at = 0, level = 0; level + 1 < std::ssize(condition.signs); ++level) {
      at = next(at, *Instrument{}.outcome_with(condition.signs.substr(level, 1)));
      if (at == kNoEntry || !entries[at].weighing) refuse(" goes on where no weighing is given");
      current = pinned_ = at;
    }
    const std::vector<int> found = candidates(condition);
    if (found.empty()) refuse(" is no new outcome of a weighing above it; check the indentation");
    current = found[found.size() > 1 && std::ssize(guesses) == turn_at ? 1 : 0];
    if (found.size() > 1) {
      guesses.push_back(
          {condition.line(),
           fmt::format(
               "{} may be an outcome of line {} or of line {}; indent it under its weighing",
               quote(condition.tokens), entries[found[0]].line, entries[found[1]].line)});
    }
    const std::vector<Outcome> outcomes = outcomes_at(current, condition);
    if (places[current].branch == nullptr) places[current].branch = &condition;
    if (condition.subject == 0) reading.note(condition.tokens, {symbol(outcomes[0])});
    pinned_ = slot = kNoEntry;
    // Each row of a table may give the whole way to its leaf.
    const int taken = next(current, outcomes[0]);
    taken == kNoEntry ? add_branch(condition, outcomes) : void(current = taken);
  }

  int pinned_ = kNoEntry;  // the weighing that the next condition is about
  Coins step_ = 0;
  const Phrase* next_ = nullptr;
};

}  // namespace

// By its indentation if that makes a tree, and else by the order and the words of its branches. A
// guess is in doubt where the other choice would make a valid strategy of an invalid one.
void read_tree(const Text& text, std::span<const Phrase> body, Reading& reading) {
  const auto hung = [&, blank = reading](bool flat, int turn_at) {
    Reading one = blank;
    Hanger hanger(text, one);
    std::tie(hanger.flat, hanger.turn_at) = std::tie(flat, turn_at);
    hanger.run(body);
    return std::pair(std::move(one), std::move(hanger.guesses));
  };
  std::vector<Doubt> guesses;
  std::tie(reading, guesses) = hung(false, -1);
  const bool flat =
      !reading.doubts.empty() && hung(true, -1).first.doubts.size() < reading.doubts.size();
  if (flat) std::tie(reading, guesses) = hung(true, -1);
  if (flat || !guesses.empty())
    reading.draft.notes.emplace_back(
        "Where no indentation tells, an outcome is of the latest weighing that it fits.");
  if (guesses.empty() || !reading.doubts.empty() || text.valid(reading.draft)) return;
  for (int turn = 0; turn < std::ssize(guesses) && turn < kMostGuessesTried; ++turn) {
    const Reading rival = hung(flat, turn).first;
    if (rival.doubts.empty() && text.valid(rival.draft)) reading.doubts.push_back(guesses[turn]);
  }
}

}  // namespace assay::formats
