// The one position model: what is still possible, up to renumbering the coins.
//
// Twelve coins, after 1 2 3 4 came up lighter than 5 6 7 8:
//
//   sizes     class 0: 4 coins    class 1: 4 coins    ballast: 4 coins
//   patterns  {1 light in class 0}                    4 cases
//             {1 heavy in class 1}                    4 cases
//
// Coins of one class are interchangeable. A pattern stands for every way to spread its fakes over
// the coins of their classes, and no case belongs to two patterns.
//
// Fakes of unknown sizes give a pattern for each way that their amounts can compare: see
// amounts.hpp. Under weights, a limit on uses or a truth, each class has a tag. Genuine coins then
// differ too, so the ballast stays in classes, which come last.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "engine/base/count.hpp"
#include "engine/base/watch.hpp"
#include "engine/rules/game.hpp"

namespace assay {

inline constexpr std::size_t kMaxPatterns = std::size_t{1} << 20;
inline constexpr std::size_t kMaxClasses = 20'000;
inline constexpr std::size_t kMaxTerms = 255;  // of one pattern

// The fakes that a pattern has in one class: at least one.
struct Term {
  std::uint16_t cls = 0;
  std::uint16_t heavy = 0;
  std::uint16_t light = 0;

  int fakes() const { return heavy + light; }
  auto operator<=>(const Term&) const = default;
};

inline Term term_of(std::size_t cls, Coins heavy, Coins light) {
  return {static_cast<std::uint16_t>(cls), static_cast<std::uint16_t>(heavy),
          static_cast<std::uint16_t>(light)};
}

// A view of one row of Patterns.
struct Pattern {
  std::span<const Term> terms;  // by ascending class
  int lies = 0;                 // how many reports may still be false, in these cases
  std::uint8_t amounts = 0;     // 0 when each fake is off by 1

  int heavy() const;
  int light() const;
  int fakes() const { return heavy() + light(); }
};

// A list of patterns in two flat arrays.
class Patterns {
 public:
  class Iterator {
   public:
    Iterator(const Patterns& patterns, std::size_t row) : patterns_(&patterns), row_(row) {}
    Pattern operator*() const { return (*patterns_)[row_]; }
    Iterator& operator++() { return ++row_, *this; }
    bool operator==(const Iterator&) const = default;

   private:
    const Patterns* patterns_;
    std::size_t row_;
  };

  // These four throw PositionTooLarge past kMaxPatterns or kMaxTerms.
  void add(std::span<const Term> terms, int lies, std::uint8_t amounts = 0);
  void add(const Pattern& pattern) { add(pattern.terms, pattern.lies, pattern.amounts); }
  static void require_room(Count patterns);
  [[noreturn]] static void refuse_terms();
  void reserve(std::size_t patterns, std::size_t terms);
  void clear();

  bool empty() const { return rows_.empty(); }
  std::size_t size() const { return rows_.size(); }
  std::size_t term_count() const { return terms_.size(); }
  bool have_amounts() const { return have_amounts_; }
  Pattern operator[](std::size_t row) const {
    return {
        {terms_.data() + rows_[row].first, rows_[row].length}, rows_[row].lies, rows_[row].amounts};
  }
  Iterator begin() const { return Watch::count(terms_.size()), Iterator(*this, 0); }
  Iterator end() const { return {*this, size()}; }

  bool operator==(const Patterns&) const = default;

 private:
  struct Row {
    std::uint32_t first;
    std::uint16_t length;
    std::uint8_t lies;
    std::uint8_t amounts;
    bool operator==(const Row&) const = default;
  };

