#include "tools/python/native/steps.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "assay/answer.hpp"
#include "engine/base/joined.hpp"
#include "tools/formats/json/export_meter.hpp"
#include "tools/formats/json/values.hpp"
#include "tools/formats/strings/escape.hpp"

namespace assay::python {
namespace {

using formats::PlacePtr;
using formats::Voice;

constexpr const char* kNoOutcome = R"("no outcome")";

std::string leaf_members(Count cases, std::string_view answer) {
  return fmt::format(R"("cases":{},"answer":{})", cases, answer);
}

std::string test_members(Count cases, std::string_view test, std::vector<std::string> outcomes) {
  for (std::string& outcome : outcomes) outcome = formats::json_string(outcome);
  return fmt::format(R"("cases":{},{},"outcomes":[{}])", cases, test, joined(outcomes, ","));
}

std::string members_of(const Node& node) {
  const Knowledge& known = node.knowledge();
  formats::ExportMeter meter;
  if (node.leaf()) {
    const Answer answer = node.answer();
    meter.count(answer);
    return leaf_members(known.cases(), formats::to_json(answer));
  }
  meter.count(node.weighing());
  std::string pans;
  formats::append_pans(pans, node.weighing());
  std::vector<std::string> outcomes;
  for (const Outcome outcome : known.outcomes())
    if (known.after(node.weighing(), outcome)) outcomes.emplace_back(known.names_of(outcome).sign);
  return test_members(known.cases(), pans, outcomes);
}

std::string members_of(const PlacePtr& place) {
  return place->leaf() ? leaf_members(place->cases(), place->answer(Voice::json))
                       : test_members(place->cases(), place->test(Voice::json), place->outcomes());
}

}  // namespace

std::string Steps::add(Step step) {
  const std::string members = std::visit([](const auto& own) { return members_of(own); }, step);
  steps_.push_back(std::move(step));
  return fmt::format(R"({{"number":{},{}}})", steps_.size() - 1, members);
}

std::string Steps::add_child(std::size_t number, std::string_view outcome) {
  if (const Node* node = std::get_if<Node>(&steps_.at(number))) {
    for (const Outcome own : node->knowledge().outcomes()) {
      const OutcomeNames names = node->knowledge().names_of(own);
      if (node->leaf() || (outcome != names.sign && outcome != names.key)) continue;
      const std::optional<Node> child = node->child(own);
      return child ? add(*child) : "null";
    }
    return kNoOutcome;
  }
  const PlacePtr place = std::get<PlacePtr>(steps_[number]);
  if (place->leaf()) return kNoOutcome;
  const std::vector<std::string> outcomes = place->outcomes();
  auto at = std::ranges::find(outcomes, outcome);
  if (at == outcomes.end()) {
    const std::optional<std::string> meant = place->outcome_meant(outcome);
    if (!meant) return kNoOutcome;
    at = std::ranges::find(outcomes, *meant);
  }
  return at == outcomes.end() ? "null" : add(place->child(at - outcomes.begin()));
}

}  // namespace assay::python
