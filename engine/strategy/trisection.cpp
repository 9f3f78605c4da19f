#include "engine/strategy/trisection.hpp"

#include "engine/base/count.hpp"

namespace assay {
namespace {

class Trisection final : public Strategy {
 public:
  Step step(const Knowledge& knowledge) const override {
    const CoinSet suspects = knowledge.may_be_heavy() | knowledge.may_be_light();
    // Rounding to the nearest leaves no part larger than a third, rounded up.
    const Coins third = (suspects.size() + 1) / 3;
    const StrategyPtr again = trisect();
    return {{suspects.slice(0, third), suspects.slice(third, third)}, {again}};
  }
};

}  // namespace

StrategyPtr trisect() { return std::make_shared<Trisection>(); }

Construction trisection(const Rules& rules, std::optional<Budget> budget) {
  constexpr std::string_view kName = "trisection";
  require_plain_rules(kName, rules);
  if (rules.fakes != Range{1, 1} || (rules.kind != Kind::light && rules.kind != Kind::heavy)) {
    throw OutsideMethod(kName, "one fake of known direction, light or heavy", "kind");
  }
  return {method_budget(kName, budget_for(static_cast<Count>(rules.coins)), budget), trisect()};
}

}  // namespace assay
