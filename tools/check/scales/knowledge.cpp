#include "tools/check/scales/knowledge.hpp"

#include <numeric>

#include "tools/check/base/errors.hpp"
#include "tools/check/read/fields.hpp"

namespace assay::check::scales {
namespace {

// The runs of bags on a pan, with the coins from each.
std::vector<std::pair<Range, Coins>> runs_in(const Json& pans, const char* key, bool in_runs,
                                             const Rules& rules) {
  std::vector<std::pair<Range, Coins>> runs;
  for (const Json& item : list_at(pans, key)) {
    require(!in_runs || (item.is_array() && item.size() == 3),
            "\"{}\" needs lists of three numbers", key);
    const Coins low = number_in(in_runs ? item[0] : item, key, 1, rules.all_coins());
    runs.emplace_back(Range{low, in_runs ? number_in(item[1], key, low, rules.all_coins()) : low},
                      in_runs ? number_in(item[2], key, 1, rules.bags) : 1);
  }
  return runs;
}

// Its coins and their weight when they are genuine, by metal.
struct PanLoad {
  Count coins = 0;
  std::map<Coins, Count> weights{};
};

PanLoad load_of(const std::vector<std::pair<Range, Coins>>& runs, const Rules& rules) {
  PanLoad load;
  for (const auto& [bags, each] : runs) {
    load.coins = plus(load.coins, times(size_of({bags}), each));
    for (Coins coin = bags.low; coin <= bags.high;) {
      const WeightRun run = rules.weight_of(coin);
      const Coins last = rules.weights.empty() ? bags.high : std::min(bags.high, run.coins.high);
      load.weights[run.metal] =
          plus(load.weights[run.metal], times(times(last + 1 - coin, each), run.weight));
      coin = last + 1;
    }
  }
  return load;
}

Knowledge without_ballast(const Rules& rules, const Classes& classes,
                          const std::vector<CoinSet>& members, Block block) {
  std::vector<bool> kept(classes.size());
  for (const Row& row : block)
    for (const Term& term : row.terms) kept[term.cls] = true;
  Knowledge knowledge;
  std::vector<std::uint32_t> numbers;
  for (std::size_t cls = 0; cls < classes.size(); ++cls) {
    numbers.push_back(static_cast<std::uint32_t>(knowledge.classes.size()));
    if (!kept[cls] && !rules.limits_uses() && may_be_ballast(rules, classes[cls].tag)) continue;
    knowledge.classes.push_back(classes[cls]);
    knowledge.members.push_back(members[cls]);
  }
  for (Row& row : block)
    for (Term& term : row.terms) term.cls = numbers[term.cls];
  knowledge.block = std::move(block);
  return knowledge;
}

}  // namespace

Loading::Loading(const Rules& rules, const Json& node, bool in_runs, Coins pan_limit) {
  const bool several = in_runs || rules.stated_scales > 1;
  for (const char* key : several ? std::vector{"left", "right"} : std::vector{"scales"})
    require(!node.contains(key), "the key \"{}\" does not belong here", key);
  scales = several ? list_at(node, "scales").size() : 1;
  require(scales >= 1 && scales <= static_cast<std::size_t>(rules.scales),
          "a round cannot have {} scales", scales);

  // From each of these numbers on, a bag gives so many more coins to each pan.
  std::map<Coins, Digits> steps;
  for (std::size_t scale = 0; scale < scales; ++scale) {
    const Json& pans = several ? node["scales"][scale] : node;
    if (several) allow_keys(pans, {"left", "right"});
    std::array<PanLoad, 2> loads;
    for (std::size_t side = 0; side < (rules.two_pans() || pans.contains("right") ? 2U : 1U);
         ++side) {
      const auto runs = runs_in(pans, side == 0 ? "left" : "right", in_runs, rules);
      loads.at(side) = load_of(runs, rules);
      for (const auto& [bags, each] : runs) {
        steps.try_emplace(bags.low, 2 * scales).first->second[2 * scale + side] += each;
        steps.try_emplace(bags.high + 1, 2 * scales).first->second[2 * scale + side] -= each;
      }
    }
    const Count fuller = std::max(loads[0].coins, loads[1].coins);
    require(fuller > 0, "a scale is empty");
    require(rules.two_pans() || loads[1].coins == 0, "this scale has one pan");
    require(pan_limit == kNoPanLimit || fuller <= static_cast<Count>(pan_limit),
            "{} coins on a pan break the limit of {}", fuller, pan_limit);
    require(!rules.even_pans() || loads[0].weights == loads[1].weights,
            "the pans would not balance if all their coins were genuine");
  }

  std::map<std::pair<Code, Coins>, std::vector<Range>> alike;
  Digits given(2 * scales);
  for (auto step = steps.begin(); std::next(step) != steps.end(); ++step) {
    std::ranges::transform(given, step->second, given.begin(), std::plus{});
    const Coins taken = std::reduce(given.begin(), given.end());
    require(taken <= rules.bags, "a round takes {} coins from number {}", taken, step->first);
    Digits takes;
    for (std::size_t scale = 0; scale < scales; ++scale)
      takes.push_back(given[2 * scale] - given[2 * scale + 1]);
    if (taken > 0)
      alike[{rules.code_of(takes), taken}].push_back({step->first, std::next(step)->first - 1});
  }
  for (const auto& [way, runs] : alike)
    lots.emplace_back(disjoint_union(runs), Part{0, 0, way.first, way.second});
}

Knowledge::Cut Knowledge::cut(const std::vector<std::pair<CoinSet, Part>>& lots) const {
  Cut cut;
  for (std::uint32_t cls = 0; cls < classes.size(); ++cls) {
    CoinSet rest = members[cls];
    for (Coins lot = std::ssize(lots) - 1; lot >= -1 && !rest.empty(); --lot) {
      CoinSet own = lot < 0 ? rest : common(rest, lots[lot].first);
      if (own.empty()) continue;
      rest = without(rest, own);
      const Part way = lot < 0 ? Part{} : lots[lot].second;
      cut.round.push_back({cls, size_of(own), way.lever, way.taken});
      cut.members.push_back(std::move(own));
      cut.lots.push_back(lot);
    }
  }
  require<Refused>(cut.round.size() <= kMaxClasses, "the coins are past the limit of {} classes",
                   kMaxClasses);
  return cut;
}

// The records count for no limit on uses.
Scales::Scales(const Rules& rules)
    : rules_(rules), every_case_(every_case(rules)), start_(every_case_) {
  const auto renew = [&] {
    for (Class& cls : start_.classes)
      cls.tag.uses = rules.limits_uses() ? rules.uses * rules.bags : 0;
  };
  for (const Json& record : rules.records) {
    allow_keys(record, {"left", "right", "scales", "outcome"});
    renew();
    auto left = weigh(start_, Loading(rules, record, false, kNoPanLimit))
                    .extract(text_at(record, "outcome"));
    require(!left.empty(), "no case gives the outcomes of \"after\"");
    start_ = std::move(left.mapped());
  }
  renew();
}

// A false number is one that the scale shows in some case of the rules.
std::map<std::string, Knowledge> Scales::weigh(const Knowledge& knowledge,
                                               const Loading& loading) const {
  Alphabets alphabets(rules_.scales, rules_.ties         ? Digits{-1, 1}
                                     : rules_.two_pans() ? Digits{-1, 0, 1}
                                                         : Digits{0, 1});
  if (rules_.shows_numbers() && rules_.lies > 0)
    alphabets = true_readings(rules_, every_case_.classes, every_case_.block,
                              every_case_.cut(loading.lots).round);
  for (std::size_t unused = loading.scales; unused < alphabets.size(); ++unused)
    alphabets[unused] = {rules_.ties ? 1 : 0};

  const Knowledge::Cut cut = knowledge.cut(loading.lots);
  const Classes parts = classes_after(rules_, knowledge.classes, cut.round);
  for (std::size_t part = 0; part < parts.size(); ++part)
    require(parts[part].tag.uses >= 0, "coin {} is weighed once too often",
            cut.members[part][0].low);
  std::map<std::string, Knowledge> all;
  for (auto& [outcome, left] :
       branches(rules_, knowledge.classes, knowledge.block, cut.round, alphabets))
    all[rules_.name_of(outcome, loading.scales)] =
        without_ballast(rules_, parts, cut.members, std::move(left));
  return all;
}

}  // namespace assay::check::scales
