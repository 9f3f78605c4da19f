#include "engine/model/position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <set>

#include "assay/errors.hpp"
#include "engine/model/amounts.hpp"
#include "engine/model/certain_fakes.hpp"
#include "engine/model/piles.hpp"

namespace assay {
namespace {

constexpr std::size_t kTermsInOneGo = std::size_t{1} << 20;

// As the vector would by itself, but in steps: to move a gigabyte takes longer than a stop may
// wait.
[[gnu::noinline]] void grow(std::vector<Term>& terms) {
  std::vector<Term> larger;
  larger.reserve(2 * terms.size());
  for (std::span rest(terms); !rest.empty();) {
    const std::span some = rest.first(std::min(rest.size(), kTermsInOneGo));
    Watch::count(some.size());
    larger.insert(larger.end(), some.begin(), some.end());
    rest = rest.subspan(some.size());
  }
  terms = std::move(larger);
}

}  // namespace

int Pattern::heavy() const {
  int heavy = 0;
  for (const Term& term : terms) heavy += term.heavy;
  return heavy;
}

int Pattern::light() const {
  int light = 0;
  for (const Term& term : terms) light += term.light;
  return light;
}

void Patterns::require_room(Count patterns) {
  if (patterns > kMaxPatterns)
    throw PositionTooLarge(
        fmt::format("a position has more than {} patterns of fakes, the limit", kMaxPatterns));
}

void Patterns::refuse_terms() {
  throw PositionTooLarge(
      fmt::format("a case has fakes in more than {} classes of coins, the limit", kMaxTerms));
}

void Patterns::add(std::span<const Term> terms, int lies, std::uint8_t amounts) {
  require_room(rows_.size() + 1);
  if (terms.size() > kMaxTerms) refuse_terms();
  Watch::count(terms.size());
  if (terms_.capacity() - terms_.size() < terms.size() && terms_.size() > kTermsInOneGo)
    grow(terms_);
  assert(std::ranges::adjacent_find(terms, std::greater_equal{}, &Term::cls) == terms.end());
  assert(std::ranges::count(terms, 0, &Term::fakes) == 0 && lies >= 0);
  rows_.push_back({static_cast<std::uint32_t>(terms_.size()),
                   static_cast<std::uint16_t>(terms.size()), static_cast<std::uint8_t>(lies),
                   amounts});
  have_amounts_ |= amounts != 0;
  for (const Term& term : terms) terms_.push_back(term);
}

void Patterns::reserve(std::size_t patterns, std::size_t terms) {
  rows_.reserve(patterns);
  terms_.reserve(terms);
}

void Patterns::clear() {
  rows_.clear();
  terms_.clear();
  have_amounts_ = false;
}

Count Position::cases(const Pattern& pattern) const {
  Watch::count(pattern.terms.size());
  const Count cases = cases_of(sizes, pattern.terms);
  return pattern.amounts == 0 ? cases : multiply(cases, UnequalFakes(pattern).orders());
}

Count Position::cases() const {
  Count all = 0;
  for (const Pattern pattern : patterns) all = add(all, cases(pattern));
  return all;
}

int Position::most_fakes() const {
  int most = 0;
  for (const Pattern pattern : patterns) most = std::max(most, pattern.fakes());
  return most;
}

int Position::most_lies() const {
  int most = 0;
  for (const Pattern pattern : patterns) most = std::max(most, pattern.lies);
  return most;
}

int label_by_amounts(const Game& game, const Pattern& pattern) {
  std::array<int, 2> sums{};
  for (const Fake& fake : UnequalFakes(pattern)) sums[fake.light ? 1 : 0] += fake.amount;
  return row_of(game.goal).label(sums[0], sums[1], game.wanted);
}

bool legal(const Position& position, const Placement& placement) {
  if (placement.size() != position.sizes.size()) return false;
  for (std::size_t cls = 0; cls < placement.size(); ++cls) {
    const auto [left, right] = placement[cls];
    if (left < 0 || right < 0 || left + right > position.sizes[cls]) return false;
  }
  return position.instrument.allows(placement, position.ballast, position.tags);
}

Position thinned(const Position& position, std::vector<Coins> kept) {
  Position part{position.game(), std::move(kept), {}, position.ballast};
  const auto fits = [&](const Term& term) { return term.fakes() <= part.sizes[term.cls]; };
  for (const Pattern pattern : position.patterns)
    if (std::ranges::all_of(pattern.terms, fits)) part.patterns.add(pattern);
  return part;
}

bool well_formed(const Position& position) {
  std::vector<bool> holds_a_fake(position.sizes.size());
  std::vector<std::pair<std::vector<Term>, int>> rows;
  for (const Pattern pattern : position.patterns) {
    for (const Term& term : pattern.terms) {
      if (term.cls >= position.sizes.size() || term.fakes() > position.sizes[term.cls])
        return false;
      holds_a_fake[term.cls] = true;
    }
    rows.emplace_back(std::vector(pattern.terms.begin(), pattern.terms.end()), pattern.amounts);
  }
  if (position.tags.size() != (position.instrument.tagged() ? position.sizes.size() : 0))
    return false;
  for (std::size_t cls = 0; cls < holds_a_fake.size(); ++cls)
    if (holds_a_fake[cls] == position.is_ballast(cls)) return false;
  std::ranges::sort(rows);
  return position.ballast >= 0 && std::ranges::adjacent_find(rows) == rows.end();
}

bool settled(const Position& position) {
  const Patterns& patterns = position.patterns;
  if (patterns.empty()) return true;
  const auto all = [&](auto holds) {
    for (const Pattern pattern : patterns)
      if (!holds(pattern)) return false;
    return true;
  };
  switch (position.form()) {
    case AnswerForm::whole_case:
      return (patterns.size() == 1 || patterns.have_amounts()) &&
             cases_of(position.sizes, patterns[0].terms) == 1 &&
             all([&](Pattern p) { return std::ranges::equal(p.terms, patterns[0].terms); });
    case AnswerForm::fake_coins:
      // Each coin of a class is fake in some case, so it has to be fake in all.
      return all([suspects = position.suspects()](Pattern p) { return p.fakes() == suspects; });
    case AnswerForm::label:
      return all([&, first = label_in(position, patterns[0])](Pattern p) {
        return label_in(position, p) == first;
      });
    case AnswerForm::some_fakes: {
      Coins fakes = 0;
      for (const CertainFakes& certain : certain_fakes(position))
        fakes += position.sizes[certain.cls];
      return fakes >= position.wanted;
    }
    case AnswerForm::any_coin:
      return position.cleared > 0 || std::ranges::any_of(certain_fakes(position), [](auto certain) {
               return certain.heavy || certain.light;
             });
    case AnswerForm::piles:
      return find_piles(position).has_value();
    case AnswerForm::genuine_coins:
      break;
  }
  return position.wanted == 0;
}

bool each_case_has_an_answer(const Position& position) {
  if (one_answer_a_case(position.goal)) return true;
  std::set<std::pair<int, int>> totals;
  for (const Pattern pattern : position.patterns) totals.emplace(pattern.heavy(), pattern.light());
  assert(!position.patterns.have_amounts());
  return std::ranges::all_of(totals, [&](std::pair<int, int> fakes) {
    const auto [heavy, light] = fakes;
    Position told{
        position.after_clearing(position.suspects() - heavy - light), {heavy, light}, {}, 0};
    std::vector<Term> terms{term_of(0, heavy, 0), term_of(1, 0, light)};
    std::erase_if(terms, [](Term term) { return term.fakes() == 0; });
    told.patterns.add(terms, 0);
    return settled(told);
  });
}

Count most_weighings(const Position& position) {
  if (!position.instrument.uses || !keeps(position, Premise::two_pans)) return kHuge;
  Count uses = 0;
  for (std::size_t cls = 0; cls < position.tags.size(); ++cls)
    uses = add(uses, multiply(position.sizes[cls], position.tags[cls].uses));
  return uses / 2;
}

}  // namespace assay
