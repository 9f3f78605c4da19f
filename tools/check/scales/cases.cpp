// The cases that the rules allow.
#include <set>

#include <span>
#include "tools/check/base/errors.hpp"
#include "tools/check/scales/knowledge.hpp"

namespace assay::check::scales {
namespace {

class Cases {
 public:
  explicit Cases(const Rules& rules) : rules_(rules) {
    rules.shuffled ? shuffle() : rules.cases.empty() ? deal() : list();
    require(!all_.block.empty(), "the rules of the puzzle leave no case");
    if (rules.reference > 0 && !rules.shuffled)
      add_class({{rules.coins + 1, rules.all_coins()}}, true);
  }

  // With the classes cut where the weights or the truth differ.
  Knowledge tagged() const {
    const bool by_weight = rules_.as_listed || (!rules_.has_ballast() && !rules_.shuffled);
    std::map<std::pair<Coins, Coins>, CoinSet> alike;
    for (const WeightRun& run : rules_.weights)
      if (by_weight)
        alike[{run.metal, run.weight}] =
            disjoint_union(alike[{run.metal, run.weight}], {run.coins});
    if (alike.empty()) alike[{0, 1}] = {{1, rules_.all_coins()}};
    const auto [heavy, light] = rules_.truth.value_or(Case{});
    std::vector<std::pair<CoinSet, Part>> lots;
    std::vector<Tag> tags;
    for (const auto& [weight, coins] : alike) {
      const std::array states{common(coins, light), without(without(coins, light), heavy),
                              common(coins, heavy)};
      for (Coins offset = -1; const CoinSet& own : states) {
        lots.emplace_back(own, Part{});
        tags.push_back(rules_.as_listed ? Tag{.truth = weight.second}
                                        : Tag{0, weight.first, weight.second, offset});
        ++offset;
      }
    }
    const Knowledge::Cut cut = all_.cut(lots);
    Knowledge known{{}, cut.members};
    Terms truth;
    for (std::uint32_t part = 0; part < cut.round.size(); ++part) {
      auto& [size, tag] =
          known.classes.emplace_back(Class{cut.round[part].size, tags[cut.lots[part]]});
      tag.reference = all_.classes[cut.round[part].cls].tag.reference;
      require(tag.truth == 0 || size <= kMaxFakes, "the truth is not a case of the puzzle");
      if (tag.truth != 0) truth.push_back({part, static_cast<std::int32_t>(size), tag.truth});
    }
    known.block = refined(rules_, all_.classes, all_.block, cut.round);
    require(!rules_.has_truth() || std::ranges::count(known.block, truth, &Row::terms) > 0,
            "the truth is not a case of the puzzle");
    return known;
  }

 private:
  std::uint32_t add_class(const CoinSet& coins, bool reference = false) {
    require<Refused>(all_.classes.size() < kMaxClasses,
                     "the puzzle is past the limit of {} classes", kMaxClasses);
    all_.classes.push_back({size_of(coins), {.reference = reference}});
    all_.members.push_back(coins);
    return static_cast<std::uint32_t>(all_.classes.size() - 1);
  }

  void add_row(Terms terms, int label) {
    merge(terms);
    const auto [known, fresh] = labels_.emplace(terms, label);
    require(known->second == label, "a case has two labels");
    require<Refused>(labels_.size() <= kMaxPatterns, "the puzzle is past the limit of {} patterns",
                     kMaxPatterns);
    if (fresh) all_.block.push_back({std::move(terms), label, rules_.lies});
  }

  void add_in_all_sizes(const Terms& terms, int label = 0) {
    if (!rules_.unknown_sizes) return add_row(terms, label);
    for (std::vector<Coins> amounts : rules_.amounts) {
      do {
        Terms fakes;
        for (const Term& term : terms)
          fakes.insert(fakes.end(), term.count, {term.cls, 1, term.offset});
        if (fakes.size() != amounts.size()) break;
        for (std::size_t at = 0; at < fakes.size(); ++at) fakes[at].offset *= amounts[at];
        add_row(fakes, label);
      } while (std::ranges::next_permutation(amounts).found);
    }
  }

  void deal() {
    groups_ = rules_.groups.empty() ? std::vector<Group>{{rules_.coins, {0, rules_.coins}}}
                                    : rules_.groups;
    Coins dealt = 0;
    for (const Group& group : groups_)
      add_class({{dealt + 1, dealt + group.size}}), dealt += group.size;
    for (const Range fakes : rules_.numbers_of_fakes) deal_from(0, fakes, {}, 0, 0);
  }

  // The groups from that one on hold so many `fakes`.
  void deal_from(std::uint32_t cls, Range fakes, const Terms& terms, Coins heavy, Coins light) {
    if (rules_.kind == Kind::unknown && heavy > 0 && light > 0) return;
    if (cls == groups_.size()) {
      if (rules_.kind != Kind::opposed || heavy == light) add_in_all_sizes(terms);
      return;
    }
    Range later;
    for (const Group& group : std::span(groups_).subspan(cls + 1))
      later = {later.low + group.fakes.low, later.high + std::min(group.size, group.fakes.high)};
    const auto& [size, own, way] = groups_[cls];
    const bool may_be_heavy = way != Way::light && rules_.kind != Kind::light;
    const bool may_be_light = way != Way::heavy && rules_.kind != Kind::heavy;
    for (Coins here = std::max(own.low, fakes.low - later.high);
         here <= std::min({size, own.high, fakes.high - later.low}); ++here) {
      require<Refused>(heavy + light + here <= kMaxFakes,
                       "the puzzle is past the limit of {} fakes", kMaxFakes);
      for (Coins up = may_be_light ? 0 : here; up <= (may_be_heavy ? here : 0); ++up) {
        Terms more = terms;
        if (up > 0) more.push_back({cls, static_cast<std::int32_t>(up), 1});
        if (up < here) more.push_back({cls, static_cast<std::int32_t>(here - up), -1});
        deal_from(cls + 1, {fakes.low - here, fakes.high - here}, more, heavy + up,
                  light + here - up);
      }
    }
  }

  void list() {
    std::map<Coins, std::uint32_t> class_of;
    std::vector<Range> named;
    for (const auto& [fakes, label] : rules_.cases) {
      require<Refused>(size_of(fakes.heavy) + size_of(fakes.light) <= kMaxFakes,
                       "a case is past the limit of {} fakes", kMaxFakes);
      Terms terms;
      for (const auto& [coins, offset] : {std::pair(fakes.heavy, 1), {fakes.light, -1}}) {
        for (const Range run : coins) {
          for (Coins coin = run.low; coin <= run.high; ++coin) {
            if (!class_of.contains(coin))
              class_of[coin] = add_class({named.emplace_back(Range{coin, coin})});
            terms.push_back({class_of[coin], 1, offset});
          }
        }
      }
      add_in_all_sizes(terms, label);
    }
    if (const CoinSet others = without({{1, rules_.coins}}, disjoint_union(named)); !others.empty())
      add_class(others);
  }

  // Each reference has the weight that is listed for it.
  void shuffle() {
    add_class({{1, rules_.coins}});
    Terms terms;
    for (Coins coin = 1; coin <= rules_.all_coins(); ++coin)
      terms.push_back({coin > rules_.coins ? add_class({{coin, coin}}, true) : 0, 1,
                       rules_.weight_of(coin).weight});
    add_row(terms, 0);
  }

  const Rules& rules_;
  Knowledge all_;
  std::vector<Group> groups_;
  std::map<Terms, int> labels_;
};

}  // namespace

Knowledge every_case(const Rules& rules) { return Cases(rules).tagged(); }

}  // namespace assay::check::scales