  std::vector<Term> terms_;
  std::vector<Row> rows_;
  bool have_amounts_ = false;
};

// The coins of those classes that are not ballast.
inline Coins suspects_among(std::span<const Coins> sizes, std::span<const Tag> tags) {
  Coins suspects = std::accumulate(sizes.begin(), sizes.end(), Coins{0});
  for (std::size_t cls = 0; cls < tags.size(); ++cls)
    suspects -= tags[cls].ballast ? sizes[cls] : 0;
  return suspects;
}

struct Position : Game {
  std::vector<Coins> sizes{};  // of the classes; each but those of ballast may hold a fake
  Patterns patterns{};
  Coins ballast = 0;        // genuine coins at hand, counted up to suspects(): no pan can use more
  std::vector<Tag> tags{};  // by class, if the instrument is tagged(); `ballast` is then 0

  const Game& game() const { return *this; }
  bool is_ballast(std::size_t cls) const { return !tags.empty() && tags[cls].ballast; }
  Coins coins() const { return std::accumulate(sizes.begin(), sizes.end(), Coins{0}); }
  Coins suspects() const { return suspects_among(sizes, tags); }
  PanRule pans() const { return instrument.pans(ballast); }

  // Cases that differ only in how the amounts of their fakes compare count apart.
  Count cases() const;
  Count cases(const Pattern& pattern) const;
  int most_fakes() const;
  int most_lies() const;

  bool operator==(const Position&) const = default;
};

// Whether an argument with these needs holds for the position.
inline bool meets(const Position& position, Needs needs) {
  const auto spared = [&](Premise premise) { return !needs.premises.has(premise); };
  return needs.forms.has(position.form()) && position.instrument.premises().has(needs.premises) &&
         (spared(Premise::equal_fakes) || !position.patterns.have_amounts()) &&
         (spared(Premise::honest) || position.most_lies() == 0) &&
         (spared(Premise::any_pans) || position.instrument.pan_limit >= position.suspects());
}
inline bool keeps(const Position& position, Premises premises) {
  return meets(position, {needs::kAllForms, premises});
}
inline bool is_classic(const Position& position) {
  return meets(position, {needs::kClassicForms, needs::kPlain});
}

// Whether the cuts fit their classes, and the instrument allows them.
bool legal(const Position& position, const Placement& placement);

// Under a labelled goal.
int label_by_amounts(const Game& game, const Pattern& pattern);
inline int label_in(const Game& game, const Pattern& pattern) {
  const GoalRow& row = row_of(game.goal);
  if (pattern.amounts != 0 && !row.by_count) return label_by_amounts(game, pattern);
  return row.label(pattern.heavy(), pattern.light(), game.wanted);
}

// The ways to spread `terms` over classes of these sizes.
inline Count cases_of(std::span<const Coins> sizes, std::span<const Term> terms) {
  Count cases = 1;
  for (const Term& term : terms)
    cases = multiply(cases, arrangements(sizes[term.cls], term.heavy, term.light));
  return cases;
}

// The same in floating point, far past where a Count saturates.
inline double rough_cases_of(std::span<const Coins> sizes, std::span<const Term> terms) {
  double cases = 1;
  for (const Term& term : terms) {
    auto coins = static_cast<double>(sizes[term.cls]);
    for (const int fakes : {term.heavy, term.light}) {
      // By the shorter product, as the longer one may overflow on its way.
      for (int fake = 1; fake <= fakes && fake <= coins - fakes; ++fake)
        cases *= (coins + 1 - fake) / fake;
      coins -= fakes;
    }
  }
  return cases;
}

// The cases whose fakes all lie among so many coins of each class. It is not in normal form, and
// the other coins are not yet ballast.
Position thinned(const Position& position, std::vector<Coins> kept);

// What every algorithm may assume, for asserts: the fakes fit their classes, each class of
// suspects holds a fake in some pattern, and no pattern comes twice.
bool well_formed(const Position& position);

// Whether one answer is right in every case. A position without cases is settled too.
bool settled(const Position& position);

// Whether a strategy that tells every coin would settle it. Not for fakes of unequal amounts.
bool each_case_has_an_answer(const Position& position);

// On two pans, each weighing takes a use from two coins at least. So no more than these can be
// made.
Count most_weighings(const Position& position);

}  // namespace assay
