// A draft of a tree while it grows. Branches may be missing from it, or have nothing in them yet.
#pragma once

#include "tools/formats/typed/reading.hpp"

namespace assay::formats {

class Tree {
 public:
  // What goes with each entry of the draft.
  struct Place {
    int parent = kNoEntry;
    Outcome outcome{};
    int depth = 0;
    const Phrase* condition = nullptr;  // that leads here
    const Phrase* branch = nullptr;     // the first condition under it
    Coins step = 0;                     // its label; or the one to go to
    Tokens answer{};                    // the last clause of it
    std::optional<std::optional<Knowledge>> known{};
  };

  Tree(const Text& text, Reading& reading)
      : text(text), reading(reading), entries(reading.draft.entries) {
    entries.resize(1);
  }

  bool open(int at) const {
    return at == kNoEntry || (!entries[at].weighing && !entries[at].conclusion);
  }
  int& next(int at, Outcome outcome) { return entries[at].next[index(outcome)]; }

  // On the first way there. Nothing where no case comes, or past an illegal weighing.
  const std::optional<Knowledge>& known(int at);
  std::optional<Knowledge> known_after(int at, Outcome outcome);

  // Each of these makes a new slot under the current weighing. That of a stray has an outcome
  // which is in doubt. What follows it is still read, so that one slip is one doubt.
  void add_branch(const Phrase& condition, const std::vector<Outcome>& outcomes);
  void add_stray(const Phrase& phrase, std::string cause);

  // Each of these fills the slot. False if the clause is not understood.
  void put_weighing(const Phrase& phrase);
  bool put_clause(const Phrase& clause);

  // A branch is called symmetric: that of `slot`, or else the nearest tilt missing from `at` up.
  struct Wish {
    int at, slot;
    Tokens words;
  };
  void grant(const Wish& wish);

  const Text& text;
  const Numbering& numbering = text.numbering;
  Reading& reading;
  std::deque<DraftEntry>& entries;
  std::deque<Place> places{1};
  std::vector<Wish> wishes;
  int current = kNoEntry;  // the latest weighing on the way here
  int slot = 0;            // the entry that the next weighing or answer goes in

 private:
  void put_answer(Tokens words, const Conclusion& told);
  void fill_in(Weighing& weighing, bool left, Tokens words);
  std::optional<Observation> by_its_tilt(Tokens words, int at) const;
};

}  // namespace assay::formats
