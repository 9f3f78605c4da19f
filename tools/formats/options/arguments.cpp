#include "tools/formats/options/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "assay/errors.hpp"
#include "engine/base/joined.hpp"
#include "tools/formats/strings/numbers.hpp"
#include "tools/formats/strings/quote.hpp"
#include "tools/formats/strings/unicode.hpp"

namespace assay::formats {
namespace {

const Option& declared(const std::vector<OptionGroup>& groups, std::string_view name) {
  for (const OptionGroup& group : groups) {
    for (const Option& option : group.options)
      if (name == option.name) return option;
  }
  throw BadInput(fmt::format("unknown option {}", quote(name)));
}

void check_value(const Option& option, const std::string& value) {
  if (option.value.empty()) {
    if (!value.empty()) throw BadInput(fmt::format("--{} takes no value", option.name));
    return;
  }
  if (value.empty() || value.starts_with("--")) {
    throw BadInput(
        fmt::format("--{} needs a value: --{} {}", option.name, option.name, option.value));
  }
  if (!option.choices.empty() && std::ranges::count(option.choices, value) == 0) {
    throw BadInput(fmt::format("--{}: {} is not one of {}", option.name, quote(value),
                               joined(option.choices, ", ")));
  }
}

}  // namespace

Arguments::Arguments(const std::vector<OptionGroup>& groups, const std::vector<NamedValue>& given,
                     std::vector<std::string> operands)
    : operands_(std::move(operands)) {
  for (const auto& [name, typed] : given) {
    const Option& option = declared(groups, name);
    const std::string value = option.role == FileRole::none ? as_seen(typed) : typed;
    check_value(option, value);
    if (has(option.name) && !option.repeatable) {
      throw BadInput(fmt::format("--{} is given twice", option.name));
    }
    values_[std::string(option.name)].push_back(value);
  }
}

void Arguments::set(std::string_view name, const std::optional<std::string>& value) {
  values_.erase(std::string(name));
  if (value) values_[std::string(name)] = {*value};
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  return all(name).front();
}

std::span<const std::string> Arguments::all(std::string_view name) const {
  const auto entry = values_.find(name);
  if (entry == values_.end()) return {};
  return entry->second;
}

std::optional<std::int64_t> Arguments::number(std::string_view name, std::int64_t least,
                                              std::int64_t most) const {
  if (!has(name)) return std::nullopt;
  return parse_number(fmt::format("--{}", name), all(name).front(), {least, most});
}

}  // namespace assay::formats
