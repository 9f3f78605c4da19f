// Sets of cases by classes of coins, and what a round does to them.
#pragma once

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <map>
#include <vector>

#include "tools/check/scales/rules.hpp"

namespace assay::check::scales {

struct Tag {
  Coins uses = 0;  // under a limit: how many more coins a bag can give
  Coins metal = 0;
  Coins weight = 1;  // this and the metal only where there is no ballast
  Coins truth = 0;   // the offset that its coins truly have
  bool reference = false;

  bool operator==(const Tag&) const = default;
};

struct Class {
  Coins size = 0;
  Tag tag{};
};
using Classes = std::vector<Class>;

// Whether such coins may be taken for ballast, which is in no class, once they are known to be
// genuine.
inline bool may_be_ballast(const Rules& rules, const Tag& tag) {
  return rules.has_ballast() && tag.truth == 0;
}

// So many coins of a class have that offset.
struct Term {
  std::uint32_t cls = 0;
  std::int32_t count = 0;
  Coins offset = 0;

  auto operator<=>(const Term&) const = default;
};
using Terms = boost::container::small_vector<Term, 2>;

// By class and offset, with those of one class and offset made one.
void merge(Terms& terms);

// All the cases that spread its terms over their classes. Any other coin is genuine.
struct Row {
  Terms terms{};  // merged
  int label = 0;
  int lies = 0;  // that may still be told
};

// Cases that no outcome has told apart. No two rows have the same terms.
using Block = std::vector<Row>;

Count cases_of(const Classes& classes, const Terms& terms);
Count cases_of(const Classes& classes, const Block& block);

// Coins of one class that a round treats alike.
struct Part {
  std::uint32_t cls = 0;
  Coins size = 0;
  Code lever = 0;
  Coins taken = 0;  // from each bag

  auto operator<=>(const Part&) const = default;
};

// By ascending class. If it leaves coins out, it speaks only of the cases in which those are
// genuine.
using Round = std::vector<Part>;

// Its parts, as they are afterwards.
Classes classes_after(const Rules& rules, const Classes& classes, const Round& round);

Code true_outcome(const Rules& rules, const Classes& classes, const Round& round);

// The ways in which the terms of a row can lie in the parts of a round.
class Spread {
 public:
  // With `real`, a tilt is the sum of the offsets even on a detector.
  explicit Spread(const Rules& rules, bool real = false) : rules_(rules), real_(real) {}

  void set(const Round& round, std::size_t classes);

  // Calls `visit` with the tilts and the number of cases of each way, while it returns true.
  template <class Visit>
  bool all(const Terms& terms, const Visit& visit) {
    return next(terms.data(), terms.data() + terms.size(), 0, 1, visit);
  }

  // Of the way in turn, with parts for classes. They are not merged.
  const std::vector<Term>& terms() const { return terms_; }

 private:
  template <class Visit>
  bool next(const Term* term, const Term* end, Code tilts, Count cases, const Visit& visit) {
    return term == end ? visit(tilts, cases)
                       : deal(term, end, term->count, firsts_[term->cls], tilts, cases, visit);
  }

  template <class Visit>
  bool deal(const Term* term, const Term* end, std::int32_t count, std::uint32_t from, Code tilts,
            Count cases, const Visit& visit) {
    const Coins effect = real_ ? term->offset : rules_.effect(term->offset);
    for (std::uint32_t part = from, past = firsts_[term->cls + 1]; part < past; ++part) {
      const Coins room = free_[part].size;
      for (std::int32_t here = part + 1 == past ? count : 1; here <= count && here <= room;
           ++here) {
        const Code tilted = tilts + free_[part].lever * effect * here;
        const Count ways = times(cases, here == 1 ? room : choose(room, here));
        free_[part].size -= here;
        terms_.push_back({part, here, term->offset});
        const bool goes_on = here == count
                                 ? next(term + 1, end, tilted, ways, visit)
                                 : deal(term, end, count - here, part + 1, tilted, ways, visit);
        terms_.pop_back();
        free_[part].size = room;
        if (!goes_on) return false;
      }
    }
    return true;
  }

  const Rules& rules_;
  bool real_;
  Round free_;                         // the coins that have no term yet
  std::vector<std::uint32_t> firsts_;  // part of each class
  std::vector<Term> terms_;
};

// The same cases, with the parts for classes.
Block refined(const Rules& rules, const Classes& classes, const Block& block, const Round& round);

// For each scale, the readings that it may report.
using Alphabets = std::vector<Digits>;

// Those that some case of the block truly gives.
Alphabets true_readings(const Rules& rules, const Classes& classes, const Block& block,
                        const Round& round);

// The lies that it takes to report that outcome.
int lies_for(const Rules& rules, Code outcome, Code tilts);

// What each outcome that can be reported leaves of a block, with parts for classes.
//
// A reading that no case truly gives costs each of them a lie, so it leaves less than any reading
// that one does give. Whoever wins after those wins after it. It counts only if it is in
// `alphabets`.
std::map<Code, Block> branches(const Rules& rules, const Classes& classes, const Block& block,
                               const Round& round, const Alphabets& alphabets = {});

}  // namespace assay::check::scales
