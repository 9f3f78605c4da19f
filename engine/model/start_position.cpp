#include "engine/model/start_position.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace assay {
namespace {

// Deals heavy and light fakes to the groups in every way that the rules allow.
class Dealer {
 public:
  Dealer(const Rules& rules, const std::vector<Group>& groups, const Poll& poll)
      : rules_(rules), groups_(groups), poll_(poll), later_(groups.size() + 1) {
    for (std::size_t i = groups.size(); i-- > 0;)
      later_[i] = {later_[i + 1].low + std::min(groups[i].fakes.low, groups[i].size + 1),
                   later_[i + 1].high + std::min(groups[i].fakes.high, groups[i].size)};
  }

  Patterns deal() && {
    deal_from(0, 0, 0);
    return std::move(patterns_);
  }

 private:
  // Whether the fakes so far can still come to fit the total and the kind.
  bool viable(std::size_t next, int heavy, int light) const {
    const Coins most_more = std::min(later_[next].high, rules_.fakes.high - heavy - light);
    if (later_[next].low > most_more || heavy + light + most_more < rules_.fakes.low) return false;
    switch (rules_.kind) {
      case Kind::light:
        return heavy == 0;
      case Kind::heavy:
        return light == 0;
      case Kind::unknown:
        return heavy == 0 || light == 0;
      case Kind::opposed:
        return std::abs(heavy - light) <= most_more;
      default:
        return true;
    }
  }

  void deal_from(std::size_t next, int heavy, int light) {
    if (++steps_ == 0 && poll_) poll_();
    if (!viable(next, heavy, light)) return;
    if (next == groups_.size()) return patterns_.add(terms_, rules_.lies);
    const Group& group = groups_[next];
    const Coins most = std::min({group.size, group.fakes.high, rules_.fakes.high - heavy - light});
    for (Coins fakes = group.fakes.low; fakes <= most; ++fakes) {
      const Coins most_heavy = group.way == Way::light ? 0 : fakes;
      for (Coins heavies = group.way == Way::heavy ? fakes : 0; heavies <= most_heavy; ++heavies) {
        const Term term{static_cast<std::uint16_t>(next), static_cast<std::uint8_t>(heavies),
                        static_cast<std::uint8_t>(fakes - heavies)};
        if (fakes > 0) terms_.push_back(term);
        deal_from(next + 1, heavy + term.heavy, light + term.light);
        if (fakes > 0) terms_.pop_back();
      }
    }
  }

  const Rules& rules_;
  const std::vector<Group>& groups_;
  const Poll& poll_;
  std::vector<Range> later_;  // the fakes that the groups from this one on can hold
  std::vector<Term> terms_;
  Patterns patterns_;
  std::uint16_t steps_ = 0;
};

}  // namespace

Position start_position(const Rules& rules, const Poll& poll) {
  std::vector<Group> groups = rules.groups;
  if (groups.empty()) groups.push_back({rules.coins, rules.fakes, Way::either});
  std::vector<Coins> sizes(groups.size());
  std::ranges::transform(groups, sizes.begin(), &Group::size);
  return position_in(Game(rules), std::move(sizes), Dealer(rules, groups, poll).deal(),
                     rules.reference);
}

std::string why_no_case(const Rules& rules) {
  for (std::size_t i = 0; i < rules.groups.size(); ++i)
    if (const Group& group = rules.groups[i]; group.fakes.low > group.size)
      return fmt::format("group {} has more fakes ({}) than coins ({})", i + 1, group.fakes.low,
                         group.size);
  if (rules.fakes.low > rules.coins)
    return fmt::format("there are more fakes ({}) than coins ({})", rules.fakes.low, rules.coins);
  if (rules.kind == Kind::opposed && rules.groups.empty())
    return fmt::format("opposed fakes come in pairs, but their number is {}", rules.fakes.low);
  return "the groups cannot hold that number and kind of fakes";
}

}  // namespace assay
