#include "tools/assay/options/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "engine/base/errors.hpp"
#include "engine/base/joined.hpp"
#include "tools/assay/strings/numbers.hpp"
#include "tools/assay/strings/quote.hpp"

namespace assay::cli {
namespace {

namespace po = boost::program_options;

std::vector<po::option> split_words(const std::vector<OptionGroup>& groups,
                                    const std::vector<std::string>& words) {
  po::options_description known;
  for (const OptionGroup& group : groups) {
    for (const Option& option : group.options) {
      std::string names(option.name);
      if (!option.alias.empty()) names += fmt::format(",{}", option.alias);
      known.add_options()(names.c_str(), new po::untyped_value(option.value.empty()));
    }
  }
  // With guessing, a new option could change what an old script means.
  constexpr int kStyle =
      po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words).options(known).style(kStyle).run().options;
  } catch (const po::unknown_option& error) {
    throw BadInput(
        fmt::format("unknown option {}; --help lists the options", quote(error.get_option_name())));
  } catch (const po::error& error) {
    throw BadInput(error.what());
  }
}

const Option& declared(const std::vector<OptionGroup>& groups, std::string_view name) {
  for (const OptionGroup& group : groups) {
    const auto option = std::ranges::find(group.options, name, &Option::name);
    if (option != group.options.end()) return *option;
  }
  throw BadInput(fmt::format("unknown option {}", quote(name)));
}

void check_value(const Option& option, const std::string& value) {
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

Arguments::Arguments(const std::vector<OptionGroup>& groups,
                     const std::vector<std::string>& words) {
  for (const po::option& given : split_words(groups, words)) {
    const std::string value = given.value.empty() ? "" : given.value.front();
    if (given.position_key >= 0) {
      operands_.push_back(value);
      continue;
    }
    const Option& option = declared(groups, given.string_key);
    if (!option.value.empty()) check_value(option, value);
    if (has(option.name) && !option.repeatable) {
      throw BadInput(fmt::format("--{} is given twice", option.name));
    }
    values_[given.string_key].push_back(value);
  }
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

}  // namespace assay::cli
