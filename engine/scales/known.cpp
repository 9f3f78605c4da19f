#include "engine/scales/known.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/rules/scale_rules.hpp"
#include "engine/scales/start.hpp"

namespace assay::scales {
namespace {

std::pair<Placement, Members> parts_of(const Setup& setup, const Members& members,
                                       const Loading& loading) {
  struct Lot {
    CoinSet coins;
    Code lever;
    Coins taken;
  };
  std::vector<Lot> lots{{CoinSet::run(1, setup.rules.coins + setup.rules.reference), 0, 0}};
  const auto put = [&](const Pan& pan, Code lever) {
    for (const auto& [each, bags] : pan) {
      for (std::size_t at = lots.size(); at-- > 0;) {
        Lot on{lots[at].coins & bags, lots[at].lever + each * lever, lots[at].taken + each};
        if (on.coins.empty()) continue;
        lots[at].coins = lots[at].coins - bags;
        lots.push_back(std::move(on));
      }
    }
  };
  Digits first;
  for (const auto& [left, right] : loading) {
    first.push_back(1);
    put(left, setup.code_of(first));
    put(right, -setup.code_of(first));
    first.back() = 0;
  }
  std::pair<Placement, Members> parts;
  for (std::uint32_t cls = 0; cls < members.size(); ++cls) {
    for (const auto& [coins, lever, taken] : lots) {
      CoinSet own = members[cls] & coins;
      if (own.empty()) continue;
      parts.first.push_back({cls, 0, own.size(), lever, taken});
      parts.second.push_back(std::move(own));
    }
  }
  return parts;
}

}  // namespace

Members regrouped(const Members& parts, std::span<const int> class_of, std::size_t classes) {
  Members members(classes);
  for (std::size_t part = 0; part < parts.size(); ++part)
    if (class_of[part] != kGone) members[class_of[part]] |= parts[part];
  return members;
}

Known::Known(std::shared_ptr<const Origin> origin, const Position& raw, const Members& members,
             Pan taken)
    : origin_(std::move(origin)), taken_(std::move(taken)) {
  std::vector<int> class_of;
  Normaliser{setup()}(raw, position_, class_of);
  members_ = regrouped(members, class_of, position_.classes.size());
}

Known::Known(const Rules& rules) {
  validate(rules);
  const auto origin = std::make_shared<Origin>(Origin{Setup(rules)});
  std::tie(origin->position, origin->members) = start_of(origin->setup);
  *this = Known(origin, origin->position, origin->members, {});
  for (std::size_t number = 1; const Record& record : rules.after) {
    const Loading loading = loading_of(record);
    const std::optional<Code> shown = setup().outcome_named(shown_in(record), loading.size());
    Outcomes outcomes = after(loading);
    const auto found = std::ranges::find(outcomes.all, shown, &std::pair<Code, Known>::first);
    if (found == outcomes.all.end()) {
      throw NoCases(fmt::format("{} the outcome of earlier weighing {}{}",
                                rules.truth ? "the truth does not give" : "no case gives", number,
                                number > 1 ? " after those before it" : ""));
    }
    *this = std::move(found->second);
    ++number;
  }
  if (!rules.uses) return;
  Position fresh = position_;
  for (Class& cls : fresh.classes)
    cls.tag.uses = static_cast<std::uint32_t>(*rules.uses * rules.bags);
  *this = Known(origin, fresh, members_, {});
}

CoinSet Known::ballast() const {
  CoinSet ballast = CoinSet::run(1, setup().rules.coins + setup().rules.reference);
  for (const CoinSet& own : members_) ballast = ballast - own;
  return ballast;
}

Count Known::cases() const {
  if (setup().amounts.empty()) return position_.cases();
  Position signs;
  signs.classes = position_.classes;
  std::set<std::vector<Term>> seen;
  for (std::size_t row = 0; row < position_.rows(); ++row) {
    std::vector<Term> terms(position_.terms(row).begin(), position_.terms(row).end());
    for (Term& term : terms) term.state = setup().offsets[term.state] > 0 ? 1 : 2;
    signs.add(terms, {});
    const Terms own = signs.terms(signs.rows() - 1);
    if (!seen.emplace(own.begin(), own.end()).second) signs.keep_rows(signs.rows() - 1);
  }
  return signs.cases();
}

CoinSet Known::worn_by(const Loading& loading) const {
  const Rules& rules = setup().rules;
  CoinSet worn;
  for (const auto& [each, bags] : rules.uses ? taken_with(taken_, loading) : Pan{})
    if (each > *rules.uses * rules.bags) worn |= bags;
  return worn;
}

std::pair<Placement, Members> Known::placement_of(const Loading& loading) const {
  return parts_of(setup(), members_, loading);
}

// A false number is one that the scale would show in some other case of the rules.
Alphabets Known::alphabets_of(const Loading& loading) const {
  Alphabets alphabets(setup().scales, setup().ties       ? Digits{-1, 1}
                                      : setup().two_pans ? Digits{-1, 0, 1}
                                                         : Digits{0, 1});
  if (setup().shows_numbers) {
    Splitter splitter(setup());
    splitter.branches(origin_->position, parts_of(setup(), origin_->members, loading).first,
                      &alphabets);
    alphabets = splitter.true_readings();
  }
  std::fill(alphabets.begin() + std::ssize(loading), alphabets.end(), Digits{0});
  return alphabets;
}

Known::Outcomes Known::after(const Loading& loading) const {
  const auto [placement, parts] = placement_of(loading);
  const Alphabets alphabets =
      setup().ties || setup().rules.lies > 0 ? alphabets_of(loading) : Alphabets{};
  const Pan taken = setup().rules.uses ? taken_with(taken_, loading) : Pan{};
  Splitter splitter(setup());
  Outcomes outcomes;
  for (const auto& [outcome, left] : splitter.branches(position_, placement, &alphabets))
    outcomes.all.emplace_back(outcome, Known(origin_, left, parts, taken));
  outcomes.idle = splitter.idle();
  return outcomes;
}

}  // namespace assay::scales
