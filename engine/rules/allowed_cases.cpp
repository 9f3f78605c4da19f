#include "engine/rules/allowed_cases.hpp"

#include <fmt/format.h>

#include <string>

#include "assay/answer.hpp"
#include "engine/rules/instrument.hpp"

namespace assay {

void require_possible_truth(const Rules& rules) {
  const auto require = [](bool holds, const std::string& cause) {
    if (!holds) throw NoCases("the truth breaks the rules: " + cause);
  };
  const auto fakes_text = [](Coins fakes, Range allowed) {
    return fmt::format("{} fake{}, not {}", fakes, fakes == 1 ? "" : "s",
                       allowed.size() == 1 ? std::to_string(allowed.low)
                                           : fmt::format("{} to {}", allowed.low, allowed.high));
  };
  const Case& truth = *rules.truth;
  const CoinSet fakes = truth.heavy | truth.light;
  if (const CoinSet others = fakes - CoinSet::run(1, rules.coins); !others.empty())
    require(false, fmt::format("it names coin {}, but the suspects are 1..{}", others.runs()[0].low,
                               rules.coins));
  require(rules.fakes.contains(fakes.size()), "it has " + fakes_text(fakes.size(), rules.fakes));
  require(is_of_kind(rules.kind, truth.heavy.size(), truth.light.size()),
          fmt::format("it has {} heavy and {} light, but the kind is {}", truth.heavy.size(),
                      truth.light.size(), name(rules.kind)));
  Coins last = 0;
  for (std::size_t at = 0; at < rules.groups.size(); ++at) {
    const auto& [size, allowed, way] = rules.groups[at];
    const CoinSet own = CoinSet::run(last + 1, last + size) & fakes;
    require(allowed.contains(own.size()),
            fmt::format("in group {} it has {}", at + 1, fakes_text(own.size(), allowed)));
    require(way == Way::either || (own & (way == Way::light ? truth.heavy : truth.light)).empty(),
            fmt::format("the fakes of group {} are {}", at + 1, name(way)));
    last += size;
  }
  for (std::size_t at = 0; at < rules.after.size(); ++at)
    require(
        Instrument::of(rules).may_show(rules.after[at].outcome, truth, rules.after[at].weighing),
        fmt::format("it gives another outcome in earlier weighing {}", at + 1));
}

}  // namespace assay
