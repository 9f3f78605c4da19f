#include "tools/web/jobs/blame.hpp"

#include <algorithm>

#include "tools/formats/rules/rule_options.hpp"

namespace assay::web {
namespace {

// The first that it names outside quotes, which hold the user's own text.
std::string option_named_in(std::string_view refusal) {
  const std::size_t dashes = refusal.find("--");
  if (dashes >= refusal.find('\'')) return "";
  refusal.remove_prefix(dashes + 2);
  return std::string(refusal.substr(0, refusal.find_first_not_of("abcdefghijklmnopqrstuvwxyz-")));
}

bool are_valid_rules(const Options& options) {
  try {
    formats::history_of(formats::rules_from({page_options(), options}));
    return true;
  } catch (const BadInput&) {
    return false;
  }
}

}  // namespace

// Where rules clash, the least common one that can go is taken for the cause.
std::string option_at_fault(const Options& options, std::string_view refusal) {
  std::string culprit = option_named_in(refusal);
  if (culprit.empty() && std::ranges::count(options, "game", &formats::NamedValue::first) > 0)
    return "game";
  if (!culprit.empty() || are_valid_rules(options)) return culprit;
  for (const formats::Option& option : formats::rule_options().options) {
    Options others = options;
    if (std::erase_if(others, [&](const auto& given) { return given.first == option.name; }) > 0 &&
        are_valid_rules(others))
      culprit = option.name;
  }
  return culprit;
}

}  // namespace assay::web
