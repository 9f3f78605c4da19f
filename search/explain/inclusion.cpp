#include "search/explain/inclusion.hpp"

#include <algorithm>
#include <map>

namespace assay {
namespace {

// Finds a class of the whole for each class of the part.
class ClassMatcher {
 public:
  ClassMatcher(const Position& part, const Position& whole) : part_(part), room_(whole.sizes) {
    for (const Pattern pattern : whole.patterns)
      lies_of_[{pattern.terms.begin(), pattern.terms.end()}] = pattern.lies;
  }

  bool matches(bool mirrored) {
    if (!all_cases_fit(mirrored)) return false;
    if (homes_.size() == part_.sizes.size()) return true;
    const Coins size = part_.sizes[homes_.size()];
    for (std::size_t home = 0; home < room_.size(); ++home) {
      if (room_[home] < size) continue;
      room_[home] -= size;
      homes_.push_back(home);
      if (matches(mirrored)) return true;
      homes_.pop_back();
      room_[home] += size;
    }
    return false;
  }

 private:
  // Those that the class which was placed last completes.
  bool all_cases_fit(bool mirrored) const {
    for (const Pattern pattern : part_.patterns) {
      if ((pattern.terms.empty() ? 0 : pattern.terms.back().cls + std::size_t{1}) != homes_.size())
        continue;
      std::map<std::size_t, Term> sums;
      for (const Term& term : pattern.terms) {
        Term& sum = sums[homes_[term.cls]];
        sum = term_of(homes_[term.cls], sum.heavy + (mirrored ? term.light : term.heavy),
                      sum.light + (mirrored ? term.heavy : term.light));
      }
      std::vector<Term> terms;
      terms.reserve(sums.size());
      for (const auto& [home, sum] : sums) terms.push_back(sum);
      const auto found = lies_of_.find(terms);
      if (found == lies_of_.end() || found->second < pattern.lies) return false;
    }
    return true;
  }

  const Position& part_;
  std::vector<Coins> room_;
  std::map<std::vector<Term>, int> lies_of_;
  std::vector<std::size_t> homes_;
};

}  // namespace

bool has_parts(const Position& position) {
  return meets(position, {needs::kOneAnswerACase,
                          {needs::kBalance, Premise::untagged, Premise::equal_fakes}});
}

Inclusion inclusion_of(const Position& part, const Position& whole) {
  const Coins spare = whole.ballast + whole.suspects() - part.suspects();
  if (part.game() != whole.game() || part.cases() > whole.cases() ||
      std::min(spare, part.suspects()) > part.ballast)
    return Inclusion::none;
  if (!has_parts(whole) || !has_parts(part)) {
    const bool equal =
        part.sizes == whole.sizes && part.patterns == whole.patterns && part.tags == whole.tags;
    return equal ? Inclusion::plain : Inclusion::none;
  }
  ClassMatcher matcher(part, whole);
  return matcher.matches(false)  ? Inclusion::plain
         : matcher.matches(true) ? Inclusion::mirrored
                                 : Inclusion::none;
}

}  // namespace assay
