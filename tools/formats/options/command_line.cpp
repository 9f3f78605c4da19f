#include "tools/formats/options/command_line.hpp"

#include <fmt/format.h>

#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <utility>

#include "assay/errors.hpp"
#include "tools/formats/strings/quote.hpp"

namespace assay::formats {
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

}  // namespace

Arguments parse_command_line(const std::vector<OptionGroup>& groups,
                             const std::vector<std::string>& words) {
  std::vector<NamedValue> options;
  std::vector<std::string> operands;
  for (const po::option& given : split_words(groups, words)) {
    const std::string value = given.value.empty() ? "" : given.value.front();
    if (given.position_key >= 0) {
      operands.push_back(value);
    } else {
      options.emplace_back(given.string_key, value);
    }
  }
  return {groups, options, std::move(operands)};
}

}  // namespace assay::formats
